"""Type hierarchies and lenient gains. Start with `hierarchy.Hierarchy`; `rdf_files.read_triples` reads RDF files."""
