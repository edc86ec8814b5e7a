"""Fine-tuning an encoder with the Trainer."""
