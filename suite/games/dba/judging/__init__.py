"""The position judge: a few elements as they stand on a real table, and what the rules say of them."""
