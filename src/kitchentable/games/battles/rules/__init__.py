"""The rules that the rule sets share, by chapter. Where they differ, they ask `state.variant`."""
