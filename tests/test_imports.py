from graphlib import TopologicalSorter

import pytest

grimp = pytest.importorskip("grimp", reason="grimp does not load under Wine 8")


def test_no_module_is_in_an_import_circle():
    """Deferred and type-only imports count. `static_order` raises an error that names a circle."""
    graph = grimp.build_graph("prefgui", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) > 300
