"""Real models: one client, the ledger of their replies, and what the stages ask of them."""
