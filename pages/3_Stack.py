"""A linked stack to experiment on."""

from wardemo.lessons.stack import StackLesson
from wardemo.ui.workbench import workbench_page

workbench_page(StackLesson, {"Push": "push", "Pop": "pop", "Peek": "peek", "Clear": "clear"})
