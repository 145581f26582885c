called: hello
private_link: Chat in private
stranger: >-
  I only talk to people whom my operator has let in, and I've kept nothing of your message. If I'm in a group of yours,
  say hello to me there first. Otherwise give my operator your id: {sender}
stranger_in_group: >-
  I only talk to people and groups that my operator has let in, and I've kept nothing of your message. Give them your
  id, {sender}, or this group's: {chat}
too_fast: That's more than {most} messages in a minute, so I've not taken in this one, nor any more until the minute is up. Please send them again then.
many_files: I take at most {most} files at once, so I've read none of them.
not_fetched: I could not download it; please send it again
unreadable_name: that message
unreadable: I can read only text and files, so please type it
quoted_name: what you forwarded or quoted
quoted: it may be someone else's words. If it is a recipe, or is true of you, paste it as a message of your own
