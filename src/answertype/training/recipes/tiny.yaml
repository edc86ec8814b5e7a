# Three narrow layers that learn from a stronger model: the one to export, for a live system.
# Each line is a flag of train.py. Copy the file, change it, and pass it as --recipe.
model_name_or_path: sentence-transformers/all-MiniLM-L6-v2
kept_layers: 3
kept_neurons: 384
teacher: mpnet
synthetic_ratio: 3
teacher_weight: 1.0  # Mixing in the labels, which are noisy, did harm.
dropout: 0
casual_share: 0.5
num_train_epochs: 4
easy_share: 0.34
per_device_train_batch_size: 64
learning_rate: 4.0e-4
head_learning_rate: 3.0e-3
warmup_steps: 0.1
weight_decay: 0.01
type_loss_weight: 0.1
ranking_loss_weight: 1.0
type_name_scale: 1.5
