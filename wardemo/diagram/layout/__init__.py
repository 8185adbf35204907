"""Where things go. A lesson names its structures, and gets a Staging that suits the screen."""

from wardemo.diagram.layout.game import GameLayout, Side
from wardemo.diagram.layout.marks import Marks
from wardemo.diagram.layout.structures import Layout
from wardemo.diagram.layout.survey import Structure
from wardemo.diagram.layout.table import Table

__all__ = ["GameLayout", "Layout", "Marks", "Side", "Structure", "Table"]
