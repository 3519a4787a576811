"""Judging someone's output or program: cases, running, shrinking, diagnosis."""
