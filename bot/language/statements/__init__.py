"""From clauses to statements: who takes which stance on what, and how much."""
