"""Training on the worlds: an environment, and demonstrations and preferences to export."""
