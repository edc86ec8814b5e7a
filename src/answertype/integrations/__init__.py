"""Predictions inside other libraries: `transformers_pipeline.pipeline`, and the spaCy component `answertype`."""
