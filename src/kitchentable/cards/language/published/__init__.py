"""What a publisher's text needs before it can be parsed."""
