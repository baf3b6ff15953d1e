"""Values only: who speaks, what they ask, the table, its events and the ledger. No I/O, no words, no stored format."""
