"""Label-preserving data augmentation. Call `Augmenter`, `oversampling.oversample` or `pairs.augment_pairs`."""
