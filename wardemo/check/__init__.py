"""Checks someone's own linked stack or list. It runs their file: for the command line only."""
