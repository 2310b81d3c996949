"""The ways to write a report, one to a module."""
