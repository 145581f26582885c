arrived: Hello! If you've written already and I don't answer it now, please send it again.
arrived_in_group: >-
  Hello! Mention me or reply to me when you want me. While you're deciding on a meal I also take up a “+1”, a veto or
  an allergy, and I keep nothing else that is said here.
declined: My operator has not let you in. Give them your Matrix id.
choices: "Or answer with a number:"
choices_in_group: "Or reply to me with a number:"
not_private: Others can read this room now, so I've held back my answer. Start a new direct chat with me.
undecrypted: >-
  I couldn't decrypt a message here, so I've taken in nothing of it. Let your app send to unverified sessions, send
  /discardsession if it has that command, and write again. A room without encryption works too.
foreign_file: it is not stored on Matrix
