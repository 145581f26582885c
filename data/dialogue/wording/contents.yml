ingredients: "{title}, for {servings}:"
only_listed: I go by the listed ingredients.
without_met: "{title} has no {what} among its listed ingredients."
without_broken_by: "{title} has {what}, in the {foods}."
without_broken: "{title} has {what}."
follows_met: "{title} is {what}, by its listed ingredients."
follows_broken_by: "{title} is not {what}, because of the {foods}."
follows_broken: "{title} is not {what}."

food_in: "{food} usually has {what}."
food_not_in: "{food} doesn't usually have {what}."
food_depends: "{food} may have {what}; it depends on the kind."
diet_depends: "{food} may or may not be {what}; it depends on the kind."
usual_allergens: Its usual allergens include {allergens}.
diet_in: "{food} is not usually {what}, because of {found}."
diet_not_in: "{food} usually has nothing that a {what} diet leaves out."
usually: "{food} is often made with {parts}."
no_known_allergens: I know of none of the main allergens in it.
varies: Recipes and brands differ, so check the label.
unknown: I don't know “{food}”.

serving: "A serving of {title}: {figures}."
helping: "{grams} g of {food}: {figures}. (USDA: {usda}.)"
helping_unweighed: "I don't know what that amount weighs. {grams} g of {food}: {figures}. (USDA: {usda}.)"
not_known: "{measure} not known"
salt: " ({grams:.1f} g salt)"
