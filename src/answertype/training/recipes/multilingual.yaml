# A sentence encoder for about 50 languages, which carries over to them what it learns from English questions.
# Each line is a flag of train.py. Copy the file, change it, and pass it as --recipe.
model_name_or_path: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
trained_layers: 4  # Training the embeddings would move the English words away from their translations.
num_train_epochs: 3
easy_share: 0.34
per_device_train_batch_size: 32
learning_rate: 2.0e-4
head_learning_rate: 2.0e-3
warmup_steps: 0.1
weight_decay: 0.01
type_loss_weight: 0.1
ranking_loss_weight: 0.5
type_name_scale: 1.5
