"""A desktop workbench for breadth-first search."""

__version__ = "0.1.0"
