- name: a link code is given, beside an allergy
  turns:
    - {say: "link my Telegram. Also I'm allergic to sesame", text_has: 'LADLE-\w{4}', profile_has: {allergies: [sesame]}}
    - {say: "where am I signed in?", text_has: only here}
    - {say: "cancel that code", text_has: no longer works}

- name: a browser's cookies are no food
  turns:
    - {say: hello}
    - {say: "what if I clear my cookies?", text_has: recovery code, profile_lacks: {allergies: [.], dislikes: [.], likes: [.]}}

- name: a wrong code gets a clear answer, and is no allergen
  turns:
    - {say: "I have an allergy"}
    - {say: LADLE-1A2B-3C4D-5E6F-7G8H, text_has: "wrong, has run out", text_lacks: 1A2B, profile_lacks: {allergies: [.]}}

- name: nothing is unlinked that was never linked
  turns:
    - {say: "can I use this on WhatsApp?", text_has: not on that app, text_lacks: LADLE-}
    - {say: unlink my Slack, text_has: Nothing on Slack}
    - {say: sign out everywhere else, text_has: only here}

- name: no code is made in a room
  turns:
    - {user: ana, room: flat, say: give me a recovery code, text_has: private chat, reply_lacks: LADLE-}
    - {user: ana, room: flat, say: link my Telegram, text_has: private chat, reply_lacks: LADLE-}
    - {user: ana, room: flat, say: "how do I invite Bo?", text_has: join by sending}

- name: talk of food that sounds like talk of accounts
  turns:
    - {say: something with sausage links, meals: true}
    - {say: start over}
    - {say: a recovery meal after a run, meals: true}
    - {say: dinner for a group of six, meals: true}
    - {say: cod, meals: true, first_has: cod}

- name: other people's links and codes are not Ladle's business
  turns:
    - {say: link to the news, understood: false}
    - {say: "what's the zip code for Boston?", understood: false}
    - {say: reset my bank password, understood: false}

- name: help tells of accounts and groups
  turns:
    - {say: help, text_has: recovery code}
    - {say: start a group, text_has: same “room”}

- name: pairing with a phone is asked about, and makes no code
  turns:
    - {say: can you pair up with my mobile, understood: false, text_has: link another device, text_lacks: LADLE-}
    - {say: link my phone, text_has: LADLE-}

- name: linking and groups are asked for by their purpose
  turns:
    - {say: "I'd like to carry on from my work laptop", text_has: LADLE-}
    - {say: how do i use the same acount in a diffrent app, text_has: LADLE-}
    - {say: "We can never agree. Is there a way for her to join and vote too?", text_has: group|room, meals: false}

- name: an account is closed or exported in other words, and is kept when that is what was said
  turns:
    - {say: "I'm allergic to celery"}
    - {say: back up my profile to a json, text_has: celery, text_lacks: LADLE-}
    - {say: close my account, text_has: for good}
    - {say: "no wait, don't delete my data", text_has: deleted nothing, text_lacks: Shall I, profile_has: {allergies: [celery]}}
    - {say: "I'm done with this app, erase me", text_has: for good}
    - {say: "yes", profile_lacks: {allergies: [.]}}

- name: talk of a device that is not understood is told what can be said
  turns:
    - {say: IT is wiping my work laptop on friday, understood: false, text_has: recovery code, text_lacks: LADLE-}
    - {say: "how do I delete my account?", text_has: for good}
