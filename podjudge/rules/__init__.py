"""The rulings desk: rulebooks, the Comprehensive Rules and the search over them."""
