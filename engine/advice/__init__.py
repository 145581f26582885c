"""From a list of requirements to meals, reasons, critiques, questions and repairs."""
