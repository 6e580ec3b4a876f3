"""The units, cards and battlefields in content/, and the set-up that one game takes from them."""
