import io
import zipfile

import pytest

from wardemo.check.report import UnusableError
from wardemo.marking.submissions import MOST_MEGABYTES, Submission, find_submissions, unpack


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def unpacked(tmp_path, part):
    into = tmp_path / "deep" / "copy"
    into.mkdir(parents=True)
    unpack(Submission(part.name, {part.name: part}), into)
    return sorted(path.relative_to(into).as_posix() for path in into.rglob("*") if path.is_file())


def test_a_students_files_from_a_course_site_are_one_submission(tmp_path):
    names = [
        "doejane_101_9001_Stack-1.java",
        "doejane_101_9002_Node.java",
        "kimlee_LATE_102_9003_stack.py",
        "Lab 3_roe_attempt_2025-03-01-10-00-00.txt",
        "Lab 3_roe_attempt_2025-03-01-10-00-00_stack.py",
        "Zed.zip",
        ".DS_Store",
        "out",
    ]
    for name in names:
        (tmp_path / name).touch()
    found = find_submissions(tmp_path, but=tmp_path / "out")
    assert [(each.name, list(each.parts)) for each in found] == [
        ("doejane_101", ["Stack.java", "Node.java"]),
        ("kimlee_LATE_102_9003_stack.py", ["stack.py"]),
        ("Lab 3_roe_attempt_2025-03-01-10-00-00", [names[3], "stack.py"]),
        ("Zed.zip", ["Zed.zip"]),
    ]


def test_only_code_and_data_are_copied_from_folders_and_nested_zips(tmp_path):
    folder = tmp_path / "ann"
    (folder / ".git").mkdir(parents=True)
    (folder / ".git" / "hook.py").touch()
    (tmp_path / "theirs.py").touch()
    (folder / "link.py").symlink_to(tmp_path / "theirs.py")
    inner = zipped({"src\\Stack.java": "", "Stack.class": ""})
    files = {"./cards.txt": "", "inner.zip": inner, "__MACOSX/._a.py": ""}
    (folder / "work.zip").write_bytes(zipped(files))
    assert unpacked(tmp_path, folder) == ["cards.txt", "inner/src/Stack.java"]


@pytest.mark.parametrize(
    "name", ["../out.py", "a/../../out.py", "..\\out.py", "C:out.py", "{}/o.py"]
)
def test_a_zip_cannot_write_outside_its_folder(tmp_path, name):
    (tmp_path / "a.zip").write_bytes(zipped({name.format(tmp_path): "x = 1"}))
    with pytest.raises(UnusableError, match="leads out of its folder"):
        unpacked(tmp_path, tmp_path / "a.zip")
    assert list(tmp_path.rglob("*.py")) == []


def test_a_zip_past_the_limit_is_refused_before_it_is_unzipped(tmp_path):
    (tmp_path / "a.zip").write_bytes(
        zipped({"a.py": "", "b.py": bytes(MOST_MEGABYTES * 10**6 + 1)})
    )
    with pytest.raises(UnusableError, match=f"the limit is {MOST_MEGABYTES} MB"):
        unpacked(tmp_path, tmp_path / "a.zip")
    assert list(tmp_path.rglob("*.py")) == []


def test_a_damaged_zip_is_named(tmp_path):
    (tmp_path / "a.zip").write_bytes(zipped({"a.py": "x = 1"})[:40])
    with pytest.raises(UnusableError, match=r"a\.zip” cannot be unzipped: it is damaged"):
        unpacked(tmp_path, tmp_path / "a.zip")
