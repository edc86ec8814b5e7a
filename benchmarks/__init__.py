"""Each figure in the docs is the output of one of these: `python -m benchmarks.NAME --help`."""
