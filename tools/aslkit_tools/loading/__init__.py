"""Opens the specification that a request names, and loads its model and any loose files."""
