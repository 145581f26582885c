"""What is left of a meal, from photos: after Tagi et al., JMIR Formative Research 6(5), 2022. See docs/methods.md."""
