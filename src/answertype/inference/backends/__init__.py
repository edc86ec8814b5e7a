"""From questions to logits, with torch, ONNX Runtime or n-grams. Call `blend.load_members`."""
