"""What each structure is, said once: its links, its invariants and its operations."""
