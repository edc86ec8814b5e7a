"""From labelled questions to a model folder. Call `api.train`, or `fitting.fit` for the model alone."""
