"""From a dataset to training examples: `task.load_task`, then `examples.gather_wordings`."""
