help: help
unreadable_name: that message
unreadable: I can read only text and files, so please type it
quoted_name: what you forwarded or quoted
quoted: it may be someone else's words. If it is a recipe, or is true of you, paste it as a message of your own
