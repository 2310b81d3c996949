"""The tables of a release: their records, schemas and Parquet form."""
