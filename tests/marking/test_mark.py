import csv
import json
import re
import tempfile
import zipfile
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.java.jdk import needs_jdk
from wardemo.cli.check import check
from wardemo.cli.mark import mark

SOUND = Path(__file__).with_name("plain_stack.py").read_text("utf-8")
FAULTY = SOUND.replace("self.count -= 1", "")
JAVA = Path(__file__).parents[1] / "java/samples/LinkedStack.java"


def run(folder, out, *flags):
    return CliRunner().invoke(mark, [str(folder), "-o", str(out), *flags])


def rows(out):
    return list(csv.DictReader((out / "marks.csv").read_text("utf-8").splitlines()))


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    folder, out = tmp_path_factory.mktemp("in"), tmp_path_factory.mktemp("out")
    (folder / "ann").mkdir()
    (folder / "ann/stack.py").write_text(SOUND + "\nLOG = open(__file__ + '.log', 'w')\n")
    with zipfile.ZipFile(folder / "Bob & <b>.zip", "w") as archive:
        archive.writestr("work/stack.py", FAULTY)
    (folder / "=1+1.py").write_text(FAULTY)
    (folder / "cy.py").write_text(SOUND.replace("def pop", "def _pop").split("    def _pop")[0])
    (folder / "di.pdf").write_text("an essay")
    (folder / "ed.py").write_text("class Stack(:")
    before = contents(folder)
    result = run(folder, out, "--require", "push, pop")
    assert (result.exit_code, contents(folder)) == (0, before)
    return result, out


def test_the_table_has_a_row_for_each_in_order_of_name(marked):
    found = [(r["submission"], r["status"], r["push"], r["pop"]) for r in rows(marked[1])]
    assert found == [
        ("'=1+1.py", "faulty", "sound", "faulty"),
        ("ann", "sound", "sound", "sound"),
        ("Bob & <b>.zip", "faulty", "sound", "faulty"),
        ("cy.py", "faulty", "sound", "missing"),
        ("di.pdf", "unusable", "untested", "untested"),
        ("ed.py", "unusable", "untested", "untested"),
    ]


def test_progress_and_the_tally_are_shown(marked):
    assert "[6/6] " in marked[0].stderr
    assert marked[0].stdout.startswith("6 submissions: 1 sound, 3 faulty, 2 unusable.")


def test_the_index_groups_faults_and_every_link_leads_to_a_page(marked):
    out = marked[1]
    index = (out / "index.html").read_text("utf-8")
    commonest = index.split("<details")[1]
    assert "2 submissions" in commonest and "Bob &amp; &lt;b&gt;.zip" in commonest
    assert all((out / link).is_file() for link in re.findall('href="(.*?)"', index))
    page = (out / rows(out)[2]["page"]).read_text("utf-8")
    film = re.search('href="(.*?)"', page)[1]
    assert "data-testid" in (out / "students" / film).read_text("utf-8")
    assert "stack.py" in page and tempfile.gettempdir() not in page


@needs_jdk
def test_one_students_java_never_borrows_anothers(tmp_path):
    (tmp_path / "ann.java").write_text(JAVA.read_text("utf-8"))
    (tmp_path / "bob.java").write_text("class Pile extends LinkedStack<String> { }")
    assert run(tmp_path, tmp_path / "out").exit_code == 0
    ann, bob = rows(tmp_path / "out")
    assert (ann["status"], bob["status"]) == ("sound", "unusable")
    assert "bob.java, line 1, does not compile" in bob["summary"]


def test_marking_goes_on_when_a_submission_takes_too_long(tmp_path, monkeypatch):
    monkeypatch.setattr("wardemo.marking.workers.MOST_MINUTES", 0)
    for name in "abc":
        (tmp_path / f"{name}.py").write_text(SOUND)
    assert run(tmp_path, tmp_path / "out").exit_code == 0
    assert ["was stopped" in row["summary"] for row in rows(tmp_path / "out")] == [True] * 3


@pytest.mark.parametrize("out", ["in", "in/ann", "in/ann/marks", "grades"])
def test_it_writes_neither_into_a_submission_nor_over_someones_table(tmp_path, out):
    for name in ("in/ann/stack.py", "grades/marks.csv"):
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text("name,grade")
    before = contents(tmp_path)
    result = run(tmp_path / "in", tmp_path / out)
    assert (result.exit_code, contents(tmp_path)) == (2, before)


def test_gradescope_gets_a_point_for_each_sound_operation(tmp_path):
    (tmp_path / "stack.py").write_text(FAULTY)
    arguments = [str(tmp_path), "--require", "push, pop", "--gradescope"]
    refused = CliRunner().invoke(check, [*arguments, str(tmp_path / "stack.py")])
    assert (refused.exit_code, (tmp_path / "stack.py").read_text()) == (2, FAULTY)
    checked = CliRunner().invoke(check, [*arguments, str(tmp_path / "results.json")])
    results = json.loads((tmp_path / "results.json").read_text())
    scores = [(test["name"], test["score"], test["status"]) for test in results["tests"]]
    assert scores == [("push", 1, "passed"), ("pop", 0, "failed"), ("No faults", 0, "failed")]
    assert (results["score"], results["output"]) == (1, checked.stdout.strip())


def test_gradescope_gets_no_points_and_the_reason_for_an_unusable_submission(tmp_path):
    path = tmp_path / "results.json"
    CliRunner().invoke(check, [str(tmp_path), "--require", "push", "--gradescope", str(path)])
    results = json.loads(path.read_text())
    assert results["score"] == 0 and sum(test["max_score"] for test in results["tests"]) == 2
    assert "It has no .py or .java file." in results["output"]
