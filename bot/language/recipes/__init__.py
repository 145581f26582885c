"""Reading talk of one recipe: swaps, corrections and one's own."""
