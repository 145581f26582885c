# How people talk of plans, the pantry, shopping and menus. A phrase has one alternative on each line.
#
#   (a|b)   a choice            [a]      optional           (a)* (a)+  repeated       !(a)  not followed by
#   <name>  a shorthand         {name= a}  a part that is read; `it` is the part meant, where the rest only shows that
#   START END  of the whole text
#   _       any word            ...      up to six words    ^ $        the start and end of a clause
#
# A word is a regular expression, and is compared in lower case, without apostrophes or "please". "The" is
# left out too, except after "got", "bought" and "no".
# These stand for what was recognised: N (a number), NTH, DAY, MEAL (MEALS is its plural alone), FOOD (or a dish or
# cuisine), DIET, MONEY (its sign or name), KCAL, WHO (someone else), OWN (one's own recipe), HEALTH and GUARDED (what
# may be an allergen).

shorthand:
  go: ^ (ok|okay|oh|and|so|now|just|also|actually|then|hey|hi|kindly|yes|right|lets|let us|maybe|pls|can (you|we|i)|could (you|we|i)|would you|will you|help me [to]|(i|we) (want|need|would like) [you] to|(id|wed) like [you] to|i wanna|time to)*
  i: i|we|im|were|ive|weve|id|wed
  plan: plans?|planner|(diet|food|meal|eating|MEAL) (chart|schedule|timetable|rota|program\w*)|(weekly|weeks) (menu|meals)|menu for [this] week
  my_plan: (my|this|that|whole|full|entire|current|weeks?|weekly|meal|diet|eating|food|MEAL)* <plan>
  meals: MEAL ([,] [and|or|/] [a] MEAL)*
  eats: meals?|food|eating|menus?|MEAL|cooking|recipes|dishes
  at: on|for|at|in|over|during|of
  # As in "tuesdays one", where it counts nothing
  its_meal: 1 !(!($|<at> (<eats>|_ $)|to|with|is|was|looks?|sounds?|has|out|off|instead|again|too|as well|i|we|its|DAY|WEEKDAY))
  # The meal of some day, as it is pointed at
  that_meal: "[(1|meals?|dish|thing|recipe|FOOD) <at>] <when> [meals?|dish|thing]"
  dropping: |
    skip|skipping|drop|remove|cancel|delete|scrap|scratch|get rid of|ditch|lose|axe|nix|forget [about]|clear|(dont|do not|wont) need
    (bin|sack|knock|cross|strike|take) off|bin|(chuck|cross|take|leave|cut|miss) out
  when: |
    DAY [<at>] <meals> !([<at>] DAY $)
    <meals> [<at>] DAY
    DAY [<at>] <meals>
    DAY
  whens: <when> ([,] [and] [again] [<at>] <when>)*
  span: N [full|whole|more] (days?|weeks?|nights)|weeks?|fortnights?|months?|few days
  # How long a plan is to be. Only what is counted is seldom said of anything else.
  counted: |
    !(in|within|every|past|NTH|is|keeps?) (_|,|.|START) (N|few|couple of) [!(a|per|each|every) _] (days?|dyas|nights|evenings|weeks?|wks?) !(ago|old|off|HEALTH|<a_week>)
    (next|coming|all) N [_] MEALS|MEALS x N|<several> [_] MEALS|DAY (to|till|until|til|through) DAY|DAY DAY|(weeks?|wk|fortnight|month) (of|worth)|(DAY of|weeks) <eats>|(meals|menu|MEALS) [for] DAY (and|,) DAY|MEALS and MEALS for DAY|DAY (meal|MEAL) <plan>
  horizon: |
    <counted>|(this|next|my|whole|full|coming|another|for|for a|NTH) (weeks?|wk|fortnight|month) !(ago|old|off)|weekly
    (till|until|til|thru) [payday] DAY|^ DAY meals|(whole|full) day|all [my] meals
  many_meals: MEALS|meals|menus?|diet|KCAL|(my|need) food|food (for|this|next)|feed (me|us|N)|weeks food|what (to|(do|should|can) (i|we)) (cook|eat)
  a_week: (a|per|each|every|this|/|in a|in|for|during) week|weekly
  a_day: (a|per|/|in a) day|daily|DAY
  most: at most|no more than|not more than|max|maximum [of]|up to|only|just|tops|or less|or fewer|limit|under|within|below|less than
  least: at least|atleast|minimum [of]|min|or more|no less than
  about: about|around|roughly|approx|approximately|~|of|at|on|to|for|is|:|with|<most>|<least>
  several: 4|5|6|7|8|9|\d\d
  th: th|st|nd|rd
  month: jan\w*|feb\w*|mar|march|apr\w*|may|june?|july?|aug|august|sept?|september|oct|october|nov|november|dec|december
  home: pantry|larder|fridge|freezer|cupboards?|inventory|stock|stocks|supplies|kitchen
  at_home: (in|from|inside) [my] [store] <home>|at home|in house|on hand|to hand|in stock
  foods: (the|some|all|my|of|a|an|last of|rest of|N|tinned|fresh|frozen)* FOOD ([,] [and] (some|my|a|an|N)* FOOD)*
  part: (N [_]|half [a _]|a [_]|an|some|a bit|most) [of] [my|those] FOOD
  which: ^ (whats|what is|which is|which [MEAL|meal|dish|1] is)
  superlative: quickest|fastest|slowest|longest|cheapest|dearest|priciest|(most|least) expensive
  list: (shopping|shoping|showing|grocery|groceries|supermarket|market|shop|buying) list|shoppinglist
  show: show [me|us]|see|view|open|display|list|check|read [me|out]|bring up|pull up|remind me [of]|tell me|look at|send [me]|wheres|where is|whats|what is|what was|recap
  spoils: |
    (goes|go|going|will go|is going|are going|will be|about to go|turns?) (off|bad|out of date)
    expir\w+|(use|used|eat|sell) by|best before|(good|fine|ok|keeps?|lasts?|fresh) (for|till|until|til|to)
    (needs?|has|have|must|should|gotta|got) [to] [be] (using|used|eating|eaten|cooking|use|go) [up]|date is
  bad: expired|spoil(ed|t)|rotten|rotting|rancid|mou?ld(y|ed)?|out of date|gone (off|bad)
  went_bad: |
    [is|are|was|were|has|have|had] [all|already|just] (<bad>|(went|gone|turned) (off|bad|sour|mou?ldy?|out of date))
    (smells?|smelled|smelt) [a bit] (off|rotten)|[is|are] past (its|their) (date|use by|best)
  spoilt: |
    FOOD [<at_home>] (that|which|thats) <went_bad> [yesterday|last week] [and FOOD from last (week|month)]
    <foods> [<at_home>] <went_bad>|FOOD [,] (but|and) (it|its|they|theyre) <went_bad>
    (expired|spoil(ed|t)|rotten|rancid|mou?ldy?|out of date) FOOD
  swap: swap|switch|exchange|flip|trade|swop|interchange
  other: another|different|something else|anything else|other|alternatives?|new|something different
  what: |
    [no] (FOOD|DIET) [free|based] ([or|/] (FOOD|DIET))*
  times: |
    (once|twice|thrice) [or (twice|N times)]
    N [(or|to) N] (times?|x)
    x2|x3|x4|x N
  again: leftovers?|left overs?|rest|remainder|reheat\w*|other half|whats left|(have|eat) (it|that) again|same again
  bulk: batch cook\w*|(big|double|large) (batch|pot)|batch|double|extra|(make|cook) enough|N (portions|servings)|bulk|meal prep
  past: had !(enough)|ate|made|cooked|tried|was !(hoping|wondering|thinking)|were not|did|went|loved|liked|enjoyed|hated|stars?|yesterday
  vegs: FOOD|DIET
  appliance: kettle|microwave|hob|stove|oven|grill|air fryer|slow cooker|pressure cooker
  absent: (at|on) a [_] (conference|trip|course|festival|retreat|sleepover|residential)|away|gone|on nights|travell?ing|on holiday|on vacation|out of town|not (here|around|about)|(wont|will not) be (here|around|about)
  for_now: (for|this|all|for this|for rest of [this]) week
  trying: (go|going|do|doing|eat|eating|try|trying|stay|be|im|were|keep it|make it) [all|fully] DIET
  shop: shops?|shopping|store|supermarket|market|cart|trolley|basket|tesco|aldi|lidl|walmart|costco
  unavailable: |
    (couldnt|could not|cant|cannot|didnt) find [any] <foods>|(couldnt|cant) get [any] <foods>|<foods> (was|were|is|are) (sold out|out of stock)
    (they|<shop>) ((is|are|was|were|had|has|have) [sold|run] out of|had no|(didnt|doesnt) have [any]) <foods>
  # What is only needed has to begin with a food, or "I need to know what to buy" would go on the list
  adding: <go> [<i>] [also|still] (add|(need|needs|(dont|do not) forget|(out|run out) of) [to (buy|get)] !(!(<foods>)))
  looking_up: |
    ^ (do|will) (i|we) need [any] {what= <foods>} $|^ how (much|many) {what= FOOD} [do (i|we) need] $|^ (whats|what is|what are) {what= FOOD} for $
    ^ (is|are) [there] [any] {what= <foods>} on (it|there|[my] list) $
  struck: <go> (remove|take off|cross off|scratch) {what= (!(actually|too|as well|from|off) _)+}
  striking: (take|cross|knock|scratch) off <foods>|(take|cross|knock) <foods> off|(remove|delete|scratch|[<i>] (dont|do not) need) [any] <foods>
  all_of_it: (everything|it|all|them|things|my|whole|week|<plan>|meals|MEALS)+
  put_off: |
    (push|shift|move|bump|slide|put|delay|postpone) <all_of_it> [back|on|along|out] [by] (a|{count= N}) (days?|{weeks= weeks?}) !(earlier|sooner|forward) [later|back]
  brought_forward: |
    (bring|pull|move|shift) <all_of_it> [forward|up] [by] (a|{count= N}) (days?|{weeks= weeks?}) [earlier|sooner|forward]
  moved: |
    (push|shift|move|postpone) (everything|it all|[my] [whole] week|<my_plan>) [back] (to|till|until) (DAY|{week= next week})
  # The end of what is said, where an excuse may run on from it
  said_so: $|!(!(<i>|its|cos|coz|because|as|since|actually|after all|any ?more|now))
  shop_for_a_week: "{it= what (should|shall|do) (i|we) [need to] buy} [for] [this|next] week"
  # Of the planned meal at hand
  turning_it_down: |
    (<swap>|change|replace) (it|that|this) [1] [out] ((for|to|with) (something|anything|another|a|an)|$)
    (WHO|he|she|they) (wont|will not|will never) (eat|touch|like) (it|that|this) $|START (nah|no|hmm|,)* (what|how) about something
    START (ew+|ugh|yuck) [,] no END
  groceries: food|grocery|groceries|shopping
  sum: "[MONEY] N [MONEY] [<a_week>|a day] !(... (on|for) !(<groceries>|week|this|N|us) _)"
  missed: (never|didnt) (had|have|make|made|cook|cooked|get to) {one= <when>} ... (have|do|make|cook) it [on] {other= <when>}
  off_putting: "<when> [is|looks?|sounds?] [a bit|so|really|pretty] {it= rank|vile|minging|naff|rubbish|nasty|sad|weird|dull|boring|grim}"
  leaving: (off|going|flying) (to _|away)
  member: (me|myself|i)|[my|a] [{count= N}] [little|young|small|teenage|hungry|growing] (WHO|adults?|grown ups?)
  heads: people|persons|ppl|of us|adults|mouths|WHO
  fillers: (and|so|ok|is|was|what|whats|which|again|then|now|for|on|my|we|i|have|got|having|do|did|eat|it|meals?|menu|food|plan|planned|,|:)*

# One of these is in any talk of plans, unless the classifier takes it for that or the last reply was about the plan.
hints: '\b(?:plan|menu|chart|timetable|schedule|rota\b|week|wknd|fortnight|month|nights|whats for|measurements|\w*days?\b|mon\b|tue|wed|thu|fri\b|sat\b|sun\b|tomorrow|toni|every|each|daily|shop|grocer|list|buy|bought|tick|cross|check|got\b|have\b|ive\b|theres|picked|pantry|larder|fridge|freezer|cupboard|invent|stock|home|expir|spoil|rott|rancid|mou?ld|went|smell|past|off\b|used|dropped|broke|spil|finished|out\b|gone|left|threw|course|starter|party|calendar|print|export|download|csv|ics\b|ical|pdf|spreadsheet|excel|hemisphere|metric|imperial|measures|units|live|im in|am in|were in|heat ?wave|season|twice|skip|wks?\b|evening|dinners|lunches|suppers|teas|breakfasts|meals|yesterday|that lot|cart|trolley|find|snacks|bin\b|dinner back|again from|budget|spend|afford|payday)'

# What is passed over.
politeness: |
  (START|.) {it= ((hm+|um+|erm|ah|sorry|ok|okay|right|k) [,])+} !(END|.)
  [,] (if (you can|you could|you would|possible|thats (ok|okay|alright))|when you can|btw|by way|lol) $
  [but] [just] not every [single] (night|day|MEAL) [though|tho] $

# ---- Days. Each of the first is a regular expression for what was typed.
weekdays:
  - mon|mond?ays?|mondy|mnday
  - tues?|tu[eus]{1,3}days?|teusdays?
  - weds?|we[dn]{1,2}[end]{0,2}s?e?days?
  - thu|thurs?|th[ur]{1,2}s?days?
  - fri|fr?idays?|firday
  - sat|sat[uea]?r?days?
  - sun|sundays?
months: [jan, feb, mar, apr, may, jun, jul, aug, sep, oct, nov, dec]
days:
  yesterday: |
    {it= yesterdays?|last nights?} (MEAL|meals?|menu|plan|to)
    (what|whats) !(... (can|should|to|with)) ... {it= yesterdays?|last nights?} $
  past: last WEEKDAY|last weekend|since WEEKDAY|yesterdays?|last nights?
  dated: |
    [WEEKDAY] {day= N [<th>]|NTH} [of] {month= <month>} !(i|be|have)
    [WEEKDAY] {month= <month>} {day= N [<th>]|NTH} !(days?|people|KCAL)
    20\d\d to {month= N} to {day= N}
    (on|till|until|by|before|from|starting|expires) {it= {day= N <th>|NTH}} $
    (planned|scheduled|MEAL|meals|menu) for {it= {day= N th|NTH}} $
  place: |
    day {day= N} !(KCAL|times|people|meals?|FOOD|MEAL|g|MONEY)
    {day= NTH} day
    (for|just|only) {it= (first|NTH) {count= N} days}
  week: |
    (for|in|away|just|only) {it= {week= NTH} week|first week|week {week= N}} !(of)
  after_tomorrow: day after (tomorrows?|tomoz)
  tomorrow: (tomorrows?|tomoz|2 moro) [<its_meal>]
  today: (todays?|tonights?|tonite|2 nite|this evenings?) [<its_meal>]
  working: |
    [{every= every|each}] [next|this] (weekdays?|week days?|workdays?|work days|working days|work week|working week|midweek|mid week)
    {it= [{every= every|each}] {often= weeknights?|week nights|work nights|school nights|school days}}
    {often= during week}
  weekend: |
    [{every= every|each}] [next|this] (weekends?|wknd)
  named: |
    {it= WEEKDAY} ... {every= every week}
    {it= [{every= every|each}] [this coming|this|next] WEEKDAY [<its_meal>]} [{often= nights|evenings|mornings|is [always] FOOD night}|{owned= MEAL|meals?|menu|plan|food|recipe|FOOD !(free)|leftovers}]
  all: |
    {every= every|each} [single] day|{every= everyday}
    {it= {every= every|each}} (morning|night|evening|MEAL)
parts_of_day:
  breakfast: (DAY|in) {it= mornings?}
  lunch: DAY [at] {it= noon|midday|afternoons?}|packed lunches|lunchboxes
  dinner: (DAY|in) {it= nights?|evenings?|eve}
runs: |
  [from] DAY (to|till|until|til|through|thru|through to) DAY
  (START|!(DAY) (_|,|.)) {it= DAY DAY} !([and|,] DAY)
# The days of an absence, by its end or by its length.
until: |
  (<absent>|out|not (back|home|in)) {it= (till|until|til) {end= DAY}}
  (<absent>|<leaving>) {it= [[from|on] {start= DAY}] for (a|{count= N}) (days|nights|{weeks= weeks?})|[for] {rest= rest of [this] week}}
lists: |
  {it= DAY ([,] DAY)* and DAY} MEAL $
  ^ on {it= DAY ([,] DAY)* and DAY}
  DAY ([,] [and|or|/] [on] DAY !([<at>] (MEAL|FOOD|DIET|is|im|were|i|we|leftovers?)))+
excepting: |
  [{among= DAY}] [,] (except|apart from|other than|aside from|but not|excluding|without (stuff|things|food)) [for] [on] {but= DAY}
when: <when>|<meals>
habit: always|from now on|in future|going forward|every week|usually|as a rule|never|ever

# ---- Intents. The first that fits is taken: `says` and `also` must be found, `unless` not, and `unless_beside`
# not in the clause of what it says. `chance` is the least that the classifier must give the intent, in any clause.
# `given` is one of:
#   planned      a plan is stored               planning     the last reply was about it
#   covered      it holds a day that is named   singled_out  the same, but "today" counts only while planning
#   current      it holds today                 unplanned    none is stored
#   habitual     "on Mondays", "every morning"  idle         the last reply was not about a plan
#   listing      the last reply was about a shopping list   composing  a menu is on show
#   opened       it was the recipe of a planned meal
# Another kind of plan, unless food is spoken of too.
elsewhere: |
  (phone|data|mobile|pension|savings|payment|business|lesson|floor|seating|travel|workout|training|exercise|study|revision|gym|running|marketing|project|insurance|birth|career|action|backup|game) (plans?|schedule|timetable)
  (plan|planning) ... (trip|holiday|vacation|wedding|route|journey|workouts?|lessons?|revision|study|career|retirement|budget for|itinerary|heist|funeral|meetings?|exercise|training|outfits?)
  plan b|no plans?|plans (changed|fell)|any plans|(start|settings|help|main|drop down) menu
  (whats|what is|hows) (weather|forecast)|on tv
  (meeting|appointment|dentist|(my|a|DAY|night) shift|flight|train|alarm|reminder|remind me to)
# A question that wants an answer changes no plan, unless it has plain words for a change.
wondering: START (so|and|ok|but|,)* (should|shouldnt|hows|how !(about)|why|which|does|did|is (that|this|there|DAY)|is it !(possible|ok|okay))
of_food: <eats>|FOOD|DIET|KCAL|eat|diet|groceries|cook
signals:
  - intent: export_plan
    given: always
    unless: my data|my recipes|my ratings|diary|results?
    says: |
      (export|download|print|printable|printout|email) [out|off|me|a|of|version|copy]* (<my_plan>|[my|this] week|[my] <list>)
      (<plan>|<list>|my week|my meals) ... (as|in|into|to|on) [a|an|my] [google|apple|phones?] (calendar|ics|ical|csv|spreadsheet|excel|pdf|html|file|outlook|sheets|paper)
      (<plan>|<list>) (printable|csv|pdf|ics)
      (csv|pdf|spreadsheet|ics|printout) (of|for) (<my_plan>|[my|this] week)
  - intent: export_plan
    given: planned
    unless: my data|my recipes|my ratings|results?|recipe
    says: |
      (add|put|send|export|sync|save|stick|get|import) [it|this|that|them|these|everything|meals|MEAL|all] (to|in|into|on|with|onto) [my|a] [google|apple|phones?] (calendar|cal|KCAL|outlook|ical)
      printable|printout|print friendly|ics|ical|ital|for fridge door|(stick|pin|put) [it] on fridge|csv|calendar file|html
      (as|in|into) [a|an] (spreadsheet|excel|pdf|calendar)
      <go> [a|an] (spreadsheet|excel|pdf|calendar) [file|version|sheet] $
  - intent: export_plan
    given: planning
    unless: my data|my recipes|my ratings
    says: send [it|this|that|list] to my phone|(print|export|download|email|share) [it|this|that] ([out|off] $|to me|with)|spreadsheet|excel|pdf|calendar|outlook|chart of
  - intent: change_plan
    given: planned
    says: <go> replan [it|everything|it all] $
  - intent: show_plan
    given: planned
    says: START <go> [<show>|see] (<my_plan>|[my] (this weeks|weeks) (menu|meals)|my (meals|menu|week)|whole week) [again] (END|.)
  - intent: show_plan
    given: planned
    says: <go> (show|send|list|tell) [me] (just|only) MEALS $
  - intent: request_plan
    given: planning
    says: START [ok] (what about|how about|and|now) next week END
  - intent: request_plan
    tentative: true
    unless: why|(weigh\w*|results?|HEALTH) ... same
    says: &same_again |
      same [<eats>|<plan>|thing] [again] as (last|this) (weeks?|time)|same [<eats>|<plan>|thing] [again] [for] next week
      (run|do|use|have) [that|my] (same|last) <plan> again
      (repeat|reuse|copy|rerun) (<my_plan>|[my] (last|this) weeks? [<eats>|<plan>])
      (do|have|use) (last|this) weeks? [<eats>|<plan>] again
  - intent: request_plan
    given: planned
    says: start (again|over|afresh) (from|on) DAY
  - intent: change_plan
    given: planned
    says: <put_off>|<brought_forward>|<moved>
  - intent: change_plan
    given: planned
    unless: &only_talk <past>|why|how|what|should|is it|ideas?|not|dont|<plan>|<eats>
    says: <trying> <for_now> $
  - intent: request_plan
    unless: *only_talk
    says: <trying> (<for_now>|[for] next week) $
  - intent: request_plan
    unless: why|did (i|you|we) plan|(whats|what is|show|see|view) <my_plan>|(to|in|on|from|into|off) <my_plan>|party|courses?|!(N) plan (to|on) (make|cook|have|eat|making|cooking|having|eating)
    says: |
      <go> (plan|replan) [out|me|us|for] (my|a|an|this|next|coming|some|just|only|all|whole|rest of|another)* (<span>|wk|from|starting|till|until|day|DAY|<eats>|N|DIET|FOOD|ahead|what|everything|something|it|$)
      (plan|organi\we|sort|sort out|map out|schedule|work out|line up) [out] [me|us] [out] [for] (my|a|this|next|coming|some|just|only|all|whole|rest of)* (<span>|day $|DAY|<eats> ... (<span>|DAY) !(DAY))
      plan [me|us] (my|a|some|just|only|all|N|_) [_] (<eats>|<span>)
      (a|an|new|another|fresh|need|want|make|create|build|generate|prepare|give me|get me) (N|days?|weeks?|weekly|daily|meal|diet|eating|food|MEAL|DIET|FOOD|KCAL|HEALTH|new|full|high|low|protein|carb|weight loss|cheap|healthy|simple|budget|quick|family|free|friendly|fortnights?|months?)* <plan>
      ^ (meal|diet) <plan> [,|:] N
      ^ (N|days?|weeks?|weekly|DIET|FOOD|KCAL|HEALTH|high|low|protein|carb|weight loss|cheap|healthy|budget|family|free|MEAL|veg)+ [meal|diet|eating|food] <plan>
      (meal|diet|eating|food|MEAL) (<plan>|planning) (for|of|with|under|at|from|starting) !(DAY $)
      <go> do rest of [this|my] week $
      (diet|food) chart|meal planning|weekly menu for|menu of [this|next] week|batch cook\w* <plan>
      (<span>|full day|whole day|a days?) [worth] (of|s) [_] [_] (<eats>)
      N days? [_] (menu|diet)
      (<eats>|eat|cook|feed (me|us)) (for|over) (a|this|next|whole|coming|rest of)* (N (days|weeks|nights)|fortnight|few days)
      (meals|menu|dinners|MEAL) for (a|this|next|whole|coming|entire|rest of)* week
      what (should|shall|can|do) (i|we) (eat|cook|have|make) [for MEAL] (this|next|all) week
  - intent: request_plan
    also: <eats>|KCAL|DIET|eat|cook|N FOOD
    unless: <past>|why|how|whats|(keeps?|lasts?|good|fresh|expires?|old|off|fasting|fasted|sick|ill|HEALTH) [,] [for|in] [a] [next] (N|few|week)|ago|been|since|havent|make (it|that)|extend|(sick|tired|bored) of|enough|ideas?
    says: |
      ^ [just|only] N [_] (days|weeks) $
      N (days?|weeks?) [_] [_] (<plan>|menu)
      (<eats>|eat|cook) ... for (a|this|next|whole|coming)* N (days|nights|weeks)
      MEALS ... (this|next|for) week
  - intent: request_plan
    says: N (days?|weeks?) [meal|diet|eating|food] <plan>
  - intent: request_plan
    given: unplanned
    says: ^ (meal|diet|eating) plan [for DAY] $|START (meal|diet) plan [pls] (WHO|my|im|no|DIET|HEALTH)|weekly menu|menu for (DAY (to|till) DAY|week)|<shop_for_a_week>
  - intent: change_plan
    given: planned
    tentative: true
    says: (remove|delete|drop|take|cancel|clear) ... (from|off|out of) <my_plan>
  - intent: delete_plan
    unless: (dont|do not|never) (delete|scrap|cancel|clear|remove)|instead
    says: |
      (delete|scrap|cancel|clear|remove|forget [about]|bin|wipe|erase|drop|ditch|discard|trash|abandon|reset|chuck|get rid of|throw (away|out)|stop|tear up) (<my_plan>|[all] [my] planned meals) [for (this|next) week|altogether|completely|entirely|now] $
      (dont|do not|no longer) (want|need) <my_plan> [any more|anymore] $
  - intent: delete_plan
    given: planning
    unless: instead|and (do|make|give|plan|start|try)
    says: <go> (delete|scrap|bin|discard|trash|cancel) (it|that|this|it all|whole thing|whole week) $
  - intent: shopping_list
    given: planned
    unless: <list> for (NTH|number N|(this|that) (recipe|1))
    says: |
      <list>|groceries $|groceries for
      (untick|uncheck|unmark|tick|ticked|check off|cross off|crossed off|strike|cross out) ... (FOOD|everything|all)
      (cross|check|mark) <foods> (off|out|as)
      (on|off|from|to) [my] list $
      (what|anything) ... (to|should i|must i|do i|i must|i should) (buy|purchase) !(for (NTH|it|that|this))
      (do|doing|get|getting|going|off to) [to] <shop> ... ((what|whats) ... (need|needed)|list $)
      what ... (need|get|goes|go) (from|at|in|into) [my] <shop>|(that|this) list
      (in|at|to) <shop> ... what (do|should) (i|we) (need|get)|^ [whats|what is] shopping (for|$)
      <unavailable>
      <go> [<i>] [have|just|already]* (got|bought) the <foods> [now|already|too] $
      how much (is|will) [my] (shop|shopping)
      (done|did|finished) [with|my|all] shopping|shoppings? [is] done
      (got|bought) (everything|it all|the lot)
  - intent: shopping_list
    given: planning
    unless: <at_home>|<spoils>|till|until|what can|N
    says: |
      <go> [<i>] [have|just|already|also]* (got|bought|picked up|grabbed|found) <foods> [now|already|too] $
      (didnt|did not|havent) (get|got|buy|bought) FOOD|what ... (pick up|havent (i|we) got)
      take <foods> off ($|[,] [<i>] [already] (have|got))
      FOOD [is|are|,] (done|bought|in [my] (basket|trolley|cart))|(still|also) need FOOD|need to (buy|get) FOOD
      <go> [show [me]|give me|make [me]|send [me]|write] [my|a] list ([again] $|in|for)|(done|got|bought) : <foods>|whats left $|what do i [still] need [to get] $
  - intent: shopping_list
    given: listing
    unless: DAY|MEAL|<my_plan>|<at_home>|<past>|recipes?|ideas?|something|GUARDED|HEALTH|DIET|WHO|allerg\w+|data|my !(list|<list>)
    says: |
      (<go> add !(more|less|... (days?|weeks?|<heads>)) (_|,)+|<adding> <foods>)|<go> <striking>|<struck>|<go> put <foods> on $|<looking_up>|(got|have) (most|some|half) of (that|it|those)
      ^ (how much|whats) (is|does|will)* (it|that|total|damage) [all] [cost|be|come to] [now] $|(what|whats) ... (left|needed|still to get)
  - intent: shopping_list
    unless: <list> for (NTH|number|(this|that) (recipe|1)|FOOD)|add|put|chuck|needs|text|swap|change
    says: <list>
  - intent: shopping_list
    given: composing
    says: how much (is|does|will|would) (it|that|this|menu|everything) [all] [cost|be|come to] $|total cost
  - intent: explain_plan
    given: planned
    says: (why|whyd|whys|explain|how come|reasons?|reasoning|justify) ... (<plan>|planned|this week)
  - intent: explain_plan
    given: covered
    says: (why|y|whyd|whys|explain|how come|reasons?|reasoning|justify|what made you|so good about) ... DAY
  - intent: explain_plan
    given: planning
    says: <go> (why|how come) [this|that|these|those] [meals?|1|dish|MEAL] $|<go> why (is there|so much|so many) FOOD|<go> (why|reason for) FOOD $
  - intent: request_menu
    unless: DAY DAY|DAY to DAY|N days|(whats|what is) on menu|(off|on) menu|restaurant|golf|university|online
    says: |
      N (course|courses|courser) !(of)|(several|multi|multiple) courses?|courses that
      (a|an|compose|create|build|design|make|suggest|another|party|tasting|set|christmas|full|FOOD|DIET) [MEAL] menu
      ^ menu (with|around|using|featuring|for N|from|based)
      MEAL [,] [and] [a] main [,] [and] [a] FOOD
      MEAL and [a] main|main and [a] FOOD that|MEAL (and|to) FOOD (go|to go|that go) with
  - intent: cook_from_pantry
    unless: (add|put|remove|take|delete) ... (to|in|from|out of) [my] <home>|^ (whats|what is) in [my] <home> $ !(and)|<i> (have|got) FOOD|FOOD (,|and) FOOD
    says: |
      (with|w|from|using|use|use up|out of|based on|on|for) [only|just] (what|whatever|stuff|things|food|ingredients) [that|thats] (<i> [already|have]* (have|got|own)|is <at_home>|<at_home>|is [about to] <spoils>|<spoils>)
      (with|from|using|use|use up|out of|based on) (whats|whatevers) [already] (<at_home>|left|there|here|<spoils>|in $)
      (make|cook|eat|meals?|MEAL|recipes?|ideas|something|anything|use|use up) ... (with|from|using|out of|based on|use|up) my (pantry|larder|inventory|stock|fridge|ingredients|supplies)
      (with|from|using|out of) (that lot|all that|all this)|(something|anything|MEAL) (from|out of) (fridge|cupboards?)
      (cook|MEAL|meals?) from pantry|use [up] my pantry
      without [going] (shopping|to shops?|buying anything)
  - intent: cook_from_pantry
    tentative: true
    says: (<spoils> [on|by|in] (DAY|N days)|my pantry) (_|.|,)* (what (can|could|should|shall|do|to) [i|we] (make|cook|do|eat|have)|ideas|suggest\w*)
  - intent: show_pantry
    unless: (make|cook) with
    says: |
      <show> [left|still] [in|on] [my] (pantry|larder|inventory|fridge|freezer|cupboards?) [list|contents] $
      ^ [my] (pantry|inventory) [list|contents] $ !(: _|, _)
      what [food|ingredients|else] (do|have) (i|we) [still] (have|got) [left|again] (<at_home>|in $|$)
      (whats|what is|what|anything|which FOOD) [is] [about to] <spoils> [soon|first|next|DAY|this week] $
      (do|have) (i|we) [still] (have|got) [any] <foods> (left|<at_home>)
      how (much|many) FOOD (do|have) (i|we) (have|got)
      when (does|do|will) [my] FOOD <spoils>|what (should|do) (i|we) use [up] (first|NTH)
  - intent: state_pantry
    says: (clear|empty|reset|wipe|delete|forget) [out] [everything in|whats in] [my] [whole] (pantry|inventory|larder) $
  - intent: state_pantry
    tentative: true
    unless: what|whats|how|ideas?|suggest\w*|recipes?|make|cook|want|MEAL|help|something|anything|use (it|them|up|that)|to use|instead|which|can i
    says: |
      (fridge|freezer|cupboard) (has|contains|:)|already (have|got) FOOD
      pantry|inventory|larder|in stock|stocked up|restocked|box [is] (came|arrived|coming|comes) with
      (<spoils>|till|until|til) [on|by|before|in] [another|a] (DAY|N [more] days|week|soon|next week)
      ^ [<i>] [have|just|also]* (bought|picked up|(been|went) shopping|did [a|my] [big] shop)
      (used|dropped|broke|spilt|spilled) [up] [about|another] <part>
      used up|used [all|last of] FOOD|finished [off|all] FOOD|FOOD [is|are] [all] (finished|gone|used up)|(threw|thrown|chucked) [FOOD] (out|away)|binned|in bin $
      N ... FOOD ... <at_home>
      START [also|and|oh and] [leftover|some] <foods> <at_home> END|START [<i>] used <foods> END
      (<i> (have|got)|theres|there (is|are)) ... FOOD ... <at_home>
  - intent: state_pantry
    tentative: true
    unless: what|whats|how|why|ideas?|suggest\w*|recipes?|make|cook|want|MEAL|something|anything|instead|can (i|we)|^ (is|are|does|will)|safe|ok|okay|eat|ate|drank|had|sick|ill|likes?|loves?|hates?|dislikes?|avoid|never|HEALTH|GUARDED
    says: <spoilt>
  - intent: change_plan
    given: planned
    unless: <past>|(do i need|should i)
    says: |
      (<swap>|move|shift|push|change|replace|redo|reroll|regenerate|shuffle|keep|lock [in]|pin|unpin|unlock|skip) [out|my] [FOOD] [<at>] <when> !(i|im|we|were)
      <go> (<dropping>) [my] <that_meal> <said_so>
      (<swap>|change|replace|redo|reroll|shuffle) [all] [my] MEALS|DAY ... (move|shift|push) it to DAY
      (redo|reroll|regenerate|shuffle|reshuffle|change|update|adjust|extend|shorten|tweak|rework) (<my_plan>|[my|whole|this] week)
      (redo|replan|change|replace) (everything|it all) [,] (except|apart from|but not) [for|on] DAY
      make (<my_plan>|[my|whole|this] week|<when> something)
      <go> (add|include) MEALS (too|as well) $
      (take out|remove|drop|cut out) all [my] MEALS $|(dont|do not) want MEAL on any day|put <meals> back $
      (put|add|pin|schedule|slot|pencil|stick|save) [in] (it|that|this|OWN|NTH|number N|N) [1] [in|down] ((to|in|into|on) <my_plan>|[<at>|to] <when>)
  - intent: change_plan
    given: planned
    tentative: true
    says: <absent> (for (a|N) (days|weeks?)|[for] rest of [this] week)|<missed>
  - intent: change_plan
    given: covered
    unless: <past>
    says: |
      (<other>) [1|meals?|option|recipe|dish|idea] [<at>] <when>
      (dont|do not|not) [really] (fancy|like|want|feel like|keen on|feeling|happy with|a fan of) ... DAY
      (eating|eat|going|dining|MEAL) out|takeaway|restaurant|<off_putting>
      <go> (<i>|ill|well|he|she|hes|shes|hell|shell) [am|are|is|will|be]* <absent> [<at>|from] DAY
  - intent: change_plan
    given: planning
    says: |
      <go> (start|begin) [it|<my_plan>] [on|from] DAY [instead] $|<go> (add|include) DAY [too|as well] $|<go> only (till|until|til|up to) DAY $
      (keep|lock|pin|leave) (it|that|this) [1] [in] [,] [and|but] (redo|change|replace|reroll|shuffle|swap)
  - intent: change_plan
    given: planning
    says: &accepting |
      ^ (ok|okay|good|great|fine|perfect|lets|just|,|.|yes|yeah|yep|thats|that|this|it|is|its|all|looks?|sounds?|seems|really|very|<plan>|ill|i will|i|well|for me|to me|thanks)* {it= (keep|save|take|go with|stick with|love|like|happy with) (it|that|this|<my_plan>) [as it is|as is]|(looks?|sounds?|seems) [really|very] (good|great|fine|lovely|perfect)|(that|it) (works|will do)|thatll do} [,] [thanks|then|for me|to me] END
  - intent: change_plan
    given: opened
    unless: DAY|GUARDED|HEALTH|allerg\w+|<past>
    says: <turning_it_down>|(keep|lock in) (it|that|this) [1] $
  - intent: show_plan
    unless: (make|cook|suggest|give|find) (me|us|something) !(recipe|steps|method|ingredients|DAY)|ideas?|should|could|can i (make|cook|eat|have)
    given: covered
    says: |
      what (we|i) (eating|having|cooking) ... DAY|^ DAY [MEAL] recipe $
      (whats|what is|what was) (for|on|my|planned|down|scheduled|in store) ... DAY
      (whats|what is|what was|show [me]|see|view|open|remind me|tell me|how long|what do (i|we) need|defrost) ... DAY
      (START|.) <fillers> [MEAL <fillers>] DAY <fillers> [MEAL <fillers>] END
      what (am|are|do|have|will|shall) (i|we) [be|meant to be|supposed to be] (eating|having|cooking|making|eat|have|got|cook) ... DAY
      (recipe|steps|method|ingredients|instructions|totals|KCAL|nutrition|macros|how (much|many) _) ... DAY
      how (do i|to) (make|cook) DAY
      ^ DAY (menu|meals|plan) $|DAY [,] (whats|what is|what) ... (MEAL|eating|having)
  - intent: show_plan
    given: current
    unless: DAY|FOOD|DIET|something|quick|cheap
    says: |
      (whats|what is|what (are we|am i) having|what have (i|we) got) (for|4) MEAL $|START (what do i eat now|whats cooking) END
      what (im|were|am i|are we) (cooking|eating|having|making) $
  - intent: show_plan
    given: planned
    says: <which> <superlative> (MEAL|meal|dish|1) [is] (in <my_plan>|this week) $
  - intent: show_plan
    given: planning
    says: <which> <superlative> [MEAL|meal|dish|1] $|^ how (much|many) _ ... (a|per) day $|^ how much (is|will) (that|it) (lot|all) [cost|be] $
  - intent: show_plan
    given: planned
    says: &seeking |
      ^ (is there|are there|any) [still] [any] {what= <foods> (or <foods>)*} [left|still] in <my_plan> $
      ^ does <my_plan> [still] (have|contain|include) [any] {what= <foods> (or <foods>)*} [in it] $
  - intent: show_plan
    given: planned
    unless: with|without|something|HEALTH
    says: |
      ^ (is|does|will|are) (<my_plan>|there ... <my_plan>) !(be) _|enough ... <my_plan>
      (whats|what is|what have you|anything) planned|planned meals|^ (whats|what is) left [for] this week $
      which day (has|is) (most|least|highest|lowest)
      (when|(which|what) (day|night)) (is|are|am|do) ... FOOD
      (<show>|can i see) [my|this|whole|next] week $
      (how much|how many|cost|total|nutrition|KCAL) ... <my_plan>
  - intent: show_plan
    says: |
      <show> [on|in] <my_plan> [again|for (DAY|this week|week)|DAY] $
      ^ my [meal|diet] <plan> $|do i have a [meal] plan
  - intent: show_plan
    given: planning
    unless: FOOD|DIET
    says: (START|.|,) <go> [what about|how about|and] [on] <whens> (END|.)|<go> (show [me]|see) ((it|that) again|lot|it all|everything|whole thing) $|<go> how much (is|does|will) (it|that) [all] [cost|be] [now] $
  - &any_length
    intent: request_plan
    given: idle
    says: <horizon>
    also: <many_meals>
    unless: party|courses?|ideas?|avoid|those days|(fasting|fasted|HEALTH|keeps?|lasts?|NTH) (for|,) N|without food|<spoils>|(a|1) [_] [_] !(MEALS) (MEAL|meal|recipe) $|<i> (eat|have) FOOD <times>
    unless_beside: <past>|eaten|fasting|why|how|whats|been|since|havent|sick|ill|tired|bored|enough|extend|is it|do they|can i (eat|have)|stop|no more
  - {<<: *any_length, says: <counted>, also: <eats>|DIET|MONEY|for me}
  - {<<: *any_length, says: START (whole|full|a|1) week $, also: MONEY}
  - {<<: *any_length, says: <counted>, also: null, chance: 0.25}
  - intent: change_plan
    given: planned
    unless: <past>|how|why|what|whats
    says: <go> (put|add|include|work) ... (in|into|to) <my_plan> $
  - intent: change_plan
    given: habitual
    tentative: true
    unless: <past>|what|how|why|is it|should|ok to|safe|ideas?|recipes?|HEALTH|g|mg|KCAL|START (a|an|quick|easy|simple|good|healthy|cheap)+ DAY FOOD [MEAL] END
    says: DAY
  - intent: change_plan
    given: covered
    unless: <past>
    says: DAY (_|,)* (something else|another 1|something different)
  - intent: change_plan
    given: singled_out
    tentative: true
    unless: <past>|what !(else|about)|whats|how !(about)|why|is (it|there)|ideas?
    says: DAY
  - intent: change_plan
    tentative: true
    unless: <past>|how|why|should|ok to|safe|is it|can i|<i> (eat|have|usually|only)|HEALTH
    says: |
      (stop|no more|cancel|drop|forget|end|remove) (DAY FOOD|DAY DIET|FOOD [on] DAY !(MEAL)) $
      <vegs> ... <times> <a_week>
      (southern|northern) hemisphere
      <bulk> ... DAY ... <again> ... DAY
      <go> (use|switch to|i use|i prefer|i want) (metric|imperial|(us|american) (measures|units|measurements))
      ^ (im|i am|were|we are|i live|we live) in (australia|new zealand|nz|south africa|argentina) $
  - intent: change_plan
    tentative: true
    unless: what|whats|how|ideas?|something|anything|suggest\w*|recipes?|FOOD|MEAL|DAY|make|cook|eat|help
    says: &means |
      (^|my|a|tight|total|weekly|<groceries>) budget (is|of|:|about|around|only|just|for <groceries>)* <sum>|<sum> [<groceries>] budget
      (can|can only|to) (spend|afford) (is|about|around|only|just)* <sum>|<sum> [is] [all|what|most] (i|we) can (spend|afford)
      (^|got|have|only|just|about|around) (MONEY N|N MONEY) [left] [for <groceries>] (<a_week>|a day|for week|till payday|to last) [for <groceries>] $
      (forget|drop|remove|scrap) [about|my] budget
  - intent: change_plan
    given: planned
    tentative: true
    unless: <past>|how|why|what|whats|should
    says: <plan>|<a_week>|same MEAL|(stop|no more|cancel|drop|forget|end|remove) ... DAY
  - intent: change_plan
    given: planning
    tentative: true
    unless: <past>|how !(about)|why|what !(about)|whats|NTH|recipe|ideas?|something ... MEAL $
    says: _
  - intent: change_plan
    given: planning
    unless: <past>|how !(about)|why|what !(about)|whats|NTH|DAY|MEAL|<i> (hate|dont like|dislike|never|love|like)|GUARDED|allerg\w+|HEALTH|something|recipes?|ideas?
    says: |
      <i> [only|just] (have|got) [only|just|no] [a|an] <appliance>|<appliance> [is|has] (broke|broken)
      cheaper|quicker|faster|healthier|lighter|easier|simpler|milder|spicier|too (expensive|pricey|dear|much|many|heavy|spicy|slow)|over [my] budget
      <go> (less|more|fewer|lower|higher|no|without|nothing) !(thanks|thank|$|go back|undo|worries|problem|allerg\w+|options) _
      <go> make (it|them|that|everything|it all) _|<go> do it (without|with) FOOD|<go> DIET instead END
      <go> [its|it is|make it|we are|were|there are|theres] (for N [people] [, not N|not N]|N (people|of us)) [btw|now|actually] $|(dont|do not) like any|<go> [keep it] (<most>|<least>) N (min\w*|mg|g)
      <go> (get rid of|lose|drop|take out|[i] (dont|do not) want) [any] <foods> $
  - intent: change_plan
    given: planning
    says: (dont|do not) like (half|most|some) [of] (these|them|those|it) $|START [for|were|we are] [a] (family|WHO) of N END
  - {<<: *any_length, given: planning, chance: 0.2}
  - {<<: *any_length, given: planning, says: '^ N (days|weeks) (at|of|for)', also: null}
  - {<<: *any_length, given: planning, says: <counted>, also: <eats>, chance: 0.2}
  # Whatever else is said of one of its days, that day is a better answer than a search of all meals.
  - &of_that_day
    intent: show_plan
    given: singled_out
    unless: <past>|FOOD|DIET|WHO|HEALTH|GUARDED|allerg\w+|something|anything|ideas?|should|could|can|NTH
    says: DAY
    also: what|whats|how|hows|which|when|recipe|steps|read|show|^ is DAY
  - {<<: *of_that_day, intent: change_plan, also: null, chance: 0.08}

# ---- A new plan
head: |
  !(MEAL) [meal|diet|eating|food] (<plan>|planning|replan|chart|timetable|rota|program\w*) [out]
  organi\we|sort out|sort|map out|schedule|work out|line up|menu|meals|what (to|should i|do i) (eat|cook)
after_head: |
  (,|.|but|with|where|including|include|using|plus|because) !(MEAL (,|and|$))
  and !(MEAL|DAY)
  : !(MEAL)
meals: <meals>
only_times: |
  START (,|.|:|and|for|on|just|only|with|this week|DAY|MEAL)+ END
# The days in one, and its phrase. The first that is found counts.
lengths:
  - - 7
    - |
      [for|over] [next|coming] {count= N} [full|whole] (weeks?|wks?) !(pregnant|old|ago|HEALTH)
  - - 1
    - |
      [for|over] [next|coming] {count= N} [full|whole|more|extra|!(a|per|each|every) {kind= _}] (days?|dyas|nights|evenings) !(<a_week>|old|ago) [worth]
  - [2, "[for] [a|next] couple of days"]
  - [14, "[for] [a|this|next] (fortnights?|fortnightly)"]
  - [28, "[for] [a|this|next|1] (month|monthly) !(olds?)|(plan|for|next|a|this) {it= [N] months} !(olds?)|months (of|worth|<plan>|<eats>)"]
  - [3, "[for] [a|next] few days"]
  - - 1
    - |
      rest of [my|this] day|(plan|for) {it= [a|my] [full|whole|single] day} !(N)|(full|whole) day|a days? (of|worth|<eats>|plan)|daily (menu|plan)
      (plan|prep|me|us|need|want|just|only|next|coming|do|all|^) {it= {count= N}} [(DIET|FOOD free) and] [!(KCAL|MONEY|g|min\w*) _] [_] (MEALS|DAY) !(<a_day>|<a_week>)
      for {it= {count= N}} (work|packed|office|evening) MEALS
      MEALS {it= x {count= N}}
  - - 7
    - |
      (plan|for|my|this|another|whole|full|NTH|coming|entire|me|^|DIET|FOOD|(plan|for|me|us|do|want|need) a [_]) {it= weeks?|wk|weekly} [worth]
      {it= weeks?|weekly|wk} (of|worth|<plan>|<eats>|diet)
new_lengths: |
  ({more= add|extend [it|<my_plan>] by|another}) [another] [a|{count= N}] [more|extra] (days?|{weeks= weeks?}) $
  {count= N} {more= more|extra} (days?|{weeks= weeks?})
  (make|change|shorten|cut|extend) (it|that|<my_plan>) [down|back] [to|for] [just|only] [a|{count= N}] (days?|{weeks= weeks?})
  <go> [do] [only|just] {count= N} (days|{weeks= weeks}) [instead] $
added_day: (add|include|extend [it|<my_plan>] (to|till|until)) DAY [too|as well] $
last_day: (only|just) [<plan>] (till|until|til|up to) DAY $
same_again: *same_again
likewise: same (sort|kind) of (thing|stuff|meals)|similar|(like|as) (before|last time|this 1)|START [ok] {it= what about|how about|and|now} next week END
shifts: {1: <put_off>, -1: <brought_forward>}
moved: <moved>
with_list: <shop_for_a_week>|(and|with|plus|,) [then] [give me|do|make] [a|my] <list> [too|as well]
rest_of_week: rest of [this|my] week
next_week: |
  [for|starting|from] (next|nxt) (weeks?|wk)
starting: (starting|start|starts|beginning|begin|from|commencing) [it|<my_plan>|again|over|afresh] [on|from] DAY !(to|till|until)
ending: (till|until|til|through|thru|up to) [payday] DAY
energy: |
  (<about>|KCAL)* {figure= N [(to|and) N]} [{thousand= k}] (KCAL|{kj= kj}) [<most>] [{daily= <a_day>} !(MEAL)|{meal= (a|per|each|for|at|/) (meal|serving|portion|MEAL)|each|(MEAL|meals|recipes) !(plan)}]
  [{daily= daily}] KCAL (<about>|target|goal|limit)* {figure= N} [{daily= <a_day>}]
  (at|on|to|around|about|under|,|.|START|make (it|that)|put|try|do|say|ok|okay|fine) {figure= \d\d\d0} ({daily= <a_day>}|then|instead|$)
  (weeks?|days?|<plan>) {it= {figure= \d\d\d0}} $
budget: |
  (<about>|a|{total= total|budget|spend|spending}|my|keep it|costing|[{week= weekly}|{day= daily}] budget)* (MONEY {figure= N [to [MONEY] N]}|{figure= N [to N]} MONEY) [budget] [<most>] [{head= (a|per|/) (person|head)|each|pp}] [{day= <a_day>}|{week= <a_week>}|{total= [in] total|altogether|overall|all in}|{meal= (a|per|each|/|for) (meal|serving|portion|MEAL|plate)}] [<most>|budget] [{meal= MEALS}]
  [{week= weekly}|{day= daily}] {total= budgets?|spend|afford} (<about>)* {figure= N} ({day= <a_day>}|{week= <a_week>}|[in] total|now|between us|for (all|both) of us|$)
  {it= {figure= \d\d\d?} {week= <a_week>}} ... (spend|afford|budget)
  (get|keep|bring) (it|that|cost|total) (under|below|down to|to) {figure= \d\d|1\d\d|2\d\d} ({week= <a_week>}|$)
  {figure= \d\d\d?} {total= for lot|all in|[in] total} $|(^|on|under|for|with) {figure= \d\d|1\d\d|2\d\d} {week= <a_week>}
figures: |
  MONEY {figure= N}|{figure= N} (MONEY|KCAL)|(^|<about>|have|got) {figure= \d\d+} ($|<a_day>|<a_week>)
means: *means
at_most: <most>|none over|nothing over
lifts:
  budget: |
    (forget|drop|remove|scrap|ignore|lift|never mind|no|without [a]) [about|my] budget [limit]|(budget|cost|price|money) (doesnt matter|does not matter|is no object|isnt an issue)
  kcal: (forget|drop|remove|scrap|ignore|lift|never mind|no) [about|my] KCAL (limit|target|goal|$)
slimming: (for|to|so [that] i [can]) (weight loss|lose weight|fat loss|slim down|(get|be) (skinny|thin|thinner|slim)) [fast|faster|quick|quickly]|(weight loss|fat loss|slimming) !(is|surgery|$)
# All who eat a plan's meals, and each of them.
household: |
  (^|for|its|theres|just|feed|were|are) {it= (me|myself|N adults?) ([,] [and|plus] <member> !(is|are|hates?|likes?|loves?|wont|dont|doesnt|has|have|cant))+|[my] WHO (, <member>)* and (me|i|myself) ([,] and <member>)*} !(WHO|and [my|N] WHO|[<at>] DAY|is|are|am|dont|hate|like|love|have|both|will)
member: <member>
# At some meals. `all` is everyone who eats then, and `more` and `who` are those who join.
head_counts: |
  ({more= N} (more|extra) [<heads>]|{all= N} (people|persons|ppl|of us|adults)|{more= N} [{diet= DIET}] {who= WHO}|(were|well be|we will be|we are|make it|cooking for) {all= N}|{alone= (just|only) me}) [are|is] [coming|joining] [over|round|us] [eating] [<at>] {when= <when>}
  [{who= WHO} [are|is] [coming] [<at>]] {when= <when>} (,|:|so|is|its|it is|it will be|will be|therell be|there will be|there are|theres|were|well be|we will be|we have|weve got|make it|for)* ({more= N} (more|extra) [<heads>] $|{all= N} (people|persons|ppl|of us|adults)|{more= N} {who= WHO}|{alone= (just|only) me !([and|,] [my|N] WHO)|im (alone|on my own)}|(for|were|be) {all= N} $|{all= N} (in total|altogether|in all))
  [{diet= DIET}] {who= WHO} [(w|with|who) ...] (is|are|s|will|be)* (joins?|joining|coming|comes?|visiting|staying|eating with|over|round) [over|round|us|me] [<at>] {when= <when>}
# The one person whom a new plan is for.
for_whom: |
  (<plan>|<eats>|days?|weeks?|fortnight) [out] for [just|only] [my] {who= WHO|her|him} !((and|,|plus) [my] (WHO|me|i|myself)|too|as well|WHO)
  plan [out] [my] {who= WHO|her|his} [s] (<eats>|weeks?|next)
# Some of those who usually eat. `all_day` is more than dinner, and `back` takes an absence back.
# With `other` it is something else: a question, or a meal that nobody is at.
absences: |
  [{other= (me|i) and [my]|^ (is|are) [my]}] {who= WHO ((and|,) [my] WHO)*|he|she|hes|shes|hell|shell} (is|are|s|will|be)* ({back= back|(not|isnt|arent|no longer) (<absent>|out)}|{all_day= <absent>|(staying|stopping) (at|with) [my|their|his|her|a] _}|[eating] out|working [late]|(not|isnt|arent|wont be) (home|in|eating)|at (their|his|her|a) _) [<at>|from] {when= <when>}
  {fewer= N} (less|fewer) [<heads>] [<at>] {when= <when>}
  {when= <when>} [,|:] {fewer= N} (less|fewer) [<heads>] $
mealtimes:
  without_mealtimes: |
    {it= [<i>] (no|without|skip|skipping|drop|remove|lose|cut|cut out|leave out|take out|(dont|do not|never) (eat|do|need|want|have|plan|bother with|include)|no need for) [any|all [my]] <meals> [needed]} !([<at>] DAY|FOOD|with|over|under|longer|above)
    take <meals> (out|off)
    (<meals> <i>|<i>) (eat|have|get) [my] [<meals>] (at|in) (work|school|office|uni|university|college|canteen) !([<at>] DAY)
  mealtimes: |
    (just|only) [do|plan|need|want] <meals> !([<at>] DAY)
    <meals> only
  with_mealtimes: (add|include|including|with|plus) [a|some|in] <meals> [too|as well|back] ($|to <my_plan>)|put <meals> back
meals_a_day: |
  {count= N} [main|square] meals (<a_day>|$) [(and|plus|with) [a|N] {snacks= MEAL}] [<a_day>]
may_repeat: |
  [<i>] [dont mind|am happy with|happy with|happy to|can|fine with|ok with] [have|having|eat|eating] same (<meals>|meals?|thing [for <meals>]) [<a_day>|all week] [is|are] [fine|ok|okay]
  (repeats?|repeating|repeated|repetition) [<meals>|meals] (is|are) (fine|ok|okay|allowed)
  (<meals>|meals) can (repeat|be same) [<a_day>]
  (dont mind|happy to|fine to|ok to|can|allow) (repeats?|repeating) [<meals>|meals]
weather:
  hot: |
    [its|it is|theres] [a] (heat wave|heatwave|scorching|sweltering)|(hot|warm) (weather|spell)|{it= hot} week
    (its|it is|it will be|going to be|gonna be) [so|really|very|too] (hot|boiling|baking|roasting) [outside|out|here]
  cold: |
    [a] cold (snap|weather|spell)|{it= cold} week|wintry|freezing (outside|weather|week|cold)
    (its|it is|it will be|going to be|gonna be) [so|really|very] (cold|freezing|snowing|chilly) [outside|out|here]
southern:
  true: southern hemisphere|down under|(in|from) (australia|new zealand|nz|south africa|argentina|uruguay|sydney|melbourne|brisbane|auckland|wellington|cape town|johannesburg|buenos aires|tasmania|adelaide)
  false: northern hemisphere|(im|am|were|are|live) in (uk|us|usa|england|scotland|ireland|canada|europe|india|germany|london)
measures:
  us: |
    [in] (us|american|imperial|FOOD) (measures|units|measurements|cups)|[in] imperial|(in|to|use) (cups|ounces|MONEY and ounces|lbs|oz)
  metric: |
    [in] metric [measures|units|measurements]|(in|to|use) (grams|kilos)
# Everyday words for a diet or a mood, where they describe the meals of a plan.
qualities:
  soft-food: (^|!(no|not|nothing|too) _) {it= soft|softer|mushy} !(FOOD|boiled|drinks?|spot)
  soothing: (plain|plainer) !(FOOD)
  cosy: (traditional|old fashioned) !(FOOD)
  fancy: (a bit|it|DAY) {it= special}
  indulgent: a {it= treat}
  child-friendly: something {it= (that|my)* WHO (will|would) (eat|like)}
  make-ahead: (to|can|will|that|which) freeze|freezes? well|for freezer
refusal: (no|not|nothing) [too] _
# A regular expression for loose words that ask nothing of the meals.
no_wish: '(?:(?:(?:week.?|day|night|month|plan|meal|menu|tea|idea|thank)s?|no|not|rush|worries|preferences?|requirements?|restrictions?|worth|rest|planning|work|school|office|home|house|flat|good|nice|decent|proper|real|tasty|lovely|yummy|different|new|fresh|budget|money|shop|eating|cooking|sort(?:ed)?|together|ahead|total|whole|full|stuff|ones|ta|cheers|pls|plz|hiya) ?)+'
# Every plan does these.
idle: |
  {it= (just|only) me} and
  seasonal [FOOD|produce]|in season|rest [is|all|being] DIET|no repeats|[more|lots of|plenty of] variety|varied|<trying> {it= <for_now>} $

# ---- Rules for its meals
quotas: |
  [{most= <most>}|{least= <least>}|{fewer= (dont|do not) [really] want}] {what= <what>} [meals?|dishes|MEAL] [for MEAL] [to] [{most= <most>}|{least= <least>}] ({count= <times>}|[on] {count= N [(or|to) N]} (days?|nights?|meals?|MEAL)) [<a_week>] [{most= at most|max|maximum|tops|or less|only} $|{least= at least|minimum|or more} $]
  [{most= <most>}|{least= <least>}] {count= <times>|N [(or|to) N]|half} [<a_week>] [(days?|nights?|meals?|MEAL|portions?) [<a_week>] [of|with]|with] {what= <what>} [meals?|dishes|dish|days?|nights?|MEAL] [<a_week>] !([<at>] DAY) [{most= at most|max|maximum|tops} $]
# On a day of a plan, these foods are dishes.
as_dishes: {chilli: [chilli con carne, chilli sin carne]}
counts: {once: 1, twice: 2, thrice: 3, half: 3}
# One cooking for the days that follow.
prepping: |
  (meal prep\w*|prep) [my|all]* [<meals>] [<at>] {cooked= DAY} !([.] ... <again>) [for (all|my|work|weeks?|rest of|next|whole)* (<meals>|week)] $
stretching: |
  (make|stretch) {cooked= <when>} {it= (NTH|to NTH|over|do|do for|cover) {count= N} (days|nights)}
batches: |
  cook {cooked= <when>} {it= [,] [and] eat [it] [<at>] {again= <whens>}}
  {cooked= <when>} [.] ... {it= <again> ... [next day] {again= <whens>|<meals>} [next day]}
  {cooked= <when>} ... {it= <again> ... next day}
  <bulk> ... {cooked= <when>} !([.] ... <again>) {it= ... (for|to last|to NTH|to cover|and|covers?|eat|have) ... {again= <whens>}}
  <bulk> ... {cooked= <when>} $ !([.] ... <again>)
  {it= [DAY MEAL] (leftovers|left overs) [<at>|as] [next days?] {again= <whens>|<meals>} [next day]}
  {it= {again= <when>} [is|will be|:] (leftovers|left overs)} $
pots: |
  {count= N} (recipes|dishes) (to|that) (cover|last)|(they|them|MEALS) all [be] same|(just|only) {count= 1} (recipe|dish)
# What a shopping list is for.
looking_up: <looking_up>
list_of_it: (for|of) (it|that|this) [1|recipe|dish|meal] $
list_of_plan: (for|of) <my_plan> $|(for|of) [my|this|whole] week $|(plans|weeks|weekly) <list>
alternating: |
  cook (once|1 time) [,] [and] eat [it] [for] (twice|2 (days|nights|times))|[only] (cook\w*|leftovers) [only] (every (other|second|NTH|2) (days?|nights?)|N times|twice|N of them)|each (dish|meal|MEAL) (twice|for 2 (days|nights))
  batch cook\w* $
  (with|including|include|plus|(allow|allowing|plan|planning) for) [some|planned|lots of|plenty of] (leftovers|left overs) !(from|of|in|FOOD)
  ^ [and] [use|using] [some] (leftovers|left overs) [too|as well] $
leanings:
  less: (less|fewer|too (much|many)|not (so|as) (much|many)|cut (down|back) on) {what= FOOD} !([<at>] (DAY|MEAL))|(a lot|lots|loads) of {what= FOOD} in (this|it|here|<my_plan>) $
  more: (more|lots of|plenty of|loads of|not enough|mostly|mainly) {what= FOOD|DIET} !([<at>] (DAY|MEAL))
helpings:
  more: (bigger|larger) (portions|servings|helpings)|(portions|servings|helpings) (bigger|larger|are too small)
  less: smaller (portions|servings|helpings)|(portions|servings|helpings) (smaller|are too (big|large))
rushed: busy|rushed|late|no time|cant face|home at N|(dont|wont|do not) have [much] time|short (on|of) time|hectic
the_others: (redo|change|replace|reroll|regenerate|swap|shuffle|new) [all|of]* (others|rest|other (days|meals)|everything else)
portions: |
  [batch cook|cook|make] {count= N} (portions|servings) [of]
  batch cook\w*|[a] (big|double|large) (batch|pot) [of]|(cook|make) (double|extra)
exchange: |
  <missed>
  <swap> [around|round|over] {one= <when>} (and|with|w|for|to|/) {other= <when>} [MEAL|meals] [around|round|over]
  <swap> {one= MEAL} (and|with) {other= MEAL [<at>] DAY}
  (move|shift|push) [FOOD] [from|on] {one= <when>} [FOOD] to {other= <when>}
  {one= <when>} ... (move|shift|push) it to {other= <when>}
  (do|have|cook|make|eat) {one= DAY [MEAL|meal]} [on] {other= DAY [MEAL]} [instead] $
  ^ {one= DAY [MEAL|meal]} on {other= DAY [MEAL]} instead $
turning_it_down: <turning_it_down>
edits:
  accept: *accepting
  drop_rule: |
    {it= stop|no more|cancel|end|forget|drop|remove|scrap|get rid of|no longer|enough} [having|doing|with|about|my] (DAY <vegs>|<vegs> [on] DAY|<vegs> <times>|rule|<vegs> rule)
  unpin: |
    {it= unpin|unlock|unfix|release|(dont|do not|no need to) keep}
  eat_in: |
    {it= (not|no longer) (eating|going) out|(^|im|were|am|are|be) eating (in|at home)|(im|were|am|are|will be) (home|in|back) !(FOOD|a|an|mood)|staying (in|home)|cooking after all|plans fell through}
    <when> [is] {it= back (on|in)}|{it= put} <when> back $
    {it= cancel\w*} ... (restaurant|out)|(restaurant|out) ... {it= cancel\w*}
  pin: |
    {it= (keep|lock|pin|leave|(dont|do not) (change|touch)) (it|that|this) [1] [in]} $
    {it= keep|hold on to|lock [in]|pin|fix|leave|(dont|do not) (change|touch)} [{named= FOOD}] [<at>] <when> !(quick|cheap|light|simple|DIET|FOOD|under|free|empty|blank|out)
    <when> {it= stays|can stay|is a keeper}
    {it= put|add|pin|schedule|slot|pencil|stick|save|have|cook|make|do} [in] (it|that|this|OWN|NTH|number N|N) [1] [in|down] ((to|in|into|on) <my_plan>|[<at>|to] <when>)
    ^ (NTH|number N|that 1|this 1) [1] [<at>] <when>
  another: |
    {it= (redo|replan|reroll|regenerate|shuffle|reshuffle) {all= <my_plan>|it [all]|everything|[my|whole|this] week}} $
    {it= (scrap|bin|delete) (it|that|it all) and (start|try) {all= again|over}}
    <go> {it= {all= replan|reshuffle|shuffle|regenerate}} $
    {it= <swap>|change|alter|replace|redo|reroll|regenerate|shuffle|reshuffle|replan} [out|up|my|it|that|everything|it all|all [my]] [{named= FOOD}|1|meal|dish] ([<at>] <when>|<meals>|(for|to|with) (something|anything|another)|$)
    {it= (<other>) [1|meals?|option|recipe|dish|idea]} ([<at>] (<when>|MEAL)|$)
    {it= (dont|do not|not) [really] (fancy|like|liking|loving|into|a fan of|sure about|want|feel like|keen on|feeling|happy with)} [that|it|what youve _|meals?|1|dish|look of|sound of] [<at>] <when>
    {it= (dont|do not|not) [really] (fancy|feel like|keen on|feeling)}
    {it= try again|pick again|boring|dull|yuck|gross|grim|meh|awful|horrible|disgusting|sucks|what else|(isnt|is not|doesnt) [really] (my|for me|appeal|work|grab|great|good)|a no|no good|(dont|do not) like any [of (it|them)]}
    ^ (ugh|nah|no|hmm)* {it= not [that|this] [1|one]|hate} [<at>] <when> $|^ <when> [,] {it= no|nope|nah} END
    ((WHO|she|he|they) {it= hates?}|(WHO|she|he|they|i|we) {it= (wont|dont|doesnt) (eat|like|touch)}) <that_meal> $|<off_putting>
out: |
  (eating|eat|going|dining|dine|MEAL|im|were|am|are|be) out !(of)|^ out [<at>] (DAY|MEAL|a meal)|DAY [MEAL] out
  takeaway|takeout|take away|take out $|(out|from) [of] freezer|chippy|chip shop|mcdonalds|maccies|deliveroo|restaurant|(ordering|order) (in|FOOD)|nothing needed|MEAL with (WHO|mates)|leave <when> (free|empty|blank|out)|party|wedding|canteen|pub|date night
  (dont|do not|wont|shant) need (it|that|1|anything)|(work|office) do|(takes?|taking) (me|us) out
  (eating|eat|MEAL) at (work|school|office|[my|a] WHO)|not (cooking|home|in|eating (in|at home))|(wont|will not) be (home|in|cooking)
  (be|im|were|am|are) at (a|an) _|birthday do|getting (a|an) FOOD
  (no need|(dont|do not|wont) (need|have)) to cook|invited|(work|team|business|birthday) MEAL [<at>] DAY|MEAL is at (work|school|office)|(^|im|were|am|are|be) [round|over] at [_] WHO
  (no|<dropping>) [<at>|my] (MEAL [needed] [<at>] DAY|DAY MEAL)|no MEAL (needed|required)|take (DAY MEAL|MEAL <at> DAY) (off|out)
away: |
  (<i>|am|are|be|^|DAY) <absent>|out all day|(go|going|off) to [my] WHO|<leaving> DAY $|<i> (sort|feed|do) (myself|ourselves|my own)
  (nothing|no meals|no food|(dont|do not) plan|<dropping>) [1|meals?|anything] [for|on] DAY [meals?|dish] <said_so>|(take|knock|bin|leave|cross) DAY [meals?] (off|out)
  leave DAY (free|empty|blank|out)|DAY can go $

# ---- A plan that stands
meal_by_day: DAY (MEAL|meals?|was)|MEAL [on|from] DAY|(ate|cooked|made|loved|liked|hated|enjoyed|rate) DAY $
# The speller makes "ital" of iCal, and "cal" is taken for calories.
files:
  ics: calendar|KCAL|ics|ical|ital|outlook|diary
  csv: csv|spreadsheet|excel|sheets?|xlsx?|table
  html: print\w*|pdf|html|paper|page|hard copy|fridge|document|chart
seeking: *seeking
measuring: (how much|most|least|highest|lowest) [in] {what= FOOD}
# The meal of a plan that has the least or the most of a measure.
extremes:
  minutes: {less: quickest|fastest, more: slowest|longest}
  cost: {less: cheapest|least expensive, more: dearest|priciest|most expensive}
costing: how much (is|does|will|was) (it|that|this|<my_plan>)
in_full: recipes?|steps|method|instructions|ingredients|how (do i|to|do you) (make|cook)
ticks:
  unavailable: <unavailable>
  unticked: |
    (untick|uncheck|unmark|uncross) <foods>|put <foods> back|(didnt|did not|havent|forgot to) (get|got|buy|bought) <foods>
    <adding> !(<foods> (to|in) <home>) (!(but|got|have|bought) (_|,))+
    ((still|also) need|need to (buy|get)) <foods>|(add|put) <foods> (to|on)|(add|put) ... FOOD ... (to|on) [my] (list|<list>)|(but|except) [not|for] <foods>
  ticked: |
    <striking>
    (tick|ticked|check|cross|crossed|strike|mark|take|remove|delete|done|got|bought|picked up|grabbed|found|have) [off|out|:] <foods>
    <foods> [is|are|,] (done|bought|in [my] (basket|trolley|cart))
# Of which what is no food goes on the list in the person's own words.
extras: |
  (add|put) !(... (ingredients|everything|recipes?|stuff|things|items|back)) {what= ...} (to|on) [my] (list|<list>)
  <adding> !(... (ingredients|everything|recipes?|stuff|things|items|back|list)) {what= (!(too|as well|aswell|also|but|pls) (_|,))+}
struck: <struck>
ticks_all: (tick|check|cross|got|bought) [off] (everything|it all|all $|them all|the lot)|(done|did|finished) [with|my|all] shopping|shoppings? [is] done|(empty|clear) [my] <list>
visitor: my {it= WHO} (is|are|s|will|be)* (staying !(at|with [my|his|her|a] WHO)|visiting !([my|his|her|a] WHO)|coming to stay)
one_guest: |
  ^ {it= 1 [of (them|whom)]} (has|is|cant|cannot|doesnt|DIET)|^ {it= ones|1s} [a] (DIET|allergic|HEALTH)
# With a menu on show. Each of these words becomes COURSE.
course_names:
  starter: [starter, starters, appetiser, appetizer]
  main: [main, mains, entree]
  side: [side, sides]
  dessert: [dessert, desserts, pudding, pud, afters]
asks_of_a_course: |
  START (and|ok|so|,)* (what|whats|how|why|which|is|are|does|do|will|any|show|open|tell) !(about|you have|another|something)
  recipe|ingredients|<list>|COURSE (was|were)
opens_a_course: (recipe|method|steps|ingredients|how (do i|to|do you) (make|cook)|^ (show [me]|open|see)) [for|of|in] {it= COURSE}|{it= COURSE} recipe
same_menu: (back to|show [me]|see|whats|what was|remind me [of]) [my|that|whole|full] menu [again] $|^ menu again
# How many eat the menu
covers: |
  {more= N} (more|extra) [<heads>] (coming|joining|are|now|$)|(plus|add|another) {more= N} [more] (<heads>|$)
  (having|got|invited) {more= N} WHO (over|round|coming)
  {fewer= N} (less|fewer) [<heads>] (coming|now|$)|{fewer= N} [<heads>] [has|have] (cancell?ed|dropped out|pulled out|cant (come|make it))
  {all= N} (people|persons|ppl|of us|adults|coming)|(make (it|that)|for|were|we are|be|its|up to|down to|serves?) {all= N} (now|instead|not N|in total|$)
course_edits:
  kept: |
    ^ [<i>] [really] (keep|leave|like|love|happy with) {it= COURSE ([,] [and] COURSE)* [course]}
    {it= COURSE ([,] [and] COURSE)* [course]} (is|are|looks?|sounds?) (fine|good|great|ok|lovely|perfect)
  dropped: |
    (<dropping>|no|without [a]) {it= COURSE ([,] [and] COURSE)* [course]} $
  changing: |
    [<go> (change|swap|switch|replace|redo|make)|(dont|do not|not) [really] (like|fancy|want|keen on|sure about)|hate] [a] [<other>] COURSE ([,] [and] COURSE)* [course|dish]
turning_down: <other>|instead
other_courses: (change|swap|redo|replace) (rest|others|everything else|courses)
courses:
  0: |
    {count= N} (courses?|courser)
  3: MEAL [,] [a] (main|MEAL) [,] [and] [a] FOOD
  2: MEAL and [a] main|main and [a] FOOD

# ---- The pantry
# What a list of foods at home follows, and what follows one.
stocking: |
  (<go>|i|we) [<i>] [have|just|also|still|now|only|already]* (have|got|bought|picked up|stocked up on|restocked) !(no|not|to|had|never|been|any|[an|a] (allergy|problem|craving)|FOOD (for|with|every|on|at|once|twice|DAY)|N FOOD (for|a|every))
  (been|went) shopping|did [a|my] [big] shop|nothing (in house|in|<at_home>) (but|except)|(came|arrived|box [is] (coming|comes)) with|<go> (log|note|keep track of)
  (ive|weve) (N|some|a|FOOD)|(theres|there is|there are) !(no|not|too|so|any|... in (this|it|here|<my_plan>) $)
  [my] <home> (has|contains|holds|:|update)|<at_home> (:|<i> (have|got))|use up|using up
  (add|put) <foods> (to|in|into) [my] <home>|add to [my] <home>
asks_to_eat: (can|could|may|should|shall) (i|we) [still|also|now|just]* have
stocked: |
  ^ (also|N|a|an|some|leftover|half|my|of|g|kg|lb|oz|ml|tins?|cans?|bags?|packs?|liters?|_ of)* FOOD ([,] [and] (N|a|an|some|g|kg|of)* FOOD)* [is|are|that|thats|which] (<spoils>|wilting|<at_home>|till|until)
  (add|put) (N|a|an|some|half) ... FOOD ... (to|in|into) [my] <home>
no_stock: |
  . !(<foods> $|N|[it|they] <spoils>)|but|so|because|what|whats|how|plan|make|cook|suggest|give|any|anything|something|can|could|help|want|ideas?|recipes?|MEAL|no|not|dont|without|with|GUARDED|DIET|HEALTH|WHO|allerg\w+|i !(have|got|bought|also)|im|were|hate|love|twice|once
  (,|and) (FOOD (<times>|(on|every) DAY|DAY)|quick|under|cheap|N (KCAL|min\w*|days|people))
use_by: |
  (<spoils>|till|until|til|by|before|exp|use) [on|by|before|in|within] [another|about|next] (DAY [MEAL]|[a|{count= N}] [more] ({days= days?}|{weeks= weeks?}))
  (goes|go|going|about to go) (off|bad|limp|soft)|expir\w+ soon|(needs?|need to be) (using|used|eating)|wilting|on turn
used_some: |
  (used|using up|took out|dropped|broke|spilt|spilled|(threw|thrown|chucked) (out|away)|binned) [up] [about|another] {what= <part> ([,] [and] <part>)*} !(instead|in place)
used_up: |
  <spoilt>
  (used up|used all|used last of|finished [off]|ran out of|run out of|(im|were|am|are|all) out of|(threw|thrown|chucked) (out|away)|binned|polished off|(ate|eaten) (all|last of)|ive used|we used|i used|START used) <foods> !(instead|in place)
  (threw|thrown|chucked) <foods> (out|away)|<foods> (went|is|are) in bin
  <foods> [is|are|has|have] [all] (finished|gone $|used up|run out|over $)
  no [more] <foods> left
  (remove|take|delete|cross) <foods> (from|out of|off) [my] <home>
empties: (clear|empty|reset|wipe|delete|forget) [out] [everything in|whats in] [my] [whole|kitchen] (pantry|inventory|larder) $
