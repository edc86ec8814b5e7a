"""Size limits on input files. Each is far above real use, and input that exceeds one is rejected early."""

MAX_QUESTION_CHARACTERS = 100_000
MAX_LINE_CHARACTERS = 50_000_000  # Also limits one JSON value, such as a whole QALD file.
MAX_NESTING = 100
MAX_WORKBOOK_BYTES = 500_000_000  # Unpacked.
MAX_HIERARCHY_DEPTH = 100
