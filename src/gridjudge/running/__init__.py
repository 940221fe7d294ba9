"""Building and running other people's programs. It contains accidents, and is no sandbox."""
