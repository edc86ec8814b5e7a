# A blend of diverse models, whose mistakes partly cancel. Its weights are fitted on the validation split.
# Any other flag, here or on the command line, applies to every member.
# The fastest come first, for --early_exit.
blend: [ngrams, mpnet-long, base]
