"""The shapes as DOT, and Graphviz to draw them."""
