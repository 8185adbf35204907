"""A report's text as HTML: a paragraph for each part, and a box for each fault."""

from html import escape
from itertools import groupby


def report_html(text: str) -> str:
    return "\n".join(map(_block, text.split("\n\n")))


def one_line(text: str) -> str:
    return "".join(each if each.isprintable() else " " for each in text)


def _block(text: str) -> str:
    """A report indents its faults, and their steps further. Those keep their columns."""
    parts = []
    for are_steps, lines in groupby(text.split("\n"), lambda line: line.startswith(("   ", "  >"))):
        shown = [escape(one_line(line)) for line in lines]
        if are_steps:
            parts.append('<pre tabindex="0">' + "\n".join(line[2:] for line in shown) + "</pre>")
        else:
            parts.append(f"<p>{'<br>'.join(map(str.strip, shown))}</p>")
    return f'<div class="fault">{"".join(parts)}</div>' if text.startswith(" ") else "".join(parts)
