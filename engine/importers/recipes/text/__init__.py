"""Recipes that are typed or pasted. `finding` is the way in."""
