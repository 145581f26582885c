ingredients: |-
  {title}, for {servings}:
  {lines}
ingredients_of_all: |-
  {title}:
  {lines}
cannot_tell: "{title}: I can't tell, since I couldn't read {lines}."
only_listed: I go by the listed ingredients, and know nothing of brands or traces.
without_met: "{title}: no {what} among the listed ingredients."
without_broken_by: "{title} has {what}, in the {foods}."
without_broken: "{title} has {what}."
method_met: "{title}: not {what}, by its title and steps."
method_broken: "{title}: {what}, by its title and steps."
tool_met: "{title} needs no {what}."
tool_broken: "{title} uses the {what}."
tag_met: "{title}: I don't have it down as “{what}”."
tag_broken: "{title}: I have it down as “{what}”."
follows_met: "{title}: {what}, by the listed ingredients."
follows_broken_by: "{title}: not {what}, because of the {foods}."
follows_broken: "{title}: not {what}."

food_in: "{food} usually has {what}."
food_not_in: "{food} doesn't usually have {what}."
food_depends: "{food} may have {what}; it depends on the kind."
diet_depends: "{food} may or may not be {what}; it depends on the kind."
usual_allergens: "Usual allergens in {food}: {allergens}."
diet_in: "{food} is not usually {what}, because of {found}."
diet_not_in: "{food} usually has nothing that a {what} diet leaves out."
usually: "{food} is often made with {parts}."
no_known_allergens: I know of none of the main allergens in {food}.
varies: Recipes and brands differ, so check the label.
unknown: I don't know “{food}”.

serving: "A serving of {title}: {figures}."
figures: "{title}: {figures}."
total_cost: That is about {cost} for {servings}.
suits: "{title}: nothing listed goes against {rules}. {allergens}"
suits_not_all: "{title} is not for everyone you cook for: {why}. {allergens}"
suits_anyone: "{title}: you have told me of nothing that rules it out. {allergens}"
helping: "{grams:g} g of {food}: {figures}. ({table}: {description}.)"
helping_unweighed: "I don't know what that amount weighs. {grams:g} g of {food}: {figures}. ({table}: {description}.)"
purines: The purines are my own round figure, and count only those of meat, fish and yeast, which matter in gout.
not_known: "{measure} not known"
heat: "{level} ({figure})"
heat_0: mild
heat_1: a little spicy
heat_2: spicy
salt: " ({grams:.1f} g salt)"
