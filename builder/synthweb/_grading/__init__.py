"""Grading without a judge: text to tokens, tokens to values, values to the one that a reply commits to."""
