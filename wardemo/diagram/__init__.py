"""Turns a trace into a film: Graphviz elements, and which of them each step shows."""
