import json
import textwrap

import pytest
from click.testing import CliRunner

from wardemo.cli import main


@pytest.fixture
def write(tmp_path):
    def put(source, name="mine.py"):
        path = tmp_path / "work" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(source), "utf-8")
        return path

    return put


@pytest.fixture
def check(write):
    """Gives the exit status and the JSON, or the message if the file was refused."""

    def run(source, *flags, name="mine.py"):
        path = write(source, name) if isinstance(source, str) else source
        arguments = ["check", str(path), "--json", *map(str, flags)]
        result = CliRunner().invoke(main, arguments, catch_exceptions=False)
        assert "wardemo itself failed" not in result.stderr, result.stderr
        refused = result.exit_code == 2
        return result.exit_code, result.stderr if refused else json.loads(result.stdout)

    return run


@pytest.fixture
def fault(check):
    def the_one(source, **options):
        faults = check(source, **options)[1]["faults"]
        assert len(faults) == 1, [each["message"] for each in faults]
        [found] = faults
        return found

    return the_one


@pytest.fixture
def judge(check):
    return lambda source: check(source, name="Chain.java")
