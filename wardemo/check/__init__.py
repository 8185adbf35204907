"""Checks someone's own linked structure, from the snapshots that a target gives of it."""
