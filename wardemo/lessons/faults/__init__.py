"""The faulty methods of the bug hunt. Spoilers: each differs from the right code in one place."""
