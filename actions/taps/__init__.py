"""Buttons: what each says, and what a tap on one means."""
