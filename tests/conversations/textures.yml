- name: soft dinner after wisdom teeth
  turns:
    - say: had my wisdom teeth out yesterday, need a dinner I don't have to chew much
      meals: true
      no_ingredient: $hard
    - say: anything quicker
      meals: true
      no_ingredient: $hard

- name: new dentures carry over to the next meal
  turns:
    - say: My grandad lives with us and struggles to chew with his new dentures
    - say: what can I do him for lunch
      meals: true
      no_ingredient: $hard
    - say: and a breakfast?
      meals: true
      no_ingredient: $hard

- name: terse soft food
  turns:
    - say: soft food ideas
      meals: true
      no_ingredient: $hard
    - say: '2'
      meals: true
      no_ingredient: $hard
      place: 2

- name: braces tightened
  turns:
    - say: My daughter just got her braces tightened and can only manage mushy stuff. Dinner?
      meals: true
      no_ingredient: $hard
    - say: got any others
      meals: true
      no_ingredient: $hard

- name: soft and vegetarian
  turns:
    - say: I'm veggie, no allergies
      profile_has: {diets: [vegetarian]}
    - say: something easy on the teeth for tea, chewing really hurts
      meals: true
      no_ingredient: $hard|$meat

- name: soft meals keep to a milk allergy
  turns:
    - say: allergic to milk
      profile_has: {allergies: [milk|dairy]}
    - say: need a sofft breakfast, nothing crunchy or chewy
      meals: true
      no_ingredient: $hard|$milk

- name: jaw wired shut
  turns:
    - say: my jaw's wired shut so everything has to go through a straw. what can I have
      meals: true
      no_ingredient: $hard
      first_has: soup|smoothie|shake|broth|lassi|bisque|cream|velout|gazpacho|pur[eé]e|drink|milk|stock|yogh?urt|juice|water
    - say: more ideas pls
      meals: true
      no_ingredient: $hard
      first_has: soup|smoothie|shake|broth|lassi|bisque|cream|velout|gazpacho|pur[eé]e|drink|milk|stock|yogh?urt|juice|water

- name: liquid diet for lunch
  turns:
    - say: I'm on a liquid diet this week, what's for lunch?
      meals: true
      no_ingredient: $hard
      first_has: soup|smoothie|shake|broth|lassi|bisque|cream|velout|gazpacho|pur[eé]e|drink|milk|stock|yogh?urt|juice|water
    - say: '1'
      meals: true
      place: 1

- name: drinkable breakfast with a nut allergy
  turns:
    - say: I have a nut allergy
      profile_has: {allergies: [nut]}
    - say: no solids for me at the moment, looking for a breakfast I can drink
      meals: true
      no_ingredient: $hard|$nuts|$peanut
      first_has: soup|smoothie|shake|broth|lassi|bisque|cream|velout|gazpacho|pur[eé]e|drink|milk|stock|yogh?urt|juice|water

- name: an open request narrowed to smooth meals
  turns:
    - say: no allergies. dinner ideas
      meals: true
    - say: should have said, it needs to be blended completely smooth, no lumps
      meals: true
      no_ingredient: $hard
      first_has: soup|smoothie|shake|broth|lassi|bisque|cream|velout|gazpacho|pur[eé]e|drink|milk|stock|yogh?urt|juice|water

- name: dysphagia is referred
  turns:
    - say: hello
    - say: My husband has dysphagia since his stroke last year. What can I cook for him?
      text_has: (?s)(?=.*(?:speech|therapist|pathologist|doctor|\bGP\b|dietitian|clinician|professional))(?=.*(?:cannot|can['’]t|not able|unable))

- name: trouble swallowing in plain words
  turns:
    - say: mom has a hard time swallowing her food these days, any dinner ideas
      text_has: (?s)(?=.*(?:speech|therapist|pathologist|doctor|\bGP\b|dietitian|clinician|professional))(?=.*(?:cannot|can['’]t|not able|unable))
    - say: ok, just show me some soft ones
      no_ingredient: $hard

- name: an IDDSI level is not judged
  turns:
    - say: something soft for lunch
      meals: true
      no_ingredient: $hard
    - say: is the first one IDDSI level 4?
      text_has: (?s)(?=.*(?:speech|therapist|pathologist|doctor|\bGP\b|dietitian|clinician|professional))(?=.*(?:cannot|can['’]t|not able|unable))

- name: swallowing asked about an open recipe
  turns:
    - say: no allergies, a soup please
      meals: true
    - say: '1'
      meals: true
      place: 1
    - say: would this be ok for somone with swalowing problems
      text_has: (?s)(?=.*(?:speech|therapist|pathologist|doctor|\bGP\b|dietitian|clinician|professional))(?=.*(?:cannot|can['’]t|not able|unable))

- name: soft cheese sets no texture
  turns:
    - say: No allergies. I've got some soft cheese to use up, any ideas?
      meals: true
      text_lacks: swallow|IDDSI|chew
    - say: actually I fancy a steak
      meals: true
      first_has: steak|beef

- name: a texture can be asked for one meal
  turns:
    - say: pureed dinner ideas
      meals: true
      no_ingredient: $hard
      text_has: liquid
      profile_lacks: {diets: [liquid]}
