"""A linked stack to experiment on."""

from wardemo.lessons.stack import StackLesson
from wardemo.ui.structure import structure_page

structure_page(StackLesson)
