"""Runs set side by side: their differences, tables and charts, and the formats that these are written in."""
