noted: "Noted, you have {stocks}."
use_by: use by {day}
today: today
tomorrow: tomorrow
already_off: I've left out the {foods}, as its date has passed.
used_up: I've taken {foods} off what you have.
left: That leaves {stock}.
how_much_left: I can't work out how much {food} that leaves, so it is still down as it was. Tell me what is left, or that it is used up.
not_there: I had no {foods} down for you, so nothing changes.
emptied: I've cleared the list of what you have.
full: I can keep track of {most} foods at most, so I've added none of those.
what: What do you have? Tell me as in “I have eggs, rice, and spinach that goes off tomorrow”.
empty: I don't know what you have at home. Tell me as in “I have eggs, rice, and spinach that goes off tomorrow”.
heading: "You have:"
lapsed: I've dropped {foods}, which will be gone or past its date by now.
nothing_uses: No meal that fits uses any of that, so these go by the rest.
to_buy: If your plan needs it, it is on the shopping list.
for_plan: I'll leave that off the shopping list.
uses: Uses your {foods}.
needs: You'd need {foods}.
spices: Check for {foods}.
needs_nothing: Nothing to buy.
known: "at home: {stocks}"
back: What you have at home is as it was.
ask_cook: what can I make with what I have?
