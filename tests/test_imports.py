from graphlib import TopologicalSorter

import grimp


def test_no_module_is_in_an_import_circle():
    """Deferred and type-only imports count. `static_order` raises an error that names a circle."""
    graph = grimp.build_graph("prefgui", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) > 300
