"""Which files a manifest is about."""

from __future__ import annotations

from aslkit_tools.project.layouts import PROFILES_FILE, UNITS_FOLDER
from aslkit_tools.project.pages import page_paths
from aslkit_tools.project.profiles import read_profiles
from aslkit_tools.project.specification import Specification


def specification_files(spec: Specification) -> list[str]:
    """Every file that the evidence or a verdict depends on, and all that lies among them."""
    tree, layout = spec.tree, spec.layout
    paths = {*spec.model_files, *tree.data_files(), *page_paths(tree, layout)}
    for folder in (UNITS_FOLDER, layout.tests_folder, layout.decisions_folder):
        paths.update(tree.files(folder))
    paths.update(filter(tree.exists, (layout.marker, PROFILES_FILE)))
    profiles = read_profiles(tree)
    for profile in (profiles.default, *profiles.assigned.values()):
        paths.update(patch.name for patch in profile.patches)
    return sorted(paths)
