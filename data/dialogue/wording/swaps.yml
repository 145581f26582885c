adapted: "Adapted from {title}:"
instead: "{new} instead of {old}"
left_out: no {old}
less: less {old}
suits: "{title} needs no swaps for {rules}, going by its listed ingredients."
suits_now: "With the swaps made so far, it meets {rules}, going by its listed ingredients."
to_what: What should I change in {title}? Name a diet, an allergy or an ingredient.
no_such_dish: I have no recipe for {dish}. Paste yours, and I'll adapt it.
others: "For {food} you could also use {others}. To switch, say “use {first} instead”."
repair: adapt {title}, with {swaps}

cannot: "I can't adapt {title}: {why}."
no_stand_in: I know of nothing that suits you to stand in for the {food}
only_in_steps: its steps use {food}, which its list leaves out; paste it again with a line for that, and I can swap it
essential: it wouldn't be the dish without the {food}
essential_dish: the dish itself goes against {rule}
too_many: so much would change that it would be another dish
not_understood: I couldn't read “{food}”, which could hold anything
out_of_reach: no swaps of mine bring it within {rule}
unsafe_choice: "your choice of {food} goes against {rule}"
unknown_choice: I don't know what is in {food}
absent: "{title} has no {food} among its listed ingredients."
not_in_recipe: it has no {food}
look_further: These need no changes.
ask_for_other: Tell me what you'd like instead.
for_what: What should the {food} stand in for in {title}? Say “use {food} instead of …”, or ask for “something with {food}”.
which_food: Which ingredient would you like to replace?

options: "Instead of {old}, you can use:"
leave_it_out: nothing, and just leave it out
none_known: I know of no good stand-in for {food}.
none_suits: Every stand-in that I know for {food} is ruled out for you.
verdict_yes: yes, {new} can stand in for {old}.
verdict_no: Not {new}, which goes against {rule}.
verdict_unusual: "{new} isn't a stand-in that I know for {old}."
