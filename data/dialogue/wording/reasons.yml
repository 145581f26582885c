as_asked: "As you asked: {asks}."
listed: "By its listed ingredients: {asks}."
method: "By its title and steps: {asks}."
limit_less: "{figure}, within your limit of {bound}."
in_time: Within your {bound}.
level: "{ask}, as you asked."
limit_more: "{figure}, which meets your {bound}."
critique_less: "{figure}, down from {bound}."
critique_more: "{figure}, up from {bound}."
leans: "{ask}, at {figure}."
made_with: Made with {foods}.
liked_food: Made with {foods}, which suits {fact}.
liked: It suits {fact}.
as_wished: "{wish}, as you wished."
plain: "{difficulty} to make: {figures}."
effort: "{difficulty} to make."

traded: "Trade-off: {what}."
traded_figure: "Trade-off: {ours}, against {theirs} for {other}."
outside: it comes to {figure}, against {rule}
has: it has {foods}, against {rule}
lacks: it has no {what}
is_not: it isn't {what}
misses: it doesn't meet {rule}
unknown: I couldn't read {lines}, so I can't check it against {rule}
unmeasured: I don't know its {measure}, so I can't check it against {rule}
in_steps: "{food} in its steps"
unspoken: it isn't among the meals that I can offer this table
