noted: "Noted: {facts}."
you_allergy: you have an allergy or intolerance to {things}
they_allergy: "{who} has an allergy or intolerance to {things}"
you_suspect: you may react to {things}
they_suspect: "{who} may react to {things}"
you_never: you don't eat {things}
they_never: "{who} doesn't eat {things}"
you_dislike: you dislike {things}
they_dislike: "{who} dislikes {things}"
you_like: you like {things}
they_like: "{who} likes {things}"
you_diet: your diet is {things}
they_diet: "{who}'s diet is {things}"
you_lean: you prefer {things}
they_lean: "{who} prefers {things}"
you_rule: for you, always {things}
they_rule: for {who}, always {things}

family: Along with {food}, I'll leave out everything with {families}, as a precaution.
unknown_food: I don't know “{food}”, so I can only look for that name in a recipe and can't tell where it hides.
not_a_food: I only track allergies to food, so I haven't stored one to {thing}.
stays: "{fact} still holds."
no_allergies: "Noted: no allergies."
no_allergies_for_them: "Noted: no allergies for them."
not_allergic: "Noted: no allergy to {food}."
allowed: "Good: I'm not leaving out {food}."
still_out: "{food} will still be left out, because of {facts}."

forgotten: I've removed {facts}.
dropped: I've dropped “{asks}”.
nothing_about: I had nothing stored about {food}.
nothing_to_forget: I had nothing like that stored.

away: I'm not counting {names} today.
present: I'm counting {names} today.
which_diner: Who is away, {names}? Until you say, I'm counting both.
