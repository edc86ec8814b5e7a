"""Readers and writers for each file format. Call `rows.read_rows` and `rows.write_records`."""
