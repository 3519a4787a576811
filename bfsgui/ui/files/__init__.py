"""Opening, saving and keeping boards."""
