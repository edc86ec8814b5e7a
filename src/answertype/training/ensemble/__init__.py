"""A model's members, usually one: `planning.plan_members`, then `members.train_members`."""
