"""What spaCy finds in a question: its words, names, semantic units and depths."""
