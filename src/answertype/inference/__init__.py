"""From a model folder to predictions, without a training library. Call `predictor.Predictor.from_pretrained`."""
