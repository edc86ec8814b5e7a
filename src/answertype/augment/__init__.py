"""Rewording questions without changing their answers."""
