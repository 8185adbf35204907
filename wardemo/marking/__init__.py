"""Checks a whole class's submissions. For the command line only: it runs their files."""
