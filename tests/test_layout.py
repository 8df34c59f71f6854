"""The package's layers: each imports only from those below it, and nothing forms a cycle."""

import ast
import graphlib
import subprocess
import sys
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "haartrain"
ROWS = [
    {"__main__"},
    {"cli"},
    {"labelling"},
    {"demo"},
    {"api"},
    {"report"},
    {"planning"},
    {"training"},
    {"export"},
    {"evaluation"},
    {"detection"},
    {"boosting"},
    {"samples"},
    {"datasets", "formats"},
    {"features"},
    {"images", "video"},
    {"cascade"},
    {"boxes", "documents", "outputs"},
    {"errors", "limits", "files", "options", "threads", "jit"},
]
MODULES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in PACKAGE.rglob("*.py")
}
del MODULES["haartrain"]


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            for alias in node.names:
                inner = f"{node.module}.{alias.name}"
                yield inner if inner in MODULES else node.module
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


GRAPH = {name: set(imports(path)) & MODULES.keys() for name, path in MODULES.items()}


def row(module):
    return next(i for i, names in enumerate(ROWS) if module.split(".")[1] in names)


def test_no_module_imports_from_a_row_above():
    assert not [(a, b) for a, used in GRAPH.items() for b in used if row(b) < row(a)]


def test_no_import_cycle():
    assert set(graphlib.TopologicalSorter(GRAPH).static_order()) == MODULES.keys()


def test_boosting_knows_nothing_of_images():
    used = {b.split(".")[1] for a in GRAPH if a.startswith("haartrain.boosting") for b in GRAPH[a]}
    assert not used & {"features", "samples", "formats"}


@pytest.mark.parametrize(
    ("modules", "unwanted"),
    [
        ("api.training demo.run cli.detect cli.opencv.training", "numba"),
        ("api.training demo.run cli.train report.page", "sklearn"),
    ],
)
def test_heavy_libraries_stay_unloaded(modules, unwanted):
    code = "".join(f"import haartrain.{name};" for name in modules.split())
    done = subprocess.run(
        [sys.executable, "-c", f"{code}import sys;sys.exit({unwanted!r} in sys.modules)"]
    )
    assert done.returncode == 0
