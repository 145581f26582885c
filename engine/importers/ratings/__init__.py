"""Who rated or cooked which recipe."""
