"""Puts each failure down to a line, by a change that mends it or from its recording."""
