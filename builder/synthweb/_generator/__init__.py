"""The generator: facts first, then plans of pages, then words."""
