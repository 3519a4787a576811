"""Each module has HEADINGS, and `rows(options)` to fill the table below them."""
