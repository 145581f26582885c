conflict: No meal of mine meets {rules} together.
nothing_for: No meal of mine meets {rules}.
all_seen: You've seen every meal that fits.
no_better: I have nothing that beats that one on “{better}”.
no_better_within: Of the meals that meet {rules}, none beats that one on “{better}”.
ruled_out: "{food} is ruled out by {rule}."
usually: "{dish} is usually made with {foods}, which goes against {rule}."
heading: "You could:"
entry: "{text}: {meals}{example}"
example: ", such as {title}"
only_example: ", {title}"
choose: Send a number to accept one, or ask for something else.
none: I have nothing close to offer. Say “undo” to go back, or ask for something else.
stale: What you need has changed since I offered that, so I've looked again.
which: I offered {options}. Which number would you like?

limit_less: allow {new} instead of {old}
limit_more: accept {new} instead of {old}
widen: try any {new} dish instead of {old}
drop_food: do without {old}
drop_dish: try something close to {old} instead
drop_cuisine: look beyond {old} cooking
drop_meal: look beyond {old} dishes
allow: allow {food} this once
set_aside: set {diet} aside this once
see_again: go back to the meals already shown
unban: allow what you said “never again” to, just this once
