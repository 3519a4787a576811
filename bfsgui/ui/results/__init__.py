"""The panel beside a board."""
