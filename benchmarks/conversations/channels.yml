- name: 'link 1: laptop too'
  turns:
  - say: Can I use this same profile on my laptop?
    text_has: LADLE-[0-9A-Z]{4}
- name: 'link 2: to telegram'
  turns:
  - say: No allergies, but I hate olives.
  - say: i'd rather talk to you on telegram, how do i bring my stuff over
    text_has: LADLE-[0-9A-Z]{4}
- name: 'link 3: bare request'
  turns:
  - say: link my account
    text_has: LADLE-[0-9A-Z]{4}
- name: 'link 4: tablet in the kitchen'
  turns:
  - say: I'm vegetarian
  - say: We keep an iPad in the kitchen. How do I get you to know it's me on there as well?
    text_has: LADLE-[0-9A-Z]{4}
- name: 'link 5: sync'
  turns:
  - say: is there a way to sync between my phone and pc
    text_has: LADLE-[0-9A-Z]{4}
- name: 'link 6: discord'
  turns:
  - say: I also have you on Discord and I don't want to type all my preferences twice
    text_has: LADLE-[0-9A-Z]{4}
- name: 'link 7: indian english'
  turns:
  - say: Kindly tell how to connect this profile with my other mobile
    text_has: LADLE-[0-9A-Z]{4}
- name: 'link 8: pairing code'
  turns:
  - say: gimme a code to pair another device
    text_has: LADLE-[0-9A-Z]{4}
- name: 'link 9: work browser'
  turns:
  - say: I'm allergic to sesame.
  - say: want to carry on from my work computer tomorrow without starting from scratch
    text_has: LADLE-[0-9A-Z]{4}
- name: 'link 10: typos'
  turns:
  - say: how do i use the same acount in a diffrent app
    text_has: LADLE-[0-9A-Z]{4}
- name: 'recovery 1: lost phone'
  turns:
  - say: If I lose my phone, how do I get my profile back?
    text_has: LADLE-[0-9A-Z]{4}
- name: 'recovery 2: cookies'
  turns:
  - say: I don't eat pork.
  - say: I clear my browser cookies a lot. Is there some way to get back in as me afterwards?
    text_has: LADLE-[0-9A-Z]{4}
- name: 'recovery 3: bare request'
  turns:
  - say: recovery code please
    text_has: LADLE-[0-9A-Z]{4}
- name: 'recovery 4: backup key'
  turns:
  - say: can i have a backup key to write down in case this laptop dies
    text_has: LADLE-[0-9A-Z]{4}
- name: 'recovery 5: stolen'
  turns:
  - say: No allergies. I love Thai food.
  - say: Suppose my mobile gets stolen, then how will I retrieve all my details?
    text_has: LADLE-[0-9A-Z]{4}
- name: 'recovery 6: factory reset'
  turns:
  - say: about to factory reset my phone, what do i need so i can restore my profile after
    text_has: LADLE-[0-9A-Z]{4}
- name: 'recovery 7: locked out'
  turns:
  - say: There's no password here, so what do I keep to recover my account if I'm ever locked out?
    text_has: LADLE-[0-9A-Z]{4}
- name: 'recovery 8: private window'
  turns:
  - say: im in an incognito tab and dont wanna lose everything when it closes. any way to get it back later?
    text_has: LADLE-[0-9A-Z]{4}
- name: 'group 1: start one'
  turns:
  - say: How do I start a group chat with you in it?
    understood: true
    text_has: group|room
    meals: false
- name: 'group 2: flatmates'
  turns:
  - say: can i invite my flatmates so we can all decide together
    understood: true
    text_has: group|room
    meals: false
- name: 'group 3: partner'
  turns:
  - say: My wife and I can never agree. Is there a way for her to join and vote too?
    understood: true
    text_has: group|room
    meals: false
- name: 'group 4: family'
  turns:
  - say: I want to add my family members here so everyone gets a say, how to do that?
    understood: true
    text_has: group|room
    meals: false
- name: 'weight 1: kg falling'
  turns:
  - say: I weigh 84 kg
    at: 2027-03-01T08:00:00+00:00
  - say: Down to 82.6 kg today
    at: 2027-03-15T08:00:00+00:00
  - say: How has my weight gone?
    at: 2027-03-15T08:05:00+00:00
    text_has: 82\.6
- name: 'weight 2: lb three'
  turns:
  - say: weighed in at 203 lbs this morning
    at: 2027-01-04T13:00:00+00:00
  - say: scale says 199 lbs
    at: 2027-01-18T13:00:00+00:00
  - say: 196 lbs today!
    at: 2027-02-01T13:00:00+00:00
  - say: show me my weight progress
    at: 2027-02-02T19:00:00+00:00
    text_has: \b196\b
- name: 'weight 3: stone and pounds'
  turns:
  - say: I'm 13 stone 9 at the moment
    at: 2027-02-06T09:00:00+00:00
  - say: Weighed myself, 13 stone 4 now
    at: 2027-03-06T09:00:00+00:00
  - say: Can I see how my weight's changed?
    at: 2027-03-06T09:02:00+00:00
    text_has: \b13\s*(st|stones?)\b\D{0,6}4\b|\b13st\s*4
- name: 'weight 4: kgs rising'
  turns:
  - say: My weight is 56 kgs
    at: 2027-04-02T03:00:00+00:00
  - say: Today weight is 57.5 kgs
    at: 2027-04-20T03:00:00+00:00
  - say: Checked again, I am 58.4 kgs now
    at: 2027-05-10T03:00:00+00:00
  - say: Please show my weight graph
    at: 2027-05-10T03:10:00+00:00
    text_has: 58\.4
- name: 'weight 5: pounds in words'
  turns:
  - say: I weigh 158 pounds
    at: 2027-06-01T14:00:00+00:00
  - say: I'm at 154 pounds as of this morning
    at: 2027-06-22T14:00:00+00:00
  - say: Have I lost any weight since I started telling you?
    at: 2027-06-23T14:00:00+00:00
    text_has: \b154\b
- name: 'weight 6: terse log'
  turns:
  - say: weight 91.2kg
    at: 2027-03-03T07:00:00+00:00
  - say: weight 90.5kg
    at: 2027-03-10T07:00:00+00:00
  - say: weight 89.8kg
    at: 2027-03-17T07:00:00+00:00
  - say: weight chart
    at: 2027-03-17T07:01:00+00:00
    text_has: 89\.8
- name: 'weight 7: whole stone'
  turns:
  - say: i weigh 15 stone
    at: 2027-01-09T10:00:00+00:00
  - say: got on the scales and im 14 stone
    at: 2027-04-10T10:00:00+00:00
  - say: hows my weight been doing over time
    at: 2027-04-11T18:00:00+00:00
    text_has: \b14(\.0)?\s*(st|stone)
- name: 'weight 8: kilos chatty'
  turns:
  - say: Back from holiday and I'm 77 kilos, oops
    at: 2027-08-16T08:00:00+00:00
  - say: Good news, the scales said 74 kilos this morning
    at: 2027-09-13T08:00:00+00:00
  - say: Could you plot my weigh-ins for me?
    at: 2027-09-13T20:00:00+00:00
    text_has: \b74\b
- name: 'weight 9: lb decimal'
  turns:
  - say: 'log my weight: 171.4 lb'
    at: 2027-05-03T12:00:00+00:00
  - say: 'log my weight: 173 lb'
    at: 2027-05-17T12:00:00+00:00
  - say: today's weight is 172.2 lb
    at: 2027-05-31T12:00:00+00:00
  - say: what's the trend on my weight?
    at: 2027-06-01T12:00:00+00:00
    text_has: 172\.2
- name: 'weight 10: st lb short'
  turns:
  - say: my weight is 11st 8lb
    at: 2027-09-05T08:00:00+00:00
  - say: 11st 5lb on the scales today
    at: 2027-09-26T08:00:00+00:00
  - say: 'weigh in this week: 11st 2lb'
    at: 2027-10-17T08:00:00+00:00
  - say: let's see my weight history
    at: 2027-10-17T08:03:00+00:00
    text_has: \b11\s*(st|stones?)\D{0,6}2(?!\d)
- name: 'weight 11: typos'
  turns:
  - say: i weigh 68kg rn
    at: 2027-02-10T07:30:00+00:00
  - say: weighed myself agian, 66.7 kg
    at: 2027-03-12T07:30:00+00:00
  - say: show me how my wieght has been going
    at: 2027-03-13T07:30:00+00:00
    text_has: 66\.7
- name: 'weight 12: gaining on purpose'
  turns:
  - say: Trying to bulk. Currently I weigh 142 lbs.
    at: 2027-10-01T15:00:00+00:00
  - say: Up to 146 lbs now
    at: 2027-11-01T15:00:00+00:00
  - say: I weighed 149 lbs at the gym today
    at: 2027-12-01T15:00:00+00:00
  - say: Is my weight going up or down? Show me.
    at: 2027-12-01T15:04:00+00:00
    text_has: \b149\b
- name: 'lab 1: ldl'
  turns:
  - say: My LDL cholesterol is 162 mg/dL
    at: 2027-01-12T15:00:00+00:00
  - say: 'New results: LDL 131 mg/dL'
    at: 2027-04-14T15:00:00+00:00
  - say: Can you chart my LDL?
    at: 2027-04-14T15:03:00+00:00
    text_has: \b162\b
- name: 'lab 2: hba1c'
  turns:
  - say: My HbA1c came 7.4%
    at: 2027-02-03T06:00:00+00:00
  - say: Got the test done again, HbA1c is 6.8% now
    at: 2027-05-06T06:00:00+00:00
  - say: Please show the trend of my HbA1c
    at: 2027-05-07T06:00:00+00:00
    text_has: 7\.4
- name: 'lab 3: ferritin'
  turns:
  - say: bloods back, ferritin 13 ng/ml
    at: 2027-03-08T11:00:00+00:00
  - say: ferritin is 38 ng/ml this time
    at: 2027-06-21T11:00:00+00:00
  - say: graph my ferritin over time pls
    at: 2027-06-21T11:02:00+00:00
    text_has: \b13\b
- name: 'lab 4: vitamin d'
  turns:
  - say: The doctor says my vitamin D is 17 ng/mL.
    at: 2027-01-25T16:00:00+00:00
  - say: 'My vitamin D was retested today: 34 ng/mL.'
    at: 2027-07-26T16:00:00+00:00
  - say: How has my vitamin D changed? I'd like to see a chart.
    at: 2027-07-28T16:00:00+00:00
    text_has: \b17\b
- name: 'lookalike 1: sausage links'
  turns:
  - say: No allergies.
  - say: I've got some sausage links to use up, what can I make for dinner?
    text_lacks: LADLE-
    meals: true
- name: 'lookalike 2: recovery meal'
  turns:
  - say: No allergies.
  - say: need a good recovery meal after my long run
    text_lacks: LADLE-
    meals: true
- name: 'lookalike 3: group to feed'
  turns:
  - say: No allergies.
  - say: Suggest a dinner for a group of six
    text_lacks: LADLE-
    meals: true
- name: 'lookalike 4: inviting'
  turns:
  - say: No allergies.
  - say: I'm inviting my in-laws over on Sunday, what should I cook?
    text_lacks: LADLE-
    meals: true
- name: 'lookalike 5: weight of food'
  turns:
  - say: No allergies.
  - say: I have a pack of chicken thighs that weighs 2 lb. Dinner ideas?
    text_lacks: LADLE-
    meals: true
- name: 'lookalike 6: off the charts'
  turns:
  - say: No allergies.
  - say: give me a curry that's off the charts
    text_lacks: LADLE-
    meals: true
- name: 'lookalike 7: another device'
  turns:
  - say: No allergies.
  - say: My oven's broken so I need a dinner I can make on another device, like a slow cooker
    text_lacks: LADLE-
    meals: true
- name: 'lookalike 8: lost and back'
  turns:
  - say: No allergies.
  - say: lost my appetite with a cold and just getting it back, something light for lunch please
    text_lacks: LADLE-
    meals: true
- name: 'lookalike 9: dress code'
  turns:
  - say: What does a smart casual dress code mean?
    text_lacks: LADLE-
- name: 'lookalike 10: link to highlights'
  turns:
  - say: can you send me a link to last night's football highlights
    text_lacks: LADLE-
- name: 'lookalike 11: music charts'
  turns:
  - say: which group is top of the charts this week?
    text_lacks: LADLE-
- name: 'lookalike 12: car recovery'
  turns:
  - say: My car broke down, do you know a phone number for a recovery truck?
    text_lacks: LADLE-
