"""The meal engine: a plain library that returns typed results and never words a sentence."""
