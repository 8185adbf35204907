"""The check of a shuffle."""
