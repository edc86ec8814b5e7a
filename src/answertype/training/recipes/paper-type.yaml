# A member of `paper`: the model for the resource type. A DBpedia type list is one class, as is a Wikidata first type.
num_train_epochs: 15
resources_only: true
first_type_only: true
ranking_loss_weight: 1
