"""The proof that the experiment is fair: figures measured on the tables, each held to a bound."""
