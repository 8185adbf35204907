import re
import runpy
from urllib.parse import parse_qsl, urlsplit

import pytest
from streamlit.testing.v1 import AppTest

from tests.support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
LESSON_LINKS = re.findall(
    r"\((http://localhost[^)]+)\)", (ROOT / "docs/lessons.md").read_text("utf-8")
)


@pytest.mark.parametrize("link", LESSON_LINKS)
def test_every_lesson_link_opens(link):
    address = urlsplit(link)
    app = AppTest.from_file(ROOT / "streamlit_app.py", default_timeout=60)
    if route := address.path.strip("/"):
        app.switch_page(f"pages/{route}.py")
    app.query_params.update(parse_qsl(address.query))
    app.run()
    assert not app.exception and not app.error
    components = [each.proto.component_name for each in app.get("bidi_component")]
    assert "wardemo_player" in components or app.get("vega_lite_chart")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_recording_example_prints_what_the_docs_say(tmp_path, capsys):
    text = (ROOT / "docs/reference.md").read_text("utf-8")
    code, output = re.search(r"```python\n(.*?)```\n\n```\n(.*?)```", text, re.DOTALL).groups()
    (tmp_path / "example.py").write_text(code, "utf-8")
    runpy.run_path(str(tmp_path / "example.py"))
    assert capsys.readouterr().out == output
