"""Finding the labels to check and the questions to label next. Call `run.run_review`."""
