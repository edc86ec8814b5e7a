"""What a row's answers and its query say about its answer type. Call `graph.labelling.label_rows`."""
