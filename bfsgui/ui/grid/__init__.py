"""The Knight and Maze tabs."""
