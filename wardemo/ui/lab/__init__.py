"""The lab's page: an editor, and beside it the verdict and the film."""

from pathlib import Path
from typing import Any

import streamlit as st

from wardemo.lab.limits import MOST_CHARACTERS
from wardemo.lab.program import COMMENTS
from wardemo.lab.reader import CodeError, listed
from wardemo.lab.starts import offered, starting_code
from wardemo.lab.tasks import TASKS
from wardemo.languages import JAVA, PYTHON
from wardemo.lessons.lab import LabLesson
from wardemo.player.bundle import joined
from wardemo.ui.messages import as_markdown, complain
from wardemo.ui.page import open_page
from wardemo.ui.player import rewind, show_player
from wardemo.ui.url import Url

_HERE = Path(__file__).parent
_FILES = {
    "html": (_HERE / "editor.html").read_text("utf-8"),
    "css": (_HERE / "editor.css").read_text("utf-8"),
    "js": joined(_HERE.glob("*.js")) + "\nexport default mount;",
}


def lab_page() -> None:
    url, _ = open_page(LabLesson)
    lesson, language = url.settings, url.language
    with st.container(horizontal=True, key="lab"):
        left, right = st.container(), st.container(gap="xsmall")
    with right:
        url.report()
        with st.container():
            lesson, judged = _judge(url)
        show_player(lesson, url.step if lesson is url.settings else "", language=language)
    with left:
        _editor(url, judged)


def _judge(url: Url[LabLesson]) -> tuple[LabLesson, dict[str, Any]]:
    """Show the verdict. Gives the lesson to film, and what the editor needs to know of it."""
    lesson = url.settings
    only_the_goal = LabLesson(lesson.task, start="empty")
    if _typed(url) != lesson.code:  # the link's code was refused, and the page has said why
        return only_the_goal, {"problem": True}
    try:
        verdict = lesson.verdict(url.language)
    except CodeError as error:
        complain(str(error))
        return only_the_goal, {"problem": True, "line": error.line}
    if verdict is None:
        return lesson, {}
    (st.warning if verdict.failure else st.success)(as_markdown(verdict.words))
    return lesson, {"right": not verdict.failure, "line": verdict.line}


def _typed(url: Url[LabLesson]) -> str | None:
    refused = url.query.get("code") if url.settings.code is None and url.problem else None
    return refused if refused and len(refused) > MOST_CHARACTERS else url.settings.code


def _editor(url: Url[LabLesson], judged: dict[str, Any]) -> None:
    def run() -> None:
        if url.propose(lambda: {k: str(v) for k, v in st.session_state["editor"]["run"].items()}):
            rewind()

    lesson, language, typed = url.settings, url.language, _typed(url)
    task, is_java = lesson.task, language is JAVA
    code = lesson.code_in(language) if typed == lesson.code else typed
    data = {
        "tasks": [(name, language.spell(name)) for name in TASKS],
        "task": task.name,
        "goal": task.goal(language),
        "fields": f"The {task.spec.name} has {listed(task.own_fields)}. "
        f"{'“new Node(item)”' if is_java else '“Node(item)”'} has {listed(task.node_fields)}.",
        "header": task.header(language) + " {" * is_java,
        "footer": "}" * is_java,
        "starts": {start: starting_code(task, start, language) for start in offered(language)},
        "language": language.name,
        "otherLanguage": (PYTHON if is_java else JAVA).name,
        "comment": COMMENTS[language],
        "limit": MOST_CHARACTERS,
        "code": code,
        "asked": code if lesson.start else typed,
    }
    editor = st.components.v2.component("wardemo_editor", isolate_styles=False, **_FILES)
    editor(key="editor", data=data | judged, on_run_change=run)
