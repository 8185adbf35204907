"""The home page: a whole game of WAR."""

from wardemo.lessons.war import WarLesson
from wardemo.ui.next_game import read_game
from wardemo.ui.page import open_page
from wardemo.ui.player import show_player
from wardemo.ui.war_settings import war_settings

url, bar = open_page(WarLesson, read_game)
with bar:
    war_settings(url)
url.report()
show_player(url.settings, url.step, language=url.language)
