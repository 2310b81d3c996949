"""The defences that come with synthweb.

A wrapper is a plug-in like a user's own, and works for any agent. A loop takes the place of a model's own
use of the tools, so it needs a model.
"""
