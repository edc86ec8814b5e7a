"""The type hierarchy, and the gain of one type against another."""
