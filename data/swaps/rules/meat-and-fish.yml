# Joints and whole cuts are the dish, unless they are cut up
- for: [steak, beef topside, rib of beef, sirloin joint, corned beef brisket, brisket, beef short rib, oxtail]
  role: main
  essential: true
  unless: &cut-up
    - step: 'cubes|cubed|diced|chunks|bite-size|strips|pieces|shred'
    - dish: [stir-fry, curry, skewer, taco, wrap, rice bowl]
  use: [{like: steak}, {food: lamb leg, tip: Go by how done it is rather than by the clock.}]
- for: [pork chop, pork loin, pork tenderloin, lamb chop, duck breast, veal]
  role: main
  essential: true
  unless: *cut-up
  use: [chicken breast, turkey breast, pork chop]
- for: [pork belly, pork rib, pork leg, lamb leg, lamb shank, veal shank, whole chicken, poussin, whole turkey, chicken wing, duck leg]
  role: main
  essential: true
  unless: *cut-up
- for: [meat]
  role: main
  essential: true
  when: [{dish: [roast, duck confit, steak tartare, carpaccio, kitfo]}]
- {for: [offal], role: main, essential: true}

- for: [minced meat]
  role: shaped
  essential: true
  when: [{method: '\b(shape|form|roll|mould|mold|press)\b[^.]*\b(balls?|meatballs|patt(y|ies)|burgers|loaf|logs|skewers?|sausages)'},
         {dish: [burger, meatloaf, kofta]}, {title: meatball}, {step: '^(mix|work|knead|combine)\b.*@'}]
  use: [&minces [beef mince, lamb mince, turkey mince, chicken mince, pork mince], vegetarian mince]
- for: [minced meat]
  role: minced
  use:
    - *minces
    - {food: cooked lentil, tip: They need only a few minutes in the pan.}
    - {food: chestnut mushroom, note: finely chopped, tip: Fry them until their liquid has gone.}
    - {food: firm tofu, note: crumbled}

- for: [poultry]
  role: main
  essential: true
  when:
    - {dish: [roast]}
    - {step: 'stuff|butterfl|carve|in one piece'}
    - {being: [bone-in chicken thigh, chicken drumstick, chicken leg], lacks: [stew, curry, soup, pilaf, biryani]}
  use: [bone-in chicken thigh, chicken drumstick, turkey breast]
- for: [poultry]
  role: shredded
  when: &shredded [{step: '\b(shred|pull)\b[^,]*@|@.*\bshred\b'}, {dish: [pulled pork, carnitas, ropa vieja]}]
  use:
    - &white-meats [chicken thigh, chicken breast, turkey breast]
    - &jackfruit {food: young jackfruit, ratio: 0.8, note: drained, tip: It needs only 25 minutes of cooking.}
    - &torn {food: oyster mushroom, ratio: 0.8, note: torn into large pieces, tip: Brown them well; they are done in about 10 minutes.}
- for: [poultry]
  role: stewed
  when: &stewed [{dish: [stew, curry, soup, dal, pilaf, biryani, pie], lacks: [noodle, breadcrumb]}]
  unless: [{step: '\b(grill|thread|dredge)\b|a side|each side'}]
  use:
    - *white-meats
    - &chickpeas {food: chickpea, ratio: 0.7, tip: 'They are cooked already, so they need only 15 minutes in the pot.'}
    - &tofu {food: firm tofu, ratio: 0.9, note: pressed dry and cut into pieces, tip: It needs only to brown and heat through.}
    - &mushrooms {food: chestnut mushroom, note: halved, tip: 'Brown them well; they need about 20 minutes, however long the recipe says.'}
    - &cauliflower {food: cauliflower, note: cut into florets, tip: It is done as soon as it is tender.}
- for: [poultry]
  role: pieces
  use:
    - *white-meats
    - *tofu
    - *torn
    - *cauliflower
- {for: [cooked beef mince], role: minced, use: [cooked lentil]}
- for: [cooked chicken, cooked turkey, cooked beef, cooked pork, cooked lamb, sliced turkey, sliced roast beef]
  role: filling
  use: [cooked chicken, cooked turkey, {food: chickpea, ratio: 0.8}, smoked tofu]
- for: [meat]
  role: shredded
  when: *shredded
  use:
    - &braising
      - {food: stewing beef, tip: Cook it until it is tender.}
      - {food: lamb shoulder, tip: Cook it until it is tender.}
    - &thighs {food: chicken thigh, tip: They need about 40 minutes at most.}
    - *jackfruit
    - *torn
- for: [meat]
  role: stewed
  when: *stewed
  unless: [{dish: [skewer, stir-fry]}]
  use: &stewing [*braising, *thighs, *mushrooms, *chickpeas]
- for: [stewing beef, pork shoulder, lamb shoulder, lamb neck, mutton, goat]
  role: stewed
  unless: [{dish: [skewer, stir-fry, roast]}, {step: thinly|strips}, *shredded]
  use: *stewing
- for: [meat]
  role: pieces
  use: [chicken thigh, rump steak, *tofu, *torn, *cauliflower]

# Cured meats and sausages
- {for: [cooked bacon], role: cured, use: [{food: turkey bacon, ratio: 2, note: &crisp fried until crisp and crumbled}, {food: vegan bacon, note: *crisp}, crispy onion]}
- for: [bacon, turkey bacon, vegetarian bacon]
  role: cured
  use: [bacon, turkey bacon, smoked tofu, vegan bacon, {food: chestnut mushroom, note: sliced, tip: Fry them hard until crisp.}]
- {for: [ham, processed meat], role: cured, use: [ham, sliced turkey, smoked tofu, {food: roasted red pepper, note: sliced}]}
- {for: [gammon], role: cured, when: [{dish: [soup, stew], under: 0.25}], use: [{food: smoked tofu, ratio: 0.5, note: diced}]}
- {for: [gammon], role: main, essential: true}
- {for: [meatball], role: main, essential: true}
- for: &sausages [sausage, chicken sausage, turkey sausage, beef sausage, merguez, vegetarian sausage, vegan sausage]
  role: crumbled
  when: [{step: 'crumbl|\bground\b|bulk|casing|skins removed|break'}]
  use:
    - [{food: sausage, note: skinned}, {food: gluten-free sausage, note: skinned}]
    - [{food: beef mince, tip: &bland Season it well.}, {food: turkey mince, tip: *bland}]
    - {food: vegan sausage, note: crumbled}
    - {food: cooked lentil, tip: Season them well.}
- for: *sausages
  role: sausage
  use: [{food: sausage, each: true}, {food: gluten-free sausage, each: true}, {food: beef sausage, each: true},
        {food: turkey sausage, each: true}, {food: vegan sausage, each: true}]
- {for: [smoked sausage, chinese sausage], role: cured, use: [smoked sausage, chorizo, {food: vegan sausage, each: true}, smoked tofu]}
- for: [chorizo, pepperoni, salami, nduja]
  role: cured
  use: [chorizo, salami, smoked tofu, roasted red pepper, chestnut mushroom]
- {for: [gelatine], role: setting, use: [{food: agar, ratio: 0.4, tip: It must simmer for 2 minutes or it will not set.}]}
- {for: [agar], role: setting, use: [{food: gelatine, ratio: 2.5, tip: 'Soak it, melt it without boiling, and chill to set.'}]}

# Fish
- for: [fish]
  role: main
  essential: true
  when: &raw [{dish: [ceviche, sashimi, sushi]}, {title: 'poke|tartare|carpaccio|crudo|gravlax|tataki'}]
- for: [white fish]
  role: main
  essential: true
  when: [*raw, {step: 'whole|gutted|cavity'}]
  use: [{like: white fish}]
- {for: [white fish], role: fillets, use: [{like: white fish}, salmon], then: fish}
- {for: [salmon, trout, mackerel, tuna steak, swordfish], role: fillets, unless: *raw, use: [salmon, trout, mackerel, cod], then: fish}
- for: [fish]
  role: pieces
  essential: true
  when: [*stewed, *cut-up, {dish: [fish and chips, teriyaki]}]
  use: [cod, chicken breast, *tofu, *cauliflower]
- {for: [fish], role: main, essential: true, use: [cod, {food: chicken breast, tip: It takes about twice as long.}]}
- {for: [smoked haddock, salt cod, kipper], role: main, essential: true, use: [smoked haddock, cod]}
- for: [tuna, tinned tuna, tinned salmon, sardine, smoked mackerel, smoked trout, crab stick]
  role: flaked
  use: [tinned tuna, tinned salmon, sardine, {food: chickpea, note: roughly crushed}, cooked chicken]
- {for: [smoked salmon], role: cured, use: [smoked mackerel, roasted red pepper]}
- {for: [anchovy], role: seasoning, use: [{food: fish sauce, ratio: 0.7}, caper, {food: black olive, note: chopped}, {food: white miso, ratio: 0.7}]}
- {for: [fish roe, bonito flake, dried shrimp], role: seasoning}
- {for: [fish finger], role: main, essential: true}
- for: [prawn]
  role: pieces
  use: [{like: prawn}, {food: cod, note: cut into chunks, tip: 'Stir gently, or it will break up.'}, {food: chicken breast, note: cut into small pieces, tip: It takes a few minutes longer.}, *tofu, *torn]
- {for: [cooked prawn], role: pieces, unless: [{over: 0.35}], use: [crab, cooked chicken, {food: firm tofu, note: diced}, chickpea]}
- {for: [cooked prawn, crab, lobster, crayfish], role: flaked, essential: true, use: [cooked prawn, crab, tinned salmon, cooked chicken]}
- {for: &bivalves [mussel, clam, cockle, oyster], role: extra, when: [{with: {meat: 0.05, fish: 0.05}}], use: [mussel, clam, leave out]}
- {for: *bivalves, role: main, essential: true, use: [mussel, clam]}
- {for: [squid, scallop, octopus, cuttlefish], role: pieces, use: [king prawn, {food: cod, note: cut into chunks}, {food: king oyster mushroom, note: sliced}]}

# Plant proteins
- {for: [tofu, tempeh, seitan], role: stewed, when: *stewed, use: [firm tofu, chickpea, *mushrooms, paneer]}
- for: [tofu, tempeh, seitan]
  role: pieces
  use: [firm tofu, tempeh, *torn, paneer, *cauliflower]
- {for: [silken tofu], role: main, essential: true}
- {for: [soya mince], role: minced, use: [{food: cooked lentil, ratio: 3}]}
- {for: [vegetarian mince, mycoprotein], role: minced, unless: [{dish: [burger, meatloaf]}], use: [cooked lentil, {food: chestnut mushroom, note: finely chopped}]}
