"""Using a prediction in a QA system: `reranking.Reranker` and `sparql.sparql_constraint`."""
