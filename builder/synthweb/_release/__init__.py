"""A tier on disk: writing, reading, verifying, comparing and shipping it."""
