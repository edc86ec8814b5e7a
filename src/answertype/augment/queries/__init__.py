"""Variants that edit a question and its SPARQL query together. Start with `variants.QueryAugmenter`."""
