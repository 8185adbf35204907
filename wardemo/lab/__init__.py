"""The pointer language: the part of Python and of Java that linked structures need.

    text --python.py or java/--> tree.py --machine.py--> a trace

Typed text is only ever parsed. What runs is our own tree, over our own heap.
"""
