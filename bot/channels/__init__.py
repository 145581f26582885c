"""The ways to reach the assistant.

Each renders the same `Reply`. An action marks the paragraphs that a field says in full, so that a channel may draw a
card in their place. A caution that has no field stays as text.
"""
