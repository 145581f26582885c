# A diet rules out foods, forbids a pairing, keeps to recipes with one tag (`only`), or limits a serving.
# `note` is what a list of ingredients cannot settle.
# `but_with` names the diet that is meant by "vegetarian, but I eat fish".
# A diet is a conviction unless it says `negotiable`, in which case a repair may propose to set it aside.

vegetarian:
  also: [pure veg, pure vegetarian, veggo, lacto-ovo vegetarian, ovo-lacto vegetarian, meatless, shakahari]
  but_with: {fish: pescatarian, seafood: pescatarian}
  without: [meat, seafood, gelatine, animal rennet, insect]
lacto-vegetarian:
  also: [hindu vegetarian]
  without: [meat, seafood, gelatine, animal rennet, insect, egg]
ovo-vegetarian:
  without: [meat, seafood, gelatine, animal rennet, insect, dairy]
vegan:
  also: [plant-based]
  without: [animal product]
pescatarian:
  also: [pescetarian, pesco-vegetarian, pescie]
  without: [meat, gelatine, animal rennet]
halal:
  also: [muslim, zabiha]
  without: [pork, alcohol, blood, gelatine, animal rennet]
  note: buy halal-certified meat and stock
kosher:
  also: [kashrut]
  without: [pork, shellfish, scaleless fish, rabbit, blood, gelatine, animal rennet, insect]
  apart: [[meat, dairy], [meat, fish]]
  note: buy kosher-certified meat, cheese and wine
hindu:
  without: [beef]
jain:
  without: [meat, seafood, gelatine, animal rennet, insect, egg, honey, alcohol, root vegetable, allium, mushroom, yeast]
sattvic:
  also: [satvik, sattvik]
  without: [meat, seafood, gelatine, animal rennet, insect, egg, alcohol, allium, mushroom, caffeine]
gluten-free:
  also: [gf]
  without: [gluten]
dairy-free:
  also: [lactose-free, non-dairy]
  without: [dairy]
teetotal:
  also: [alcohol-free]
  without: [alcohol]
paleo:
  also: [palaeo]
  negotiable: true
  without: [grain, legume, peanut, soy, dairy, added sugar]
low-carb:
  also: [low carbohydrate, lchf, atkins, no carb, carb-free]
  negotiable: true
  at_most: {carbohydrate_g: 25}
keto:
  also: [ketogenic]
  negotiable: true
  at_most: {carbohydrate_g: 15}
low-fat:
  negotiable: true
  at_most: {fat_g: 12}
low-sodium:
  also: [low salt]
  negotiable: true
  at_most: {sodium_mg: 500}
low-sugar:
  also: [sugar-free]
  negotiable: true
  at_most: {sugars_g: 8}
high-protein:
  negotiable: true
  at_least: {protein_g: 25}
soft-food:
  only: soft texture
  note: &texture "note that I can't judge texture levels: if swallowing is a problem, ask a speech and language therapist first"
liquids-only:
  only: liquid texture
  note: *texture
