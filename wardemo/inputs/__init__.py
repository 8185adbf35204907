"""Reads what people type: settings, items and scripts. A URL and a flag both come through here."""
