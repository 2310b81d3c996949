"""The performance targets, each measured side by side in one run. See `python -m benchmarks --help`."""
