"""Write a method, and watch it run."""

from wardemo.ui.lab import lab_page

lab_page()
