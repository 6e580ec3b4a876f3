"""Effects that happen later."""
