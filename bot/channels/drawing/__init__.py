"""Drawing with matplotlib, at a size for a phone."""
