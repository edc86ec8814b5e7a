# The set-up of Ta and others (SMART 2021): one bert-base-cased for the five classes, and another for the resource type.
# Any other flag, here or on the command line, applies to both.
blend: [paper-category, paper-type]
model_name_or_path: google-bert/bert-base-cased  # Its own dropout is the paper's 0.1.
operations: [alias, noun_root]
drop_modifiers: all  # "periodical literature" becomes "literature", which keeps the type but widens the answer.
oversample: true
speller: offline  # The variants get spelling fixes, and lose the braces of SMART's templates.
casual_share: 0
min_characters: 5
max_characters: 300  # In SMART, what is longer is a paragraph pasted from an article.
test_tenth: true
split_seed: 42
seed: 42
max_length: 192
per_device_train_batch_size: 8
train_sampling_strategy: random
learning_rate: 2.0e-5
weight_decay: 0  # AdamW without decay is Adam.
type_loss_weight: 0  # Both models are multiclass.
eval_strategy: epoch
