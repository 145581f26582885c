"""One recipe: opening, adapting, saving and correcting it."""
