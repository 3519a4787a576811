"""Knight and maze: one problem, with different moves."""
