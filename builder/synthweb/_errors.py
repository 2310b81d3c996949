"""The error that users are meant to see."""


class SynthwebError(Exception):
    """Wrong use or bad input. The message names the cause and, where there is one, the fix."""
