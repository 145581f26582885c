"""The diary: logging, putting right, showing, and fitting meals to what is left of the day."""
