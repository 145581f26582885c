# How much chewing a dish needs. These are no IDDSI levels: see the soft and liquid diets.
soft texture: {}
liquid texture: {kinds: [soft texture]}
