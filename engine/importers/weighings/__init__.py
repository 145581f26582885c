"""A site's table of weighed photos, with a row for each dish in each photo."""
