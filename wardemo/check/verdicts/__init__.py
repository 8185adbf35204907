"""The check of one class, from finding it to its report."""
