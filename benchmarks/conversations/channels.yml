- name: 'link: 1'
  turns:
  - say: no allergies
    at: 2027-02-08T20:15:00+00:00
  - say: Can I carry on with you on Telegram without starting from scratch?
    text_has: LADLE-[0-9A-Z]{4}
- name: 'link: 2'
  turns:
  - say: No allergies.
    at: 2027-02-08T20:15:00+00:00
  - say: link my slack
    text_has: LADLE-[0-9A-Z]{4}
- name: 'link: 3'
  turns:
  - say: I have no food allergies
    at: 2027-02-08T20:15:00+00:00
  - say: I use Matrix mostly, how do I get my profile over there?
    text_has: LADLE-[0-9A-Z]{4}
- name: 'link: 4'
  turns:
  - say: no allergies
    at: 2027-02-08T20:15:00+00:00
  - say: want the same account on my laptop and my phone
    text_has: LADLE-[0-9A-Z]{4}
- name: 'link: 5'
  turns:
  - say: No allergies.
    at: 2027-02-08T20:15:00+00:00
  - say: Kindly connect this chat with my Telegram account
    text_has: LADLE-[0-9A-Z]{4}
- name: 'link: 6'
  turns:
  - say: I have no food allergies
    at: 2027-02-08T20:15:00+00:00
  - say: how do i sync my prefs to the web version
    text_has: LADLE-[0-9A-Z]{4}
- name: 'link: 7'
  turns:
  - say: no allergies
    at: 2027-02-08T20:15:00+00:00
  - say: Just got an iPad and I'd love it if you knew me on there too
    text_has: LADLE-[0-9A-Z]{4}
- name: 'link: 8'
  turns:
  - say: No allergies.
    at: 2027-02-08T20:15:00+00:00
  - say: conect my acount to telegarm pls
    text_has: LADLE-[0-9A-Z]{4}
- name: 'link: 9'
  turns:
  - say: I have no food allergies
    at: 2027-02-08T20:15:00+00:00
  - say: My work uses Slack. Any way to have my allergies and diary show up there as well?
    text_has: LADLE-[0-9A-Z]{4}
- name: 'link: 10'
  turns:
  - say: no allergies
    at: 2027-02-08T20:15:00+00:00
  - say: gimme a code to pair another device
    text_has: LADLE-[0-9A-Z]{4}
- name: 'recover: 1'
  turns:
  - say: No allergies.
    at: 2027-02-08T20:15:00+00:00
  - say: If I lose my phone, how do I get my profile back?
    text_has: LADLE-[0-9A-Z]{4}
- name: 'recover: 2'
  turns:
  - say: I have no food allergies
    at: 2027-02-08T20:15:00+00:00
  - say: recovery code please
    text_has: LADLE-[0-9A-Z]{4}
- name: 'recover: 3'
  turns:
  - say: no allergies
    at: 2027-02-08T20:15:00+00:00
  - say: I'm about to clear my cookies, is there a way to get back into my account after?
    text_has: LADLE-[0-9A-Z]{4}
- name: 'recover: 4'
  turns:
  - say: No allergies.
    at: 2027-02-08T20:15:00+00:00
  - say: Suppose my mobile gets stolen, then how to recover my data?
    text_has: LADLE-[0-9A-Z]{4}
- name: 'recover: 5'
  turns:
  - say: I have no food allergies
    at: 2027-02-08T20:15:00+00:00
  - say: need a backup key in case this browser gets wiped
    text_has: LADLE-[0-9A-Z]{4}
- name: 'recover: 6'
  turns:
  - say: no allergies
    at: 2027-02-08T20:15:00+00:00
  - say: my laptop's on its last legs. how can I restore my profile when it dies
    text_has: LADLE-[0-9A-Z]{4}
- name: 'recover: 7'
  turns:
  - say: No allergies.
    at: 2027-02-08T20:15:00+00:00
  - say: can i have somthing to write down so i dont loose my account
    text_has: LADLE-[0-9A-Z]{4}
- name: 'recover: 8'
  turns:
  - say: I have no food allergies
    at: 2027-02-08T20:15:00+00:00
  - say: What if the browser forgets me? I want to be able to get my diary back
    text_has: LADLE-[0-9A-Z]{4}
- name: 'group: 1'
  turns:
  - say: no allergies
    at: 2027-02-08T20:15:00+00:00
  - say: How do I set up a group chat with you and my flatmates?
    understood: true
    text_has: group|room
    meals: false
- name: 'group: 2'
  turns:
  - say: No allergies.
    at: 2027-02-08T20:15:00+00:00
  - say: can I invite my wife and kids so we all pick dinner together
    understood: true
    text_has: group|room
    meals: false
- name: 'group: 3'
  turns:
  - say: I have no food allergies
    at: 2027-02-08T20:15:00+00:00
  - say: We are 5 colleagues, how can we all vote on lunch with you?
    understood: true
    text_has: group|room
    meals: false
- name: 'group: 4'
  turns:
  - say: no allergies
    at: 2027-02-08T20:15:00+00:00
  - say: start a room for me and my friends
    understood: true
    text_has: group|room
    meals: false
- name: 'weight: 1'
  turns:
  - say: No allergies.
    at: 2027-02-08T20:15:00+00:00
  - say: I weigh 91.3 kg
    at: 2027-02-09T08:15:00+00:00
  - say: weighed in at 90.6 kg
    at: 2027-02-15T08:15:00+00:00
  - say: 89.8 kg today
    at: 2027-02-21T08:15:00+00:00
  - say: show me my weight chart
    text_has: 89\.8
    meals: false
- name: 'weight: 2'
  turns:
  - say: I have no food allergies
    at: 2027-02-08T20:15:00-05:00
  - say: scale said 204 lbs this morning
    at: 2027-02-09T08:15:00-05:00
  - say: down to 201 lbs
    at: 2027-02-15T08:15:00-05:00
  - say: how's my weight been going?
    text_has: '201'
    meals: false
- name: 'weight: 3'
  turns:
  - say: no allergies
    at: 2027-02-08T20:15:00+05:30
  - say: I'm 13 stone 4 today
    at: 2027-02-09T08:15:00+05:30
  - say: weighed myself, 12 stone 11
    at: 2027-02-15T08:15:00+05:30
  - say: Can I see how my weight has changed?
    text_has: 12\s*(st|stone)\w*,?\s*11
    meals: false
- name: 'weight: 4'
  turns:
  - say: No allergies.
    at: 2027-02-08T20:15:00+00:00
  - say: My weight is 74 kgs
    at: 2027-02-09T08:15:00+00:00
  - say: Today weight is 73.2 kgs
    at: 2027-02-15T08:15:00+00:00
  - say: Kindly show my weight progress
    text_has: 73\.2
    meals: false
- name: 'weight: 5'
  turns:
  - say: I have no food allergies
    at: 2027-02-08T20:15:00-05:00
  - say: weight 168.4 lb
    at: 2027-02-09T08:15:00-05:00
  - say: weight 167 lb
    at: 2027-02-15T08:15:00-05:00
  - say: weight 165.8 lb
    at: 2027-02-21T08:15:00-05:00
  - say: graph my weight
    text_has: 165\.8
    meals: false
- name: 'weight: 6'
  turns:
  - say: no allergies
    at: 2027-02-08T20:15:00+05:30
  - say: 'weigh-in: 11st 9lb'
    at: 2027-02-09T08:15:00+05:30
  - say: 'weigh-in: 11st 6lb'
    at: 2027-02-15T08:15:00+05:30
  - say: weight trend pls
    text_has: 11\s*(st|stone)\w*,?\s*6
    meals: false
- name: 'weight: 7'
  turns:
  - say: No allergies.
    at: 2027-02-08T20:15:00+00:00
  - say: I weighed 63.5 kilos this morning
    at: 2027-02-09T08:15:00+00:00
  - say: Ugh, 64.7 kilos on the scales now
    at: 2027-02-15T08:15:00+00:00
  - say: have I gone up or down in weight lately?
    text_has: 64\.7
    meals: false
- name: 'weight: 8'
  turns:
  - say: I have no food allergies
    at: 2027-02-08T20:15:00-05:00
  - say: log my weight as 232 pounds
    at: 2027-02-09T08:15:00-05:00
  - say: I weigh 229 pounds now
    at: 2027-02-15T08:15:00-05:00
  - say: 226 pounds this morning!
    at: 2027-02-21T08:15:00-05:00
  - say: Let's see my weigh-ins so far
    text_has: '226'
    meals: false
- name: 'weight: 9'
  turns:
  - say: no allergies
    at: 2027-02-08T20:15:00+05:30
  - say: my wieght is 102.5kg
    at: 2027-02-09T08:15:00+05:30
  - say: 101.1kg this mornin
    at: 2027-02-15T08:15:00+05:30
  - say: show my wieght history
    text_has: 101\.1
    meals: false
- name: 'weight: 10'
  turns:
  - say: No allergies.
    at: 2027-02-08T20:15:00+00:00
  - say: Checked weight at the gym, 68.9 kg
    at: 2027-02-09T08:15:00+00:00
  - say: Today morning I was 67.6 kg
    at: 2027-02-15T08:15:00+00:00
  - say: How is my weight moving since last week?
    text_has: 67\.6
    meals: false
- name: 'weight: 11'
  turns:
  - say: I have no food allergies
    at: 2027-02-08T20:15:00-05:00
  - say: The scales say 15 stone
    at: 2027-02-09T08:15:00-05:00
  - say: 14 stone 10 this morning
    at: 2027-02-15T08:15:00-05:00
  - say: I weigh 14 stone 8 now
    at: 2027-02-21T08:15:00-05:00
  - say: plot my weight over time
    text_has: 14\s*(st|stone)\w*,?\s*8
    meals: false
- name: 'weight: 12'
  turns:
  - say: no allergies
    at: 2027-02-08T20:15:00+05:30
  - say: I weigh 143 lbs
    at: 2027-02-09T08:15:00+05:30
  - say: 'stepped on the scale: 146 lbs'
    at: 2027-02-15T08:15:00+05:30
  - say: what has my weight done this month
    text_has: '146'
    meals: false
- name: 'lab trend: 1'
  turns:
  - say: No allergies.
    at: 2027-02-08T20:15:00+00:00
  - say: My LDL is 162 mg/dL
    at: 2027-02-09T10:15:00+00:00
  - say: 'new labs: LDL 138 mg/dL'
    at: 2027-02-26T10:15:00+00:00
  - say: chart my LDL
    text_has: '162'
- name: 'lab trend: 2'
  turns:
  - say: I have no food allergies
    at: 2027-02-08T20:15:00-05:00
  - say: HbA1c came 7.9%
    at: 2027-02-09T10:15:00-05:00
  - say: My HbA1c is now 7.1%
    at: 2027-02-26T10:15:00-05:00
  - say: Please show the trend of my HbA1c
    text_has: 7\.9
- name: 'lab trend: 3'
  turns:
  - say: no allergies
    at: 2027-02-08T20:15:00+05:30
  - say: My ferritin was 11 ng/mL
    at: 2027-02-09T10:15:00+05:30
  - say: ferritin is 34 ng/mL today
    at: 2027-02-26T10:15:00+05:30
  - say: can I see a graph of my ferritin?
    text_has: \b11(\.0)?\b
- name: 'lab trend: 4'
  turns:
  - say: No allergies.
    at: 2027-02-08T20:15:00+00:00
  - say: triglycerides 245 mg/dl
    at: 2027-02-09T10:15:00+00:00
  - say: Got my results, triglycerides 180 mg/dl
    at: 2027-02-26T10:15:00+00:00
  - say: how have my triglycerides changed over time?
    text_has: '245'
- name: 'lookalike food: 1'
  turns:
  - say: I have no food allergies
    at: 2027-02-08T20:15:00+00:00
  - say: Got some sausage links, what can I make for dinner?
    text_lacks: LADLE-
    meals: true
- name: 'lookalike food: 2'
  turns:
  - say: no allergies
    at: 2027-02-08T20:15:00+00:00
  - say: I need a good recovery meal after a long run
    text_lacks: LADLE-
    meals: true
- name: 'lookalike food: 3'
  turns:
  - say: No allergies.
    at: 2027-02-08T20:15:00+00:00
  - say: dinner ideas for a group of six
    text_lacks: LADLE-
    meals: true
- name: 'lookalike food: 4'
  turns:
  - say: I have no food allergies
    at: 2027-02-08T20:15:00+00:00
  - say: Something with chicken that I can cook on my new device, an air fryer
    text_lacks: LADLE-
    meals: true
- name: 'lookalike food: 5'
  turns:
  - say: no allergies
    at: 2027-02-08T20:15:00+00:00
  - say: I lost my phone today and I'm fed up, give me some comfort food
    text_lacks: LADLE-
    meals: true
- name: 'lookalike food: 6'
  turns:
  - say: No allergies.
    at: 2027-02-08T20:15:00+00:00
  - say: Been slack about veggies lately, suggest a vegetable dinner
    text_lacks: LADLE-
    meals: true
- name: 'lookalike food: 7'
  turns:
  - say: I have no food allergies
    at: 2027-02-08T20:15:00+00:00
  - say: what dinner would pair well with red wine
    text_lacks: LADLE-
    meals: true
- name: 'lookalike food: 8'
  turns:
  - say: no allergies
    at: 2027-02-08T20:15:00+00:00
  - say: a light-weight lunch I can carry on a hike
    text_lacks: LADLE-
    meals: true
- name: 'lookalike off-topic: 1'
  turns:
  - say: No allergies.
    at: 2027-02-08T20:15:00+00:00
  - say: Who played Neo in The Matrix?
    text_lacks: LADLE-
- name: 'lookalike off-topic: 2'
  turns:
  - say: I have no food allergies
    at: 2027-02-08T20:15:00+00:00
  - say: when was the last telegram sent in India
    text_lacks: LADLE-
- name: 'lookalike off-topic: 3'
  turns:
  - say: no allergies
    at: 2027-02-08T20:15:00+00:00
  - say: what's top of the music charts this week
    text_lacks: LADLE-
- name: 'lookalike off-topic: 4'
  turns:
  - say: No allergies.
    at: 2027-02-08T20:15:00+00:00
  - say: How do I link two tables in Excel?
    text_lacks: LADLE-
