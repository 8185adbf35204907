"""Recordings of someone's own class, as pages."""
