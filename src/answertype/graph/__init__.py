"""A user's knowledge graph: querying it (`access.open_graph`), reading its schema, and labelling questions from it."""
