"""The sliding puzzle tab."""
