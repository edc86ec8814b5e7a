"""Spelling correction, parsing and entity linking of questions. Call `annotation.Annotator`."""
