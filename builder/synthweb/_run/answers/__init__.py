"""Answers that were given in another harness: reading their files, and scoring them."""
