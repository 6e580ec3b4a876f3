"""How the published cards are worded, and what their words mean where a designer's differ."""
