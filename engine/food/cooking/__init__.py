"""What cooking does to the food in a recipe, as far as its lines and steps tell."""
