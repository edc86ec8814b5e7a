"""From a model folder to predictions. Nothing here needs a training library."""
