"""What changes from one frame to the next."""
