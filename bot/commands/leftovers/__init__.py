"""The commands for a hospital or a canteen: `ladle leftovers`, and training and evaluating a site's model."""
