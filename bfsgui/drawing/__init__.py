"""Paints problems on any QPainter."""
