"""A release in a web browser: its sites, episodes, a study of people, an inspector, and runs to read."""
