"""The four shuffles, on numbers, cards or your own items."""

from wardemo.lessons.shuffle import ShuffleLesson
from wardemo.ui.page import open_page
from wardemo.ui.player import show_player
from wardemo.ui.shuffle import shuffle_settings

url, bar = open_page(ShuffleLesson)
with bar:
    shuffle_settings(url)
url.report()
show_player(url.settings, url.step, language=url.language)
