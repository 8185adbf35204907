"""A doubly linked list to experiment on."""

from wardemo.lessons.linked_list import ListLesson
from wardemo.ui.structure import structure_page

structure_page(ListLesson)
