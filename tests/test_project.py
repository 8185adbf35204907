"""Rules about the project itself: who imports whom, and what is promised."""

import ast
import subprocess
import sys
import tomllib

import pytest

import wardemo
from tests.support import ROOT

# Each may import only those before it.
LAYERS = [
    "errors",
    "languages",
    "trace",
    "specs",
    "structures",
    "game",
    "inputs",
    "explain",
    "diagram",
    "player",
    "check",
    "targets",
    "marking",
    "lab",
    "lessons",
]
MAY_IMPORT = {package: set(LAYERS[:place]) for place, package in enumerate(LAYERS)}
MAY_IMPORT["ui"] = set(LAYERS)
# These run someone's files, which the web app must not be able to do.
for package in ("lab", "lessons", "ui"):
    MAY_IMPORT[package] -= {"targets", "marking"}
PARTS_OF_THE_CHECK = ["calls", "inference", "searching", "causes", "verdicts", "shuffling", "films"]


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def importers(prefix):
    files = (ROOT / "wardemo").rglob("*.py")
    found = [path for path in files if any(name.startswith(prefix) for name in imports(path))]
    return {path.relative_to(ROOT / "wardemo").parts[0] for path in found}


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_a_package_imports_only_what_lies_below_it(package):
    names = [name for path in (ROOT / "wardemo" / package).rglob("*.py") for name in imports(path)]
    ours = {name.split(".")[1] for name in names if name.startswith("wardemo.")}
    assert ours - {package} <= MAY_IMPORT[package]


@pytest.mark.parametrize("part", PARTS_OF_THE_CHECK)
def test_a_part_of_the_check_imports_only_those_before_it(part):
    files = (ROOT / "wardemo" / "check" / part).glob("*.py")
    names = [name for path in files for name in imports(path) if name.startswith("wardemo.check.")]
    before = PARTS_OF_THE_CHECK[: PARTS_OF_THE_CHECK.index(part) + 1]
    shared = {"target", "report", "markup"}
    assert names and {name.split(".")[2] for name in names} <= {*shared, *before}


def test_streamlit_and_graphviz_stay_where_they_belong():
    assert importers("streamlit") == {"ui", "cli"}
    assert importers("wardemo.ui") == {"ui"}
    assert importers("pygraphviz") == {"diagram"}


def test_the_model_classes_need_nothing_but_python():
    code = "import sys, wardemo; print({'streamlit', 'graphviz', 'pygraphviz'} & set(sys.modules))"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, cwd=ROOT)
    assert run.stdout.strip() == "set()"


def test_requirements_match_the_project():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert (ROOT / "requirements.txt").read_text("utf-8").split() == project["dependencies"]


def test_released_names_stay():
    released = (
        "BadIndexError Card CardDeck DoublyLinkedList EmptyListError EmptyStackError InputError "
        "InvariantError LinkedListStack Rank Shuffler StackInterface Suit WarGame parse_card "
        "parse_deck record traced ArrayStack EmptyQueueError LinkedQueue"
    )
    assert [name for name in released.split() if not hasattr(wardemo, name)] == []
