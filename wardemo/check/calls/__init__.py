"""How a call is made on someone's class, and judged beside the model."""
