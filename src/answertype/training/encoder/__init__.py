"""Fine-tuning one encoder with the Trainer: `trainer.build_trainer`, then `resuming.train_or_resume`."""
