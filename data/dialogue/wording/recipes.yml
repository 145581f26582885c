serves: serves {servings}
source: "From {source}"
no_figures: I can't work out its nutrients until I can read every line and know how many it serves.
unscaled: It doesn't say how many it serves, so I haven't scaled it. Tell me, as in “it serves 4”.
per_serving: "A serving: {figures}."
scaled: The recipe was written for {servings}, so the pan size and cooking times may need to change.
withheld: "I'm holding back {title}: {why}."
how_many: For how many people? Say “for 6”, “double it” or “halve it”.
