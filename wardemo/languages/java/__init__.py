"""Java source as data. It needs no JDK."""

from wardemo.languages.java.methods import Method, read_methods
from wardemo.languages.java.syntax import first_error, line_of, parse, text_of, walk

__all__ = ["Method", "first_error", "line_of", "parse", "read_methods", "text_of", "walk"]
