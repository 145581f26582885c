"""Learning what each person likes, from what they rate, cook, choose and pass over."""
