"""The faulty methods of the bug hunt. Spoilers!

Each is a whole copy of the right method with one change, because the code pane shows it whole.
"""
