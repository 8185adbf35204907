"""A linked queue to experiment on."""

from wardemo.lessons.queue import QueueLesson
from wardemo.ui.structure import structure_page

structure_page(QueueLesson)
