on_web: the web
on_name: the API or terminal
on_another: that app
not_there: I'm not on that app. I can be on the web, and in Telegram, Slack and Matrix if my operator has set them up.
several: "{place} ({count} sign-ins)"
known: you are signed in on {places}
deleted_everywhere: You have one profile on {places}, so it would go from all of them.
implied: my code
nobody: someone

link_code: >-
  Send this code to me in our private chat in the other app, or on the other device. It works once, within {minutes} minutes.
link_caution: Give it to nobody else, since whoever sends it gets into your profile.
recovery_code: >-
  Here is your recovery code. If you lose this browser or account, send it to me from a new one, and your profile comes back.
recovery_caution: >-
  Write it down or put it in a password manager, since I can't show it again. Whoever has it gets into your profile.
has_recovery: >-
  You have a recovery code: send it to me from a new browser or account, and your profile comes back. I can't show it
  again, but “new recovery code” replaces it.
replaced: Your earlier code no longer works.
enter: >-
  Send me your link code or recovery code here; it starts with “LADLE”. If you have none, say “link another device”
  wherever you are still signed in. Without either I can't tell which profile is yours. Once you are back in,
  “where am I signed in?” helps you sign out a lost device.

no_such_code: That code is wrong, has run out or has been used. Check it, or ask for a new one where you got it.
room_typed: That code is an invitation to a group. Open the link that it came in, in your browser.
entry_typed: That code lets a new browser in. Open the link that it came in, in that browser.
own_link: That code is for this same profile. Send it to me in the other app, or on the other device.
own_recovery: That is this profile's own recovery code, and it works. Keep it for a new browser or account.
ask_link: >-
  That code joins this chat to another profile, for good. Whoever made it will see everything you have told me here and
  tell me later, health included, and can act as you. Say yes only if you made the code yourself. Shall I link them?
ask_recovery: >-
  That recovery code joins this chat to the profile it was made for, for good. Whoever made it will see everything you have
  told me here and tell me later, health included, and can act as you. Say yes only if you made the code yourself.
  Shall I bring that profile back?
not_joined: I've linked nothing.
linked: Linked. You now have one profile, on {places}, with all that you told me on either side.
holds: "This now holds; where the two differed, I kept the stricter or the newer:"
plan_kept: Your meal plan is kept, and I check it against the whole profile.
plan_from_here: Both sides had a meal plan. For the days they share I've kept the one made here, and I check it against the whole profile.
leaked: >-
  That code was for a private chat, and anyone here could have used it, so I've cancelled it. Whoever made it can ask me in
  private for a new one, and “where am I signed in?” shows whether it was used.
in_private: "{who}, codes and sign-ins are for our private chat, since everyone here would see them. Write to me there."

only_here: You are signed in only here.
here_and: Besides this chat, you are signed in on {places}. You can say “sign out everywhere else”, or unlink one by name.
recoverable: You have a recovery code.
unrecoverable: You have no recovery code; say “recovery code” for one.
not_linked: Nothing on {places} is linked to your profile.
last_way_in: >-
  This is the only way into your profile, so signing out would lose it. Say “recovery code” first, or “delete my data” to
  remove it all.
ask_unlink: This signs you out on {places}. Your profile stays here, and there I'll know nothing about you, though a messenger keeps its own copy of old messages.
ask_here: This signs you out of this chat. Your profile is kept, and here I'll know nothing about you until you send a code.
leaves: >-
  It also takes you out of {rooms}, where your allergies and other needs will no longer count. I'll say so there, and you
  can join again and tell me anew.
stays: You still count in {rooms}; to speak there or to leave, link a browser again.
cancels_too: It cancels your recovery code too, in case someone else has it.
recovery_stays: Your recovery code still works.
shall_i: Shall I?
unlinked: Done. You are signed out on {places}.
signed_out: Done. You are signed out here.
withdrawn: >-
  An account was unlinked, so I no longer count {names} here, nor allow for their allergies or other needs. If
  they still eat with you, they should write to me here and tell me those again.
ask_cancel: Shall I cancel your recovery code? Without one, a profile is lost with the last browser or account that is signed in.
recovery_cancelled: Your recovery code no longer works. Say “recovery code” for a new one.
link_cancelled: Your link code no longer works.
no_code: You have no code to cancel.
unchanged: I've left your sign-ins and recovery code as they were.

start_web: >-
  Press “New group”, then send its invitation link to the others. What you tell me in private counts there and stays
  private.
start_messenger: >-
  Add me to a group chat in {place}, and have each person say hello to me there. What you tell me in private counts there
  and stays private.
start_name: >-
  A group is made by sending messages with the same “room”, each person under their own “user”, by the API or by
  “ladle chat --json”.
instead: "If they won't chat themselves, just tell me about them: “my partner Sam is vegetarian”."
invite_web: Press “Invite” for a link, and send it to them. Anyone who has the link can join for a week.
invite_messenger: Add them to this chat in {place}. They count once they have said hello to me here.
invite_name: They join by sending a message with this “room”, under their own “user”.
pairing: I can't pair with a phone. Do you mean using your profile there? Then say “link another device”, or “sign out everywhere else” to end that.
unclear: >-
  I'm not sure that I can help with that. If it is about your profile with me, say “link another device”, “recovery code”,
  “where am I signed in?”, “export my data” or “delete my data”.
