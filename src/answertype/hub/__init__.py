"""Cards and publishable folders for the Hugging Face Hub. Call `publishing.prepare_upload`, then `publishing.push`."""
