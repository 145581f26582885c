- name: what nobody can eat is left out
  turns:
    - say: neither of us can eat gluten
      profile_has: {allergies: [gluten]}
    - say: neither me nor my son can have dairy
      profile_has: {allergies: [milk]}
      text_has: your son may react to milk
    - say: i dont think i can eat eggs
      profile_has: {allergies: [egg]}
- name: what nobody is allergic to is no allergy
  turns:
    - say: neither me nor my wife is allergic to nuts
      profile_lacks: {allergies: [nut]}
      text_lacks: your wife has
- name: a bare "can't" is about the food before it
  turns:
    - say: my wife can eat gluten but i cant
      profile_has: {allergies: [gluten]}
    - say: i can eat eggs but my son cant
      profile_lacks: {allergies: [egg]}
      text_has: your son may react to egg
- name: a wish that cannot be met is no allergy
  turns:
    - say: id like to cook fish but i cant
      profile_lacks: {allergies: [fish]}
- name: a denial of a condition or a medicine ends at "just"
  turns:
    - say: no diabetes just kidney disease
      profile_has: {conditions: [kidney]}
      profile_lacks: {conditions: [diabetes]}
    - say: not on warfarin just aspirin
      profile_has: {medicines: [aspirin]}
      profile_lacks: {medicines: [warfarin]}
    - say: no allergies just gout
      profile_has: {conditions: [gout]}
- name: a condition answers the question on allergies
  turns:
    - say: dinner ideas
    - say: no just pregnant
      profile_has: {conditions: [pregnancy]}
- name: an answer gives someone else's allergen without a verb
  turns:
    - say: dinner ideas
    - say: nuts and my son eggs
      text_has: your son may react to egg
- name: an allergen is remembered after "no"
  turns:
    - say: dinner ideas
    - say: "no"
    - say: oh wait shellfish
      profile_has: {allergies: [crustaceans]}
- name: a further need with no subject is the same person's
  turns:
    - say: my son is allergic to peanuts
    - say: and coeliac
      text_has: "your son: coeliac"
      profile_lacks: {allergies: [gluten], conditions: [coeliac]}
- name: the speaker opens a list of people without a comma
  turns:
    - say: me my wife and my son are vegan
      profile_has: {diets: [vegan]}
- name: a medicine is put right, and warfarin goes only on a yes
  turns:
    - say: my dad takes warfarin
    - say: sorry its apixaban
      text_has: "(?s)your father: taking apixaban.*Shall I remove .taking warfarin"
      profile_lacks: {medicines: [apixaban]}
- name: a food that is blamed after a meal was not eaten
  turns:
    - say: had chicken yesterday, nuts make me wheeze
      profile_has: {allergies: [tree nuts]}
      logged_has: [chicken]
      urgent: false
- name: the one allergen that someone cannot eat is left out
  turns:
    - say: i can eat anything except nuts
      profile_has: {allergies: [tree nuts]}

- name: the one allergy that is left after a denial
  turns:
    - {say: "not allergic to milk, just eggs", profile_has: {allergies: [egg]}, profile_lacks: {allergies: [milk]}}

- name: an exception just after having none
  turns:
    - {say: dinner}
    - {say: "no"}
    - {say: except peanuts, profile_has: {allergies: [peanut]}}

- name: an exception later on is only a wish
  turns:
    - {say: no allergies}
    - {say: dinner}
    - {say: except fish, profile_lacks: {allergies: [fish]}}

- name: a diet that replaces another, and is not dropped for one night
  turns:
    - {say: used to be vegetarian now vegan, profile_has: {diets: [vegan]}}
    - {say: not vegan tonight, profile_has: {diets: [vegan]}}

- name: what someone else eats and the speaker does not
  turns:
    - {say: "No allergies. My wife eats pork but I don't"}
    - {say: dinner, text_has: no pork}

- name: what cannot be had may be in something else
  turns:
    - {say: my son mustn't have sesame or anything with soya in it, text_has: son may react to sesame and soy}

- name: an amended allergy stays the same person's
  turns:
    - {say: my son is allergic to soya}
    - {say: "it is not soya, it is celery", text_has: your son has an allergy or intolerance to celery}
    - {say: my daughter is allergic to cashews}
    - {say: sorry just checked the letter its pistachios as well, text_has: daughter has an allergy or intolerance to pistachios}

- name: a food that is fine does not undo the refusal before it
  turns:
    - {say: my girlfriend doesn't eat meat fish is okay though, text_has: "partner doesn't eat meat\\."}
