from functools import partial
from pathlib import Path
from urllib.parse import urlencode
from xml.etree import ElementTree

import pygraphviz
import pytest
from click.testing import CliRunner
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.viewer import Viewer
from tests.check.parts import APPEND, linked
from tests.support import HOSTILE
from wardemo.cli import main

MARKUP = [*HOSTILE[:8], "<img/src/onerror=x()>"]
FITS = "(box) => box.scrollWidth <= box.clientWidth && box.scrollHeight <= box.clientHeight"
PAGE_WIDTH = "document.documentElement.scrollWidth"


def texts(svg):
    return sorted(text.text for text in ElementTree.fromstring(svg).iterfind(".//{*}text"))


def open_offline(new_page, path, fragment=""):
    page = new_page(offline=True)
    page.goto(path.as_uri() + fragment)
    return Viewer(page).ready()


def test_a_link_returns_to_the_step_and_survives_a_refused_clipboard(view):
    game = view("/?seed=1&cards=3&name1=Ann").press("ArrowRight", "1", "ArrowRight")
    game.page.evaluate("navigator.clipboard.writeText = () => Promise.reject(new Error()); 0")
    game.click("Share")
    game.click("Copy link")
    expect(game.part("shareStatus")).to_contain_text("press Ctrl+C")
    link = game.part("link").input_value()
    assert link.endswith("/?seed=1&cards=3&name1=Ann&step=53.1")
    assert view(link).look() == game.look()


def test_a_frame_as_svg_png_and_dot(view, tmp_path):
    lesson = view(
        "/Linked_List?"
        + urlencode({"items": " ".join(MARKUP), "script": "remove_at 2", "step": "0.16"})
    )
    on_screen = sorted(lesson.root.locator("[data-state] text").all_text_contents())
    assert {"<b>", "a|b", '"', r"\N", "漢", "&amp;"} <= set(on_screen)
    assert texts(lesson.download("SVG", tmp_path).read_bytes()) == on_screen
    png = lesson.download("PNG", tmp_path).read_bytes()
    width = ElementTree.fromstring(lesson.download("SVG", tmp_path).read_bytes()).get("width")
    assert png[1:4] == b"PNG" and int.from_bytes(png[16:20]) == 2 * int(width)

    dot = lesson.download("DOT", tmp_path)
    graph = pygraphviz.AGraph(str(dot))
    graph.has_layout = True
    drawn = graph.draw(format="svg")
    assert texts(drawn) == on_screen
    places = {
        t.text: float(t.get("x")) for t in ElementTree.fromstring(drawn).iterfind(".//{*}text")
    }
    shown = {card["text"]: card["x"] for card in lesson.cards()}
    # As far apart as on screen, where the picture is drawn at nearly its own size.
    apart = shown["a|b"] - shown["<b>"]
    assert apart > 50 and places["a|b"] - places["<b>"] == pytest.approx(apart, rel=0.1)


def test_a_figure_is_cropped_on_white_and_keeps_its_strike_through(new_page, tmp_path):
    command = ["export", "stack", "--items", "A", "--script", "pop", "-o", str(tmp_path / "a.html")]
    CliRunner().invoke(main, command)
    lesson = open_offline(lambda **how: new_page(color_scheme="dark", **how), tmp_path / "a.html")
    for _ in range(lesson.last):
        if not lesson.root.locator("[data-state=ghost] text").count():
            lesson.press("ArrowRight")
    svg = ElementTree.fromstring(lesson.download("SVG", tmp_path).read_bytes())
    assert int(svg.get("width")) < 400 and int(svg.get("height")) < 400
    assert svg.find("{*}rect").get("fill") == "#fff"
    assert {text.get("fill") for text in svg.iterfind(".//{*}text") if text.text == "Stack"} == {
        "rgb(31, 41, 55)"
    }
    assert len(svg.findall(".//{*}g[@data-state='ghost']/{*}line")) == 1
    assert lesson.download("DOT", tmp_path).read_text("utf-8").count("class=strike") == 1


def test_slides_print_one_to_a_page_and_have_a_limit(view, new_page, tmp_path):
    game = view("/?seed=1&name1=</script><b>")
    game.click("Share")
    game.part("slideStride").select_option("line")
    expect(game.part("slideCount")).to_contain_text("the limit is 200. Take a shorter range")
    expect(game.root.get_by_role("button", name="Save slides")).to_be_disabled()
    game.part("slideChapter").select_option("The rounds")
    game.part("slideStride").select_option("story")
    count = int(game.part("slideCount").inner_text().split()[0])

    page = new_page(offline=True)
    page.goto(game.download("Save slides", tmp_path).as_uri())
    page.pdf(path=tmp_path / "slides.pdf", prefer_css_page_size=True)
    pages = PdfReader(tmp_path / "slides.pdf").pages
    assert len(pages) == count > 5
    assert pages[0].mediabox.width / pages[0].mediabox.height == pytest.approx(16 / 9)
    text = "".join(each.extract_text() for each in pages)
    assert "play_round" in text and "</script><b> wins with" in text


def test_print_hands_the_slides_to_the_browser(view):
    lesson = view("/Stack?script=push+A")
    lesson.page.add_init_script("print = () => top.printed = document.body.children.length")
    lesson.click("Share")
    lesson.click("Print to PDF")
    assert lesson.page.wait_for_function("window.printed").json_value() == lesson.last + 1


def test_the_offline_page_plays_and_can_export_itself(view, new_page, tmp_path):
    live = view("/?seed=2&cards=26&name1=</script>$%26<!--")
    saved = live.download("Offline page (HTML)", tmp_path)
    assert saved.stat().st_size < 1_000_000
    offline = open_offline(new_page, saved)
    assert offline.look() == live.look()
    (tmp_path / "again").mkdir()
    again = open_offline(
        new_page, offline.download("Offline page (HTML)", tmp_path / "again"), "#step=300"
    )
    assert again.chapter == "deal" and "</script>$&<!--" in again.part("diagram").text_content()
    assert "where will" in again.press("[", "p", "ArrowRight").caption


def test_export_bugs_holds_every_case(new_page, tmp_path):
    CliRunner().invoke(main, ["export", "bugs", "-o", str(tmp_path / "bugs.html")])
    hunt = open_offline(new_page, tmp_path / "bugs.html")
    hunt.part("reels").select_option(index=9)
    expect(hunt.part("huntText")).to_contain_text("its size is -1")


def test_a_check_page_shows_the_students_own_source(new_page, tmp_path):
    source = (Path(__file__).parents[1] / "check/styles/plain_stack.py").read_text("utf-8")
    (tmp_path / "mine.py").write_text(
        source.replace("node.next = self.top", "node.next = None  # </script>")
    )
    CliRunner().invoke(
        main, ["check", str(tmp_path / "mine.py"), "--html", str(tmp_path / "out.html")]
    )
    run = open_offline(new_page, tmp_path / "out.html").press("End")
    assert "nothing leads to 1" in run.caption and "# </script>" in run.part("code").inner_text()
    assert run.root.locator(".item[data-state=lost]").text_content() == "1"


def test_a_long_fault_is_told_in_full(new_page, tmp_path):
    body = f"self.head.{'no_such_field_' * 14}"
    (tmp_path / "mine.py").write_text(linked("List", APPEND, ("size()", body)))
    CliRunner().invoke(
        main, ["check", str(tmp_path / "mine.py"), "--html", str(tmp_path / "out.html")]
    )
    run = open_offline(partial(new_page, 1280, 720), tmp_path / "out.html").press("End")
    assert len(run.caption) > 300 and run.root.locator(".caption").evaluate(FITS)
    expect(run.root.get_by_role("button", name="Back")).to_be_in_viewport(ratio=1)


def test_a_long_method_hides_neither_its_variables_nor_its_fault(new_page, tmp_path):
    body = "count = 0\n" * 50 + "return count"
    (tmp_path / "mine.py").write_text(linked("List", APPEND, ("size()", body)))
    CliRunner().invoke(
        main, ["check", str(tmp_path / "mine.py"), "--html", str(tmp_path / "out.html")]
    )
    run = open_offline(new_page, tmp_path / "out.html").press("End")
    expect(run.root.locator(".at-fault")).to_be_in_viewport(ratio=1)
    run.press(*["ArrowLeft"] * 45)
    expect(run.part("variables")).to_contain_text("count")
    expect(run.part("variables")).to_be_in_viewport(ratio=0.99)
    expect(run.root.locator(".line[aria-current]")).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("method", ["delete_first_element", "delete_first" + "_element" * 6])
def test_a_long_fault_title_stays_in_its_picker_on_a_phone(new_page, tmp_path, method):
    size = ("size()", "return 1 if self.head else 0")
    delete = (f"{method}()", "self.head = self.head.next")
    (tmp_path / "mine.py").write_text(linked("List", APPEND, size, delete))
    CliRunner().invoke(
        main, ["check", str(tmp_path / "mine.py"), "--html", str(tmp_path / "out.html")]
    )
    run = open_offline(partial(new_page, 390, 844), tmp_path / "out.html", "#lesson=1")
    picker = run.part("reels")
    assert picker.input_value() == f"Fault 2, in {method}: the empty case is not handled"
    assert picker.evaluate(FITS) and run.page.evaluate(PAGE_WIDTH) == 390
    picker.click()
    options = picker.get_by_role("option")
    expect(options).to_have_count(2)
    for option in options.all():
        expect(option).to_be_in_viewport(ratio=1)
        assert option.evaluate(FITS)
