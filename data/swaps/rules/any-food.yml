# What can simply be left out, once the food's own rule has nothing safe to offer.
- role: garnish
  when: [{step: '\b(scatter|garnish|sprinkle|top|serve|drizzle|finish|decorate|dust|eat)\b[^.]*@|optional|to serve|garnish', under: 0.1}]
  unless: [{being: [flour, yeast, pasta, rice, minced meat]}, {step: '\b(mix|whisk|beat|knead|blend)\b[^;]*@'}]
  use: [leave out]
- role: flavouring
  when:
    - being: [herb, spice, chilli, allium, condiment, pickle, olive, caper, alcohol, nut, seed, dried fruit, seaweed, citrus,
              processed meat, anchovy, dried shrimp, bonito flake, mustard, sauce, msg, hard cheese, coconut, coffee,
              milk powder, protein powder]
      under: 0.05
    - {being: [vegetable, fruit, tomato puree], under: 0.08}
  use: [leave out]
