"""The figures of a set of rows."""
