"""The home page: a whole game of WAR."""

import streamlit as st

from wardemo.lessons.war import WarLesson
from wardemo.ui.page import open_page
from wardemo.ui.player import show_player
from wardemo.ui.url import Url
from wardemo.ui.war_settings import war_settings

bar = open_page(WarLesson)
url = Url(WarLesson)
with bar:
    war_settings(url)
with st.container():
    url.report()
show_player(url.settings, url.step)
