"""Looks for the shortest sequences of calls that go wrong."""
