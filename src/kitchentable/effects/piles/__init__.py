"""What the verbs that handle cards out of play share: naming, finding, picking and moving them."""
