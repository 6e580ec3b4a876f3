"""All that the bots know of each verb and amount: one row for each."""
