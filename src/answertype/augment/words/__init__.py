"""The four word operations, weighted by dependency depth. Call `editor.WordEditor`."""
