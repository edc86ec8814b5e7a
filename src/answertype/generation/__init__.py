"""Labelled questions and their queries, generated from a graph's profile. Call `generator.generate`."""
