"""The Check dialog."""
