"""The import rule between packages is `make lint`'s. This is the one between files."""

from graphlib import TopologicalSorter

import grimp


def test_no_files_import_each_other_in_a_circle():
    graph = grimp.build_graph("fairplay_print", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(TopologicalSorter(imports).static_order())  # Raises for a circle, and names it.
    assert order.index("fairplay_print.layout.tools") < order.index("fairplay_print.layout.context")
