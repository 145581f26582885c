"""Recipes in JSON, on a web page or as text."""
