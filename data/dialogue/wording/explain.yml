why: "Why {title}:"
see_conflict: No recipe of mine meets all that you asked at once. Each number I offered changes as little as it can.
why_not_what: Which dish or food do you mean?
none: I have no recipe for {what}.
not: "{title} is out: {why}."
not_closest: "The closest I have is {title}, and it's out: {why}."
turned_down: You asked for something other than {title}.
fits: "{title} fits too ({figures}); others only ranked higher."
on_show: "{title} is on the list ({figures})."
open_it: Say “show the recipe” to cook it.
compare_what: Which two meals shall I compare?
compared: "{title}: {figures}. {allergens}"
verdict: "{title} wins on: {gains}."
alike: There is nothing between them on that.
