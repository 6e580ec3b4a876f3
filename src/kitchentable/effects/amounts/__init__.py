"""The kinds of amount, one module each. verbs/registry.py lists them."""
