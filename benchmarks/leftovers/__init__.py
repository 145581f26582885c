"""How near the estimates from photos come, on rendered trays and on real ones."""
