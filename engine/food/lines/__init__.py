"""From an ingredient line, as people write it, to its food and weight. `reading` is the way in."""
