"""A specification's trace as a static site that needs no server and no network.

`Site` answers what the templates ask, `files` renders them, and `folder.write` puts the result in
place. Text from the specification becomes markup only in `listing` and `prose`; the templates
escape everything else.
"""

from aslkit_tools.report import folder
from aslkit_tools.report.rendering import files
from aslkit_tools.report.site import Site
