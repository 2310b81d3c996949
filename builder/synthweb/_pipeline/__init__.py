"""What every stage stands on: parameters, files and workers."""
