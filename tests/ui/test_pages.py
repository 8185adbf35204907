import json
import re

import pytest
from streamlit.testing.v1 import AppTest

from tests.support import ROOT
from wardemo.lessons import FilmedLesson, catalogue
from wardemo.ui.messages import as_markdown
from wardemo.ui.page import page_file

PAGES = {lesson.title: page_file(lesson) for lesson in catalogue().values()}


def open_page(title="Play WAR", **query):
    app = AppTest.from_file(ROOT / "streamlit_app.py", default_timeout=60)
    app.switch_page(PAGES[title]).query_params.update(query)
    app.run()
    assert not app.exception
    return app


def url(app):
    return {
        key: value if isinstance(value, str) else value[-1]
        for key, value in app.query_params.items()
    }


def shows_a_lesson(app):
    components = [each.proto.component_name for each in app.get("bidi_component")]
    return "wardemo_player" in components or app.get("vega_lite_chart")


def widget(widgets, label):
    return next(each for each in widgets if each.label.startswith(label))


def press(app, label):
    next(button for button in app.button if button.label == label).click().run()
    assert not app.exception


@pytest.mark.parametrize("title", PAGES)
def test_every_page_opens_ready(title):
    app = open_page(title)
    assert not app.error
    assert shows_a_lesson(app)


def test_the_seed_goes_in_the_url_and_stays_until_a_new_shuffle():
    app = open_page(cards="7")
    first = url(app)
    assert url(app.run()) == first
    press(app, "New shuffle")
    assert url(app)["seed"] != first["seed"] and url(app)["cards"] == "7"


@pytest.mark.parametrize(
    ("title", "name", "value"),
    [
        ("Play WAR", "cards", "99"),
        ("Play WAR", "step", "x"),
        ("Play WAR", "name1", "x" * 21),
        ("Stack", "script", "jump"),
        ("Linked list", "items", "x " * 53),
        ("Shuffle", "method", "bogo"),
        ("Fairness", "size", "0"),
        ("Bug hunt", "bug", "77"),
    ],
)
def test_a_bad_link_is_named_and_the_page_stays_usable(title, name, value):
    app = open_page(title, **{name: value})
    assert name in app.error[0].value
    assert shows_a_lesson(app)


def test_a_bad_deck_is_kept_for_mending_and_then_dealt_as_typed():
    app = open_page()
    before = url(app)
    widget(app.text_area, "Your own deck").set_value("My deck\nKS 2H 3C Queen of Diamods")
    press(app, "Apply")
    assert "did you mean Queen of Diamonds?" in app.error[0].value
    assert widget(app.text_area, "Your own deck").value.endswith("Diamods") and url(app) == before
    widget(app.text_area, "Your own deck").set_value("My deck\nKS 2H 3C QD")
    press(app, "Apply")
    assert url(app) == {"cards": "2", "deck": "KS 2H 3C QD"}
    assert "My deck" in app.info[0].value


def test_a_link_cannot_name_a_file(tmp_path):
    (tmp_path / "deck").write_text("KS 2H")
    assert "deck" not in url(open_page(**{"deck-file": str(tmp_path / "deck")}))


def test_the_shuffle_page_goes_to_52_cards_and_takes_rolls():
    app = open_page("Shuffle", seed="1")
    press(app, "52 cards")
    assert len(url(app)["items"].split()) == 52
    widget(app.text_area, "Items").set_value("a b c")
    widget(app.text_input, "Your own rolls").set_value("1 0")
    press(app, "Apply")
    assert url(app) == {"method": "fisher-yates", "items": "a b c", "rolls": "1 0"}


def test_the_fairness_page_argues_and_names_the_sort():
    app = open_page("Fairness")
    assert any("27 equally likely paths" in text.value for text in app.markdown)
    app.selectbox[0].set_value("random-sort").run()
    assert any("insertion sort" in text.value for text in app.markdown)


def test_one_link_opened_by_many_is_built_once(monkeypatch):
    built, build = [], FilmedLesson.film
    monkeypatch.setattr(FilmedLesson, "film", lambda *asked: built.append(asked) or build(*asked))
    for step in ("1", "2", "3"):
        open_page(seed="31337", cards="1", step=step)
    # An earlier test's next game may be filmed meanwhile, on its own thread.
    assert sum(lesson.seed == 31337 for lesson, *_ in built) == 1


def test_typed_text_stays_text_in_a_message():
    assert as_markdown("Card 1, “*a*``”, is [bad].") == r"Card 1, ``` *a*`` ```, is \[bad\]."


def test_every_bad_setting_is_named_and_the_good_ones_are_kept():
    app = open_page(cards="99", rules="poker", seed="7")
    assert "cards must be" in app.error[0].value and "rules must be" in app.error[0].value
    assert widget(app.text_input, "Seed").value == "7"


def fill(app, action="Apply", **fields):
    for label, text in fields.items():
        widget([*app.text_input, *app.text_area], label.replace("_", " ")).set_value(text)
    press(app, action)


def test_a_new_deck_keeps_the_seed_and_hands_that_were_chosen_or_says_why_not():
    app = open_page()
    fill(app, Cards_each="2", Seed="7")
    fill(app, Your_own_deck="AS 2S 3S 4S 5S 6S")
    assert url(app) == {"seed": "7", "cards": "2", "deck": "AS 2S 3S 4S 5S 6S"}
    assert "shuffled first" in app.info[0].value
    fill(app, Your_own_deck="AS 2S 3S")
    assert url(app) == {"seed": "7", "cards": "1", "deck": "AS 2S 3S"}
    assert "Cards each is now 1" in app.info[0].value and "not dealt" in app.info[0].value


def test_an_error_shows_once_under_its_label():
    app = open_page(rules="poker")
    fill(app, Name_of_player_2="x" * 30)
    assert [error.value.split(" has ")[0] for error in app.error] == ["Name of player 2"]


def test_of_a_seed_and_rolls_the_newer_wins_and_a_method_keeps_the_rolls():
    app = open_page("Shuffle", items="a b c", seed="1")
    fill(app, Your_own_rolls="2")
    assert "seed" not in url(app) and "step" not in url(app)
    fill(app, Your_own_rolls="2 0")
    assert url(app)["step"].startswith("1")  # where the first roll had left it
    app.selectbox[0].set_value("naive").run()
    assert (url(app)["method"], url(app)["rolls"]) == ("naive", "2 0")
    app.selectbox[0].set_value("sattolo").run()
    assert "oll 1" in app.error[0].value and widget(app.text_input, "Your own rolls").value == "2 0"
    app.selectbox[0].set_value("naive").run()
    fill(app, Seed="5")
    assert url(app) == {"method": "naive", "items": "a b c", "seed": "5"}
    fill(app, Seed="6", Your_own_rolls="1")
    assert "Clear one of the two" in app.error[0].value


def test_going_back_to_a_bare_address_finds_the_game_that_it_dealt():
    app = open_page()
    first = url(app)
    press(app, "New shuffle")
    app.query_params.clear()
    assert url(app.run()) == first


def test_the_class_is_in_the_app_with_links_for_any_host():
    plan = next(m.value for m in open_page("Start", lang="java").markdown if "Minutes" in m.value)
    links = re.findall(r"\]\((.*?)\)", plan)
    assert len(links) == (ROOT / "docs/lessons.md").read_text("utf-8").count("(http://localhost")
    assert all(link.startswith("./") and link.endswith("lang=java") for link in links)


def test_cost_is_charted_for_push_get_and_the_shuffle():
    app = open_page("Stack")
    press(app, "Cost")
    assert len(app.get("vega_lite_chart")) == 3


def test_the_array_switch_keeps_the_script_or_says_why_it_cannot():
    app = open_page("Stack", script="push A")
    app.toggle[0].set_value(True).run()
    assert url(app) == {"script": "push A", "beside": "array"}
    app = open_page("Stack", script="deal")
    app.toggle[0].set_value(True).run()
    assert "second stack" in app.error[0].value and not app.toggle[0].value


def menu(app):
    drawn = [each.proto for each in app.get("bidi_component")]
    data = next(each.json for each in drawn if each.component_name == "wardemo_menu")
    return dict(json.loads(data)["pages"])


def test_the_language_goes_in_the_address_and_the_menu_and_outlasts_a_form():
    app = open_page("Stack", script="push A", step="0.2")
    app.segmented_control[0].set_value("java").run()
    assert url(app) == {"script": "push A", "lang": "java", "step": "0.2"}
    assert all("lang=java" in query for query in menu(app).values())
    fill(app, "Run", Operations="pop")
    assert url(app) == {"script": "pop", "lang": "java"}


def test_with_the_listings_off_the_switch_goes_and_a_link_is_told_why(monkeypatch):
    monkeypatch.setenv("WARDEMO_JAVA_LISTINGS", "off")
    app = open_page("Queue", lang="java")
    assert not app.segmented_control and "listings off" in app.info[0].value
