"""The two phrase operations: `alias.alias` and `noun_root.noun_root`."""
