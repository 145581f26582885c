"""`ladle plan --people`: plans for a ward, a canteen or a cohort."""
