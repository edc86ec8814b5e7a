"""Putting a prediction to use in a question-answering system."""
