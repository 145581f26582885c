heading: "What I know:"
no_allergies: you have no allergies
away: "not counted today: {names}"
request: "just now you want: {asks}"
own: you have saved {things}
transcript: I also keep our chat. You can say “forget …”, “export my data” or “delete my data”.
empty: I have nothing about you but our chat. Tell me about allergies, diets and tastes, and I'll remember them.
exported: All of it comes with this reply, as JSON.
deleted: Done. I've deleted everything about you.
not_deleted: I've deleted nothing.

undone: Undone.
restored: "Back in place: {facts}."
unanswered: I no longer assume that you have no allergies.
nothing_to_undo: There is nothing to undo.

# One fact at a time
fact_allergy: allergy or intolerance to {thing}
fact_suspect: possible allergy to {thing}
fact_never: "never: {thing}"
fact_dislike: dislikes {thing}
fact_like: likes {thing}
fact_lean: prefers {thing}
fact_diet: "{thing}"
fact_rule: "{thing}"
fact_habit: "in every plan: {thing}"
fact_stock: "at home: {thing}"
