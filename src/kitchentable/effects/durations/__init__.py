"""How long a change can last, one module each. verbs/registry.py lists them."""
