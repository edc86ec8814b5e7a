"""Paraphrases from a language model, filtered by guards. Call `paraphraser.Paraphraser`."""
