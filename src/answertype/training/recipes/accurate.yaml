# A blend of diverse models, whose mistakes partly cancel. Its weights are fitted on the validation split.
# Any other flag, here or on the command line, applies to every member.
blend: [mpnet, base, fast, ngrams]
