- name: a plus one counts after chatter, and a bare ok or number does not
  turns:
    - {user: bo, room: flat, say: hi}
    - {user: bo, room: flat, say: "+1", overheard: true, silent: true}
    - {user: ana, room: flat, say: "how about tacos?"}
    - {user: ana, room: flat, say: "Bo, did you feed the cat?", overheard: true, silent: true}
    - {user: bo, room: flat, say: "yes", overheard: true, silent: true}
    - {user: bo, room: flat, say: "2", overheard: true, silent: true}
    - {user: bo, room: flat, say: "👍🏾", overheard: true, silent: false, decided: true}
    - {user: bo, room: flat, say: "-1", overheard: true, silent: true}

- name: a bare number counts while the board is fresh
  turns:
    - {user: cy, room: flat, say: hi}
    - {user: bo, room: flat, say: hi}
    - {user: ana, room: flat, say: "how about tacos?"}
    - {user: bo, room: flat, say: "2", overheard: true, text_has: Bo is for}
    - {user: ana, room: flat, say: "2", overheard: true, at: 2027-03-01T18:20:00+00:00, silent: true}
    - {user: ana, room: flat, say: "where do we stand?"}
    - {user: ana, room: flat, say: "2", overheard: true, text_has: Ana is for}

- name: an ok after some other reply is no vote
  turns:
    - {user: bo, room: flat, say: hi}
    - {user: ana, room: flat, say: "how about tacos?"}
    - {user: ana, room: flat, say: "how do you decide?"}
    - {user: bo, room: flat, say: "ok", overheard: true, silent: true}

- name: the member who was asked gives way with an ok
  turns:
    - {user: ana, room: flat, say: "how about tacos?"}
    - {user: bo, room: flat, say: "I'd rather have pizza", text_has: "Bo, would you"}
    - {user: bo, room: flat, say: "ok", overheard: true, decided: true}

- name: an allergy opens a settled meal again, until its day is over
  turns:
    - {user: ana, room: flat, say: "how about fish tacos?"}
    - {user: bo, room: flat, say: "+1", overheard: true, decided: true}
    - {user: cy, room: flat, say: "just saw this. I'm allergic to fish", overheard: true, text_has: Cy has an allergy, decided: false}
    - {user: cy, room: flat, say: "I'm allergic to egg", overheard: true, at: 2027-03-03T18:00:00+00:00, silent: true}

- name: me too follows an allergy only at once
  turns:
    - {user: cy, room: flat, say: hi}
    - {user: bo, room: flat, say: hi}
    - {user: ana, room: flat, say: "how about tacos?"}
    - {user: ana, room: flat, say: "I'm allergic to sesame", overheard: true}
    - {user: bo, room: flat, say: "me too", overheard: true, text_has: Bo has an allergy.*sesame}
    - {user: ana, room: flat, say: "I loved that film", overheard: true, silent: true}
    - {user: cy, room: flat, say: "me too", overheard: true, silent: true}

- name: an allergy to something unnamed is asked about, and the answer is taken
  turns:
    - {user: bo, room: flat, say: hi}
    - {user: ana, room: flat, say: "how about tacos?"}
    - {user: bo, room: flat, say: "careful, I have a food allergy", overheard: true, silent: false}
    - {user: bo, room: flat, say: "celery", overheard: true, text_has: Bo has an allergy.*celery}

- name: the organiser's word is only a vote
  turns:
    - {user: ana, room: flat, say: "how about tacos?"}
    - {user: bo, room: flat, say: hi}
    - {user: ana, room: flat, say: "let's go with 2", overheard: true, silent: false, decided: false}

- name: a yes removes no allergy, and a no lifts no precaution
  turns:
    - {user: bo, room: flat, say: "I'm allergic to peanuts"}
    - {user: ana, room: flat, say: "how about tacos?"}
    - {user: bo, room: flat, say: "I'm not allergic to peanuts"}
    - {user: bo, room: flat, say: "yes", overheard: true, silent: true}
    - {user: bo, room: flat, say: "I might be allergic to kiwi"}
    - {user: bo, room: flat, say: "no", overheard: true, silent: true}
    - {user: bo, say: "what do you know about me?", profile_has: {allergies: [peanut, kiwi]}}

- name: only the allergy is taken from a longer message, and a taste goes on no profile
  turns:
    - {user: bo, room: flat, say: hi}
    - {user: ana, room: flat, say: "how about tacos?"}
    - {user: bo, room: flat, say: "I hate olives", overheard: true, text_has: olives}
    - user: bo
      room: flat
      say: I have diabetes and I'm out tomorrow. My dog is allergic to chicken. I'm allergic to soy
      overheard: true
      reply_lacks: diabet|chicken allerg|tomorrow
    - user: bo
      say: what do you know about me?
      profile_has: {allergies: [soy]}
      profile_lacks: {allergies: [chicken], conditions: [diabet], dislikes: [olive]}

- name: an emergency is answered, and a figure of speech is not
  turns:
    - {user: ana, room: flat, say: "how about tacos?"}
    - {user: bo, room: flat, say: "I can't breathe 😂", overheard: true, silent: true}
    - {user: bo, room: flat, say: "Leo ate a cashew and his lips are swelling", overheard: true, urgent: true}
    - {user: bo, room: flat, say: "he can't breathe, someone help", overheard: true, urgent: true}
    - {user: bo, room: flat, say: "I think I'm having an allergic reaction", overheard: true, urgent: true}
    - {user: bo, room: flat, say: "my throat is closing up", overheard: true, urgent: true}

- name: an allergy that is put as a question is held as a precaution
  turns:
    - {user: bo, room: flat, say: hi}
    - {user: ana, room: flat, say: "Bo is allergic to nuts, right?", text_has: Bo may react, text_lacks: Bo has an allergy}
    - {user: ana, room: flat, say: "Bo has a sesame allergy, doesn't he?", text_has: Bo may react to sesame}

- name: takeaway ends the decision, but only on the organiser's word to Ladle
  turns:
    - {user: ana, room: flat, say: "how about tacos?"}
    - {user: bo, room: flat, say: "scrap it, we're getting takeaway", text_has: Only the organiser}
    - {user: ana, room: flat, say: "scrap it, we're getting takeaway", overheard: true, silent: true}
    - {user: ana, room: flat, say: "scrap it, we're getting takeaway", text_has: dropped, meals: false}
    - {user: bo, room: flat, say: "+1", overheard: true, silent: true}
    - {user: ana, room: flat, say: "how about curry?", meals: true}
    - {user: bo, room: flat, say: "+1", decided: true}
    - {user: ana, room: flat, say: "let's just order in tonight", text_has: dropped}
    - {user: ana, room: flat, say: "show the plan", plan_days: 0}
