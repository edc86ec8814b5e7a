"""Reading, cleaning and splitting questions. Call `reading.read_records`, or `dataset.load_splits` for a dataset."""
