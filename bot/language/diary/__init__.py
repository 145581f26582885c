"""Reading what was eaten and done, changes to it, and questions about the diary."""
