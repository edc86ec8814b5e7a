"""The data of the recommended DBpedia and Wikidata models: call `dataset.everyday_dataset`."""
