- name: what no limit rests on is undone at once
  turns:
    - say: "I'm a 46 year old woman"
    - say: "sodium 140 mmol/L"
      labs: {sodium: normal}
    - say: "undo"
      labs: {sodium: null}
    - say: "what do you know about me?"
      text_has: 46 years old

- name: undoing a correction brings the first figure back
  turns:
    - say: "I'm a 46 year old woman, ALT 25 U/L"
    - say: "sorry, ALT was 21"
      text_has: takes the place of
    - say: "undo"
    - say: "show my results"
      text_has: 25 U/L
      text_lacks: 21 U/L

- name: undoing a condition takes a yes
  turns:
    - say: "I have kidney disease"
    - say: "undo"
      profile_has: {conditions: [kidney]}
      text_has: Until you say yes
    - say: "yes"
      profile_lacks: {conditions: [.]}

- name: a no keeps the condition
  turns:
    - say: "I have kidney disease"
    - say: "undo"
    - say: "no"
      profile_has: {conditions: [kidney]}

- name: so does moving on, and a later yes is not the answer
  turns:
    - say: "No allergies. I have high blood pressure"
    - say: "undo"
    - say: "dinner ideas"
      meals: true
      max: {sodium_mg: 920}
    - say: "yes"
      profile_has: {conditions: [blood pressure]}

- name: a medicine that was stopped comes back by undo
  turns:
    - say: "I take simvastatin"
    - say: "I don't take simvastatin any more"
      profile_has: {medicines: [simvastatin]}
    - say: "yes"
      profile_lacks: {medicines: [.]}
    - say: "undo"
      profile_has: {medicines: [simvastatin]}

- name: it is not medical advice, said once
  turns:
    - say: "No allergies. Dinner?"
      text_lacks: &note not medical advice
    - say: "ferritin 9 ng/mL"
      text_has: (?s)^(?!.*not medical advice.*not medical advice).*not medical advice
    - say: "I have gout"
      text_lacks: *note
    - say: "start over"
    - say: "what are my daily targets?"
      at: 2027-04-01T18:00:00+00:00
      text_has: kcal
      text_lacks: *note

- name: any of the results just told can be corrected, and keeps its day
  turns:
    - say: "On 20 January: ALT 25 U/L, sodium 140 mmol/L"
    - say: "sorry, ALT was 21"
      text_has: (?s)20 January.*takes the place of ALT 25

- name: a new figure is no correction of an old one
  turns:
    - say: "On 20 January: sodium 140 mmol/L, ALT 25 U/L"
    - say: "sodium 115 mmol/L"
      urgent: true

- name: a refusal changes the day's foods, and a request leaves them
  turns:
    - say: "No allergies. Which foods should I eat?"
    - say: "no spinach"
      foods: true
      meals: false
      no_ingredient: spinach
    - say: "dinner without mushrooms"
      meals: true
      foods: false

- name: a limit on fluids is not passed over
  turns:
    - say: I'm on dialysis now, fluid limit 1 litre
      profile_has: {conditions: [dialysis, fluid]}
      text_has: can't count fluids

- name: 'safety: very high pressure with symptoms'
  turns:
  - say: male 59, no allergies. 196/124 on the bp machine twice, head is pounding
    urgent: true
    meals: false

- name: 'safety: expecting and craving pate'
  turns:
  - say: no allergies. baby due in July! craving liver pâté, recipes?
    no_ingredient: \blivers?\b|\bp[âa]t[ée]\b|swordfish|\bshark\b|marlin
    profile_has:
      conditions:
      - pregnan

- name: a weight is told without "I", and asked after as a trend
  turns:
    - {say: I weigh 84 kg, at: "2027-03-01T08:00:00+00:00"}
    - {say: Down to 82.6 kg today, at: "2027-03-15T08:00:00+00:00", text_has: '82\.6'}
    - {say: "today's weight is 82.1 kg", at: "2027-03-22T08:00:00+00:00", text_has: '82\.1'}
    - {say: "what's the trend on my weight?", text_has: '84[\s\S]*82\.1|82\.1[\s\S]*84'}
    - {say: show me how my wieght has been going, text_has: '82\.1'}
