noted: "Noted: {facts}."
plural_allergy: "{who} have an allergy or intolerance to {things}"
singular_allergy: "{who} has an allergy or intolerance to {things}"
plural_suspect: "{who} may react to {things}"
singular_suspect: "{who} may react to {things}"
plural_never: "{who} don't eat {things}"
singular_never: "{who} doesn't eat {things}"
plural_dislike: "{who} dislike {things}"
singular_dislike: "{who} dislikes {things}"
plural_like: "{who} like {things}"
singular_like: "{who} likes {things}"
plural_lean: "{who} prefer {things}"
singular_lean: "{who} prefers {things}"
plural_diet: "{whose} diet is {things}"
singular_diet: "{whose} diet is {things}"
plural_rule: for {who}, always {things}
singular_rule: for {who}, always {things}

family: Along with {food}, I'll leave out everything with {families}, as a precaution.
unknown_food: I don't know “{food}”, so I can only look for that name in a recipe and can't tell where it hides.
not_a_food: I only track allergies to food, so I haven't stored one to {thing}.
stays: "{fact} still holds, until you ask me to forget it."
no_allergies: "Noted: you have no allergies yourself."
no_allergies_for: "Noted: no allergies for {who}."
not_allergic: "Noted: no allergy to {food}."
allowed: "Good: I'm not leaving out {food}."
still_out: "{food} will still be left out, because of {facts}."

whose: I last noted something for {names}, and can't tell what you mean to change. Tell me again, as in “my son is allergic to egg”.
forgotten: I've removed {facts}.
dropped: I've dropped “{asks}”.
diet_holds: I have a {diet} diet stored, and I don't set that aside for a while. To drop it, say “forget {diet}”.
diet_may_go: If that diet has ended, say “forget {diet}”.
diet_unused: Fine, meals needn't be {diet}.
nothing_about: I had nothing stored about {food}.
nothing_to_forget: I had nothing like that stored.

away: I'm not counting {names} today.
present: I'm counting {names} today.
which_diner: Who is away, {names}? Until you say, I'm counting both.
moved_out: From now on I'll count {names} only on days when you mention them.
moved_in: From now on I'll count {names} unless you say otherwise.
named: "Noted: your {relation} is {name}."
