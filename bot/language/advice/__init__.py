"""Reading talk of goals, of advice from the diary and of the weekly check-in."""
