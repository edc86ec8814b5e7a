"""Questions as plain records: reading, writing, cleaning and splitting them."""
