"""What Ladle knows about food: nutrients, ingredients, diets and recipes."""
