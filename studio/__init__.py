"""Renders meals whose volumes are known exactly, and trains the shipped heads on them. Lengths are in millimetres."""
