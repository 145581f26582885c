"""Reading verdicts on meals, and talk of taste as a whole."""
