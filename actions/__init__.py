"""Rasa custom actions: each reads the statements, calls the engine and words the reply."""
