"""What is known of a person and their diners: storing, showing and forgetting it."""
