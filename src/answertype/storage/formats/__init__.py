"""Rows in and out of each file format. Nothing here knows what a question is."""
