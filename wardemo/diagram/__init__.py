"""Turns a storyboard into frames. Start at shoot.py, which uses layout/, frames/ and dot/."""
