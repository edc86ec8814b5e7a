# What `answertype review` trains once for each fold: `fast`, shortened, with the n-gram model.
blend: [fast, ngrams]
trained_layers: 3
min_steps: 60
save_steps: 0.25
logging_steps: 0.25
with_graph:
  samples: 1500
  num_train_epochs: 3
