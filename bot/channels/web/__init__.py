"""The HTTP server: the chat page and the API.

The page keeps each message, with its id, until it is answered. A glance, such as opening a panel, is a turn that is
rolled back, so it passes the same safety check and disturbs no dialogue.
"""
