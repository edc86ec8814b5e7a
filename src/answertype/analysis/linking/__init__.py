"""Entity linking: offline by an entity table (`table_linker.TableLinker`), or through Wikidata, TagMe or WAT."""
