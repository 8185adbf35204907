"""Says what a trace shows: captions, variables, costs and questions."""
