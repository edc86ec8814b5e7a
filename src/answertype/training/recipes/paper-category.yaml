# A member of `paper`: the model for the five classes.
num_train_epochs: 10
metric_for_best_model: accuracy
ranking_loss_weight: 0
