help: help
