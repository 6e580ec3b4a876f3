"""What can follow "if", one module each. verbs/registry.py lists them."""
