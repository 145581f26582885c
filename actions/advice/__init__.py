"""Goals, advice from a person's own diary, their answers to it, and the weekly check-in."""
