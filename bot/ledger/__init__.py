"""A channel's score ledger: a list of entries that is only ever added to, and the figures that follow from it."""
