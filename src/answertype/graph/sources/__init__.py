"""RDF files and SPARQL endpoints behind one read-only interface. Call `graph.access.open_graph`."""
