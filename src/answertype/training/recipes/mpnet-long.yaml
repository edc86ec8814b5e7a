# `mpnet` with more trained layers and more epochs: the strongest single encoder, at twice the cost.
# Each line is a flag of train.py. Copy the file, change it, and pass it as --recipe.
model_name_or_path: sentence-transformers/all-mpnet-base-v2
trained_layers: 8
num_train_epochs: 5
easy_share: 0.34
per_device_train_batch_size: 32
learning_rate: 1.5e-4
head_learning_rate: 2.0e-3
warmup_steps: 0.1
weight_decay: 0.01
type_loss_weight: 0.1
ranking_loss_weight: 0.5
type_name_scale: 1.5
