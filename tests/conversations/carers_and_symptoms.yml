# Whose a fact is, and symptoms in everyday words.

- name: a carer's results and medicines are the patient's
  turns:
    - say: my mum is 84 and has heart failure
    - {say: her kidneys arent great, text_has: kidney disease}
    - say: they sent her home on furosemide bisoprolol apixaban and entresto
      text_has: furosemide, bisoprolol, apixaban and sacubitril
    - {say: discharge letter says egfr 38 potassium 5.4, text_has: Your mother's results, labs: {potassium: null}}
    - say: nurse rang, potassium is now 4.8
      at: 2027-03-03T10:00:00+00:00
      text_has: Your mother's results
    - {say: they stopped the entresto, text_has: remove .*sacubitril.* your mother's}
    - {say: my ferritin is 9, labs: {ferritin: low}}
    - {say: potassium 4.1, labs: {potassium: normal}}

- name: whoever brings the results is not their owner
  turns:
    - {say: mum got my blood test it says ferritin 8, labs: {ferritin: low}}
    - {say: 'tsh 5.8, hb 13', labs: {tsh: high}}
    - say: thanks
    - {say: delete the tsh its my sisters, labs: {tsh: null, ferritin: low}}

- name: one of the guests is pregnant
  turns:
    - say: one guest is coeliac and one is pregnant
      profile_lacks: {conditions: [pregnan]}
      text_has: guest.*pregnancy

- name: an age is one person's
  turns:
    - {say: me my wife and our daughter Ivy whos 3, text_has: 'Ivy: 3 years', text_lacks: 'wife: 3 years'}

- name: a figure after a loss is a weight
  turns:
    - {say: 47 f 63kg 165, text_has: 165 cm}
    - {say: 'lost 3kg, im 60 now', at: 2027-03-20T10:00:00+00:00, text_has: 60 kg, text_lacks: 60 years}

- name: a misspelt condition is not the food that is nearly spelt so
  turns:
    - {say: im on dialisis, profile_has: {conditions: [dialysis]}}
    - {say: i missed dialysis today, urgent: false, text_has: ring the dialysis unit today}
    - {say: my heart is doing funny beats, urgent: true}

- name: a fever is urgent on chemotherapy
  turns:
    - say: i started chemo last week
    - {say: 'oven temp 105 for the meringue?', urgent: false}
    - {say: temp 38.4, urgent: true, meals: false}

- name: a symptom that no rule speaks to is still answered
  turns:
    - {say: 'i have a fever, what should i eat', urgent: false, text_has: Ring a doctor}
    - {say: my periods stopped, text_has: See your clinician soon}

- name: belly pain in everyday words
  turns:
    - {say: ive got really bad stomach pain and keep throwing up, urgent: true}

- name: asking whether a condition is over does not end it
  turns:
    - say: i have anaemia
    - {say: im not anaemic anymore am i, profile_has: {conditions: [anaemia]}}

- name: may I have it, in other words
  turns:
    - say: no allergies, im pregnant. dinner ideas
    - {say: is it okay to have sushi, text_has: 'No: sushi'}
    - {say: can I have brie now, text_has: 'No: brie'}
    - {say: 'rice is ok for me?', text_has: rules out rice}
