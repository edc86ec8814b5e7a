"""The limits on what a file may hold. Each is far above real use, and past it comes a quick refusal."""

MAX_QUESTION_CHARACTERS = 100_000
MAX_LINE_CHARACTERS = 50_000_000  # Also of one JSON value: a whole QALD file is one.
MAX_NESTING = 100
MAX_WORKBOOK_BYTES = 500_000_000  # Unpacked.
MAX_HIERARCHY_DEPTH = 100
