allergies: Do you have any food allergies or intolerances?
no_allergies: No allergies
allergen: Which foods cause the reaction?
suspicion: I'm treating {foods} as an allergy or intolerance until you tell me otherwise. Is that right?
removal: Shall I remove {facts}? Until you say yes, it still holds.
kept: I've kept {facts}.
deletion: This deletes your allergies, diets, tastes, ratings, health notes, the people you cook for, your own recipes, your plans, your diary and our whole chat, for good. Shall I?
discarding: Shall I delete {what}, for good?

narrow_meal: Is it for {answers}?
narrow_base: To narrow it down, would you like it {answers}?
narrow_cuisine: To narrow it down, do you fancy {answers}?
narrow_minutes: "How long have you got: {answers}?"
narrow_heat: Would you like it {answers}?
