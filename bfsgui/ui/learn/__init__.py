"""The Learn and Try it views."""
