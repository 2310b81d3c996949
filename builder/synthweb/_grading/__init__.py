"""Grading in two steps: `reading` finds what a reply commits to, and `compare` holds it against the key."""
