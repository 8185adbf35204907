"""The 50-minute class, from docs/lessons.md, with links that work on any host."""

import re
from urllib.parse import urlencode

from wardemo.languages import Language
from wardemo.ui.url import spoken

_LINK = re.compile(r"\[([^\]]*)\]\(([^)]*)\)")
_HOME = "http://localhost:8501/"


def class_plan(document: str, language: Language) -> str:
    """All from the first section on. What comes before it is about the document's own links."""

    def relative(link: re.Match[str]) -> str:
        label, address = link.groups()
        if not address.startswith(_HOME):
            return label  # another document, which the app does not serve
        route, _, query = address.removeprefix(_HOME).partition("?")
        query = "&".join(filter(None, [query, urlencode(spoken(language))]))
        return f"[{label}](./{route}{'?' * bool(query)}{query})"

    sections = document[document.index("\n## ") :]
    return _LINK.sub(relative, sections.replace("\n## ", "\n##### "))
