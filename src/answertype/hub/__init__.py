"""Cards, publishable folders, and pushing them to the Hugging Face Hub."""
