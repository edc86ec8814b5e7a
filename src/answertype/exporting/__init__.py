"""From a trained checkpoint to an ONNX model that runs without torch. Call `export.export`."""
