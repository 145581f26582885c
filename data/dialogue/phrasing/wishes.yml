# Everyday words for a mood, which mean it only when food is being asked for or judged. They are no synonyms in the
# vocabulary, or "is it cold outside?" would be taken for talk of food. Each is a regular expression for whole words,
# and sees a clause in lower case without apostrophes. The first to match a word has it.

cosy:
  - (?:its|it is|im|i am|were|feeling|getting) (?:so |really |a bit )?(?:cold|freezing|raining|snowing)( outside| out)?
  - (?:cold|chilly|freezing|snowy|wet|winter|winters) (?:weather|outside|evening|morning|afternoon|day|night)
refreshing:
  - (?:its|it is) (?:so |really |too )?(?:hot|warm|boiling|baking|roasting|sweltering) (?:outside|out|today|here)
  - (?:hot|warm|summer|summers) (?:weather|evening|afternoon|day|night)
  - cool (?:me |us )?(?:down|off)
soothing:
  - (?<=a )(?:bad |head |stinking )?cold$
  - sore throat|under the weather|feeling poorly
  - (?:easy|light|kind) (?:on|to) (?:the|my|his|her) (?:stomach|tummy|gut)
fancy: ["first date|anniversary|valentines(?: day)?"]
indulgent: ["hungover|hangover|(?<=like a )takeaway"]
child-friendly: ["(?:kids|childrens) party"]
make-ahead: ["reheats?|in advance|(?<=make )ahead|(?:night|day) before"]
portable: ["(?:bring|take) (?:it )?to (?:school|work|the office)|finger food|pot ?luck|eat with (?:my|our|your) (?:hands|fingers)"]
fried food: ["(?<!air )(?:deep |pan |shallow )?(?:fried|frying|fry)|sauteed?"]
grilled food: ["(?:char)?grilled|grilling|broiled|barbecued?|bbq"]
roasted food: [roasted|roasting]
baked food: ["(?:oven )?baked|(?<=to )bake|(?<=can i )bake"]
steamed food: [steam|steamed|steaming]
boiled food: ["boiled|poach(?:ed|ing)?|(?:(?<=not )|(?<=without ))boiling"]
slow-cooked food: ["slow cook(?:ed)?|cook(?:ed|s)? slowly|braised?"]
cold food: ["(?<!the )(?<!this )(?<!being )(?<!feel )(?<!my )(?<!hot or )cold|chilled"]
warm food:
  - warm(?! (?:up|me|us|welcome|regards))|piping hot
  - hot(?= (?:meal|food|breakfast|lunch|dinner|supper|dessert|pudding))  # elsewhere it may mean chilli
