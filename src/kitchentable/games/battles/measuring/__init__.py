"""What a page that knows no rules may ask before it moves: reach, routes, odds and group moves."""
