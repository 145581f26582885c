# Talk of goals, of advice from the diary and of the weekly check-in. The text is in lower case, without apostrophes.

# Without one of these, and with no advice to answer, nothing below is tried.
hints:
  - 'goals?|aim\w*|targets?|weigh\w*|kgs?|kilos?|lbs?|pounds|stone|st|waist|percent|half|halve|third|quarter|fifth|or|exercis\w*|work(?:ing)? out|active|steps'
  - 'los\w+|loosing|gain\w*|plateau\w*|stall\w*|stuck|scales?|heavier|fatter|progress\w*|track|habits?|patterns?|trends?|diary|log|history|logs|journal'
  - 'advi[cs]e|tips?|insights?|feedback|thoughts|chang\w+|different\w*|work(?:ed|ing)|wrong|check\w*|weekly|every week|each week|\w+days?|alone|nag\w*|mention\w*|most|well|cut\w*|reduce|lower|increase|raise|boost|holding|help\w*|work|difference|off|much|diet|fat|month|further|usually|suggested|tight\w*|ignor\w+|unignore|worst|healthy|healthily|badly|right'
# In the text as it was typed.
owner: (?i)\b(?!(?:what|how|that|it|let|here|there|today|week|month|year)['’])(?P<name>[^\W\d]+)['’]s (?:\w+ )?(?:goal|aim|target|weight|diary|log|habits|progress)

# Goals. A message is cut into parts at commas and conjunctions, and `lead` and `tail` come off each.
# With these, words on a nutrient are about a habit, and not about the next meal.
lasting: ['(?:cut|cutting) (?:down|back)|(?:reduce|lower|increase|raise|boost|halve) my']
goal_word: ['goals?|aim|aiming|target weight|resolution']
lead:
  - 'ok|okay|and|so|also|actually|please|then|just|really|now|no|instead|hi|new|either|both|maybe|well|ideally|:'
  - '(?:(?:i|im|id|ive|we|he|she|they|hes|shes|(?:my )?\w+) )?(?:am |is |would |will |also |really |just |only )*(?:wants?|wanna|needs?|like|love|trying|hoping|hope|aiming|aim|plan|planning|going|ought|intend|decided|have|has|got)(?: to| for| at)'
  - '(?:i |id )?(?:also |would )?(?:want|wanna|like)|(?:can you |could you )?help (?:me|him|her)(?: to)?|lets|try to|i should'
  - '(?:(?:set|make|change|update|add|switch) )?(?:(?:to )?my |a |the |me a |his |her |(?:my )?\w+s )?(?:new |main |only |other )?(?:goal|aim|resolution)(?: is| of| as| should be)?(?: now)?(?: to)?'
tail:
  - 'please|instead|too|as well|overall|again|now|for now|from now on|in general|in my diet|thanks|a bit|a little|or so|the same|steady|stable|where it is|as it is'
  - '(?:by|before|for|this|next|until) (?:the |my |next )?(?:end of (?:the )?)?(?:summer|spring|winter|autumn|christmas|easter|year|month|wedding|holiday|birthday|january|february|march|april|may|june|july|august|september|october|november|december)'
  - '(?:as|is|to) my (?:new )?goal|to that'
within: '\b(?:in|within|over) (?:the next )?(?P<count>[\d.]+|a) (?P<span>day|week|fortnight|month|year)s?\b'
weeks_in: {day: 0.143, week: 1, fortnight: 2, month: 4.35, year: 52}
afresh: ['new goal|(?:change|switch|replace|update) (?:my|the) goal|instead|only goal']
numbers: {one: "1", two: "2", three: "3", four: "4", five: "5", six: "6", seven: "7", eight: "8", nine: "9", ten: "10", twelve: "12", fifteen: "15", twenty: "20", thirty: "30"}
shares: {a tenth: 10 percent, a fifth: 20 percent, a quarter: 25 percent, a third: 33 percent, in half: by 50 percent, by half: by 50 percent, per cent: percent,
         half a stone: 7 lb, a couple of stone: 2 stone, a stone: 1 stone, a kilo: 1 kg, an hour: 1 hour, half an hour: 30 minutes}
ways:
  lower: ['lose|loose|losing|drop|shed|shift|cut(?:ting)?|reduc(?:e|ing)|lower(?:ing)?|less|fewer|down|under|below|shrink|trim|halve|decrease|off|slim|limit']
  raise: ['gain(?:ing)?|put(?:ting)? on|more|rais(?:e|ing)|increas(?:e|ing)|up|boost|double|add|higher']
  keep: ['keep(?:ing)?|maintain(?:ing)?|stay(?:ing)?|hold(?:ing)?|same|remain|not gain(?:ing)?|not put(?:ting)? on']
# Words of an aim that add nothing. A part with any other word is no aim.
idle:
  - 'get(?:ting)?|go|be|eat(?:ing)?|have|drink|do|doing|take|bring|reach|hit|back|on|to|by|at|of|a|an|the|my|his|her|in|is|some|about|around|another|least|from'
  - 'current|target|goal|ideal|body|intake|daily|per|each|every|day|week|bit|little|lot|few|much|size|:|/|set|change|should|total'
measures:
  waist_cm: ['waist(?:line)?']
  exercise_minutes: ['exercis(?:e|ing)|work(?:ing)? ?outs?|activity|active|move|train(?:ing)?|sport|walk(?:ing)?|run(?:ning)?']
  weight_kg: ['weight?']
  sodium_mg: ['salt']
  sugars_g: ['sugar']
  alcohol_g: ['alcohol|booze|beers?|wine']
figure: '(?:\b(?P<by>by) |\b(?P<to>to|at|under|below|of|is|reach|hit|be|weigh) )?(?:about |around )?(?P<number>\d+(?:\.\d+)?)(?: (?P<unit>[a-z]+))?(?: (?P<pounds>\d\d?)(?: lbs?| pounds)?)?'
units:
  weight_kg: {kg: kg, kgs: kg, kilo: kg, kilos: kg, kilograms: kg, lb: lb, lbs: lb, pounds: lb, pound: lb, stone: stone, st: stone}
  waist_cm: {cm: 1, centimetres: 1, inches: 2.54, inch: 2.54}
  exercise_minutes: {minutes: 1, mins: 1, min: 1, hours: 60, hour: 60, hrs: 60, h: 60, steps: 0.01}
goal:
  drop: ['(?:drop|remove|delete|forget|clear|cancel|scrap|ditch|reset|abandon|get rid of|give up on)(?: about)?(?: all)? (?:my|the|that|his|her|\w+s)(?: \w+){0,2} (?:goals?|target weight|weight target)', '^no (?:more )?goals?(?: any ?more)?$', 'dont want (?:a|any|that|this|my) goals?']
  show: ['(?:what|whats|which|show|see|list|remind me|tell me)(?: is| are| was| were| me| of| what)* (?:my|his|her|(?:my )?\w+s)(?: current| weight)? (?:goals?|target weight)', '^(?:my )?goals?$', '(?:what|which) goals? (?:have|did|do) i|do i have a goal|what am i aiming (?:for|at)', '(?:set|change|make|add)(?: me| up)? (?:a|my)(?: new)? goals?$']

# A question on living on less than `low_kcal` a day. Whether that is too little for the person is for the guidelines.
intake: '(?<![\d.])(?P<kcal>\d(?: ?, ?| )\d00|\d{3,4})(?: (?:-|to|or) \d{3,4})?(?: -)? ?(?:k?cals?|(?:kilo)?calories?)\b(?P<a_day> (?:(?:a|per|each|every|/|for the) day|daily)\b)?'
low_kcal: 1500
of_a_day: ['(?:a|per|each|every|/|all|whole|for the) day|daily|(?:cals?|kcals?|calories?) (?:diet|days?|enough|too (?:low|little|few))|(?:live|living|survive|surviving|get by) on|for (?:a|\w+) (?:weeks?|months?)']
supposing: ['(?:^|, |and |but |so )(?:can|could|should|would|will|is|are|do|does|may|am|what|whats|how)|(?:can|could|should|may) (?:i|he|she|we)|is (?:it|that|this)|if i|thinking (?:of|about)|considering|wonder\w*|thoughts|(?:ok|okay|safe|enough|alright|healthy|bad|dangerous|too (?:low|little|few))$']
no_intake:
  - 'deficit|surplus|extra|burn\w*|(?:cut|cutting|drop|dropping|save|add|adding|by) (?:out |about )?\d+|(?:cals?|kcals?|calories) (?:a day |per day )?(?:less|fewer|more|over|under|below|left|from|of|in)(?! a day)'
  - 'ramadan|lent|yom kippur|navratri|intermittent'
# With one of these, a figure is a day's only if the words next to it say so.
of_a_meal: ['breakfasts?|lunch\w*|dinners?|suppers?|snacks?|recipes?|(?:per|a|each|this|that) (?:meal|serving)']
fasting: ['(?:fast|fasting|not eat|not eating|eat nothing|without (?:food|eating))(?: \w+){0,2} for (?:(?:[2-9]|1\d|two|three|four|five|a few|several) days|(?:a|\d|two) weeks?)', '(?:[2-9]|1\d|two|three|four|five|seven)(?: -)? day (?:water |dry )?fast']

# Straight after talk of a weight or a waist.
weigh_in: '^(?:(?:and|ok|so|well|im|i am|its|it is|at|scales? says?|,|(?P<lead>now|today|this morning|currently|(?:back )?(?:down|up) to)) )*(?P<figure>\d{2,3}(?P<decimal>\.\d\d?)?)(?: (?P<tail>(?:right )?now|today|this morning|at the moment|currently))?$'
# From someone whose weight is known.
dated_weigh_in: '^(?:[a-z ]{1,20} , )?(?P<figure>\d{2,3}\.\d) (?:today|this morning)$'
retargeting: '^(?:actually |please |can you )*(?:(?:change|set|make|move|update) my (?:target|goal)(?: weight)?|(?:i want|id like|i would like) to get(?: back)?(?: down)?(?= to)) (?:to )?(?P<figure>\d{2,3}(?:\.\d)?)(?: instead| please| by [a-z]+)*$'
retargeting_next: '^(?:(?:ok|fine|actually|no|well|,|how about|what about|make (?:it|that)|lets say) )+(?P<figure>\d{2,3}(?:\.\d)?)(?: then| instead)?$'
charting: ['^(?:(?:and|ok|now|can|could|you|i|please|pls|show|see|have|get|give|draw|make|me|a|the|my|as|in|on|with|it|that|,) )*(?:chart|graph|plot)(?: (?:of|it|that|this|for|me|please|pls|thanks|,))*$']

# Questions, by what they are most about. The first that fits decides.
not_of_theirs: ['dogs?|cats?|puppy|pets?|people|men|women|everyone']
asking:
  worked:
    - 'what (?:has |had )?(?:worked|helped)(?: well| best)?(?: for \w+)? (?:before|last time|in the past|back then|previously)|what (?:has )?work(?:ed|s)(?: best)? for me$'
    - 'what (?:did|was) i (?:do|doing|eat|eating)(?: \w+)? (?:when|while) (?:i|it|things|the weight) (?:was|were|lost|went)|when (?:was i|did i) (?:losing|lose|doing best|do best)'
  habits:
    - '(?:what|show|tell me|list|review|describe|about|see)(?: \w+){0,2} (?:my|his|her|\w+s)(?: eating| food| usual)? (?:habits|patterns)|^my habits|what do i (?:usually|normally|mostly) (?:eat|have)|what do i (?:eat|have|log) (?:the )?most'
    - 'where (?:do|are)(?: most of| all)? my(?: extra)? calories (?:come|coming) from|my (?:biggest|top|main) (?:calorie sources|sources of calories)'
  progress:
    - 'hows? (?:\w+ ){0,4}(?:doing|going|getting on) (?:on|with|against|towards?) (?:my|the|his|her|that)(?: \w+){0,2} (?:goals?|advice|weight|weight loss)'
    - 'am i making (?:any )?progress|(?:hows|how is|show|check|whats)(?: me)? my progress|is (?:the advice|your advice|that advice|my diet) (?:working|helping)|how much (?:further|more|weight) (?:is there |do i have )?to (?:go|lose)$|^(?:my )?progress$'
    - '(?:how long (?:till|until|before|will it take(?: me)? to)|when (?:will|would))(?: i| ill)? (?:reach|hit|get (?:down )?to|be) (?:my (?:goal|target)|[\d.]+ (?:kgs?|kilos|lbs?|pounds|stone))'
    - 'on track (?:for|with|to)(?: \w+){0,2} (?:goals?|target weight|weight)|how (?:far|close) am i (?:from|to|off) my (?:goal|target weight)|hows? (?:is )?my (?:goal|diet|weight loss|advice) going'
    - '(?:did|has|is) (?:cutting|dropping|giving up|swapping|quitting|following|(?:eating|drinking|having) less)(?: \w+){1,4} (?:work|help|pa(?:y|id|ying) off|ma(?:ke|de|king) (?:a|any) difference)\w*'
  weight: ['hows? (?:is )?(?:my |his |her )?(?:\w+ )?weight (?:going|doing|trending|coming along)', '^(?:am i|is \w+(?: \w+)?) (?:still )?(?:losing|gaining) weight$']
  why:
    - '(?:why|how come)(?: \w+){0,6} (?:losing|loosing|lose|lost|gaining|gained|gain|put(?:ting)? on) (?:any |more |the |so much |some )*(?:weight|kilos|pounds|[\d.]+ (?:kgs?|kilos?|lbs?|pounds))'
    - '(?:why|how come) (?:am i|have i|did i|im|ive|i)(?: \w+){0,2} (?:losing|loosing|gaining|gained|heavier|fatter)(?: again| any ?more| now| lately)?$'
    - '(?:weight|weight loss|scales?|progress)(?: \w+){0,2} (?:stalled|stuck|stopped|plateaued|creeping|crept|slowed|(?:wont|isnt|not|hasnt|arent|havent)(?: \w+)? (?:move|moving|moved|budge|budging|budged|shift|shifting|dropping|going down|go down|coming off))'
    - '(?:why|how come)(?: \w+){1,3} (?:weight|waist)(?: \w+){0,2} (?:up|down|rising|increasing|growing|same|back on)|(?:hit|reached|on|at|in) a(?: weight)?(?: loss)? plateau|(?:i|ive|have) plateaued|(?:ive|i|i have) stopped losing(?: weight|$)'
    - '(?:advice|tips?|insights?|patterns?|suggestions?)(?: \w+){0,4} (?:from|on|in|about) (?:my|his|her|the|(?:my )?\w+s)(?: food| own)? (?:diary|logs?|history|journal|past)'
    - '(?:advice|tips?|insights?|feedback|thoughts)(?: \w+){0,2} (?:from|on|about) (?:what (?:ive|i have|i) (?:been )?(?:eaten|eating|ate|logged)|my eating)'
    - '^(?:am i eating|do i eat) (?:healthy|healthily|badly|right)$|^(?:is|hows|how is) my diet(?: (?:ok|okay|healthy|any good|looking))?$'
    - '(?:analy[sz]e|review|look over|go through|learn from)(?: \w+)? (?:my|his|her|\w+s)(?: food)? (?:diary|logs?|eating|history)|what does my(?: food)? (?:diary|log) (?:say|suggest|tell)'
    - '(?:my|the)(?: food)? (?:diary|logs?|journal)(?: ,| \w+){0,6} (?:what|which|where)(?: \w+){0,4} (?:cut|change|reduce|drop|improve|give up|going wrong)'
    - 'what(?:s| has| have i)? changed (?:in|about|with) my (?:diet|eating|diary|habits)|(?:get|getting) back on track'
    - '(?:im|i am) not (?:losing|gaining)(?: weight)?(?: any ?more)?$|why the plateau|start losing again|whats holding me back|what am i eating too much of|why am i (?:so |getting )(?:fat|heavy|big)'
    - '(?:which|what)(?: \w+){0,2} (?:days?|meals?)(?: of the week)? (?:is|are|am i)(?: my| the)? worst$'
    - 'what(?:s| is| has)? (?:different|changed)(?: now)? (?:from|since|to) when i was (?:losing|gaining|lighter)|i was losing(?: \w+){0,3}(?: ,)? (?:and|but) (?:now|then|not)'
    - '(?:have|has) my (?:eating habits|habits|eating|diet) changed|(?:show|see|repeat|what was)(?: me)? (?:that|the|your) advice(?: again)?$'
# These could be about a plan, a recipe or a group's vote, so they count only where none is at hand.
asking_vaguely: ['^(?:so |and |ok )?(?:what(?:s| has| is)? (?:changed|different)(?: lately| recently| since then| now)?|(?:got |have you got |do you have )?any (?:more |other |new )?advice(?: for me)?|(?:give me |some |more )*advice|(?:what (?:should|can) i|(?:is there )?anything i (?:should|could)) (?:change|do differently)|where am i going wrong|what am i doing (?:wrong|differently)|what worked)(?: please)?$']
# Straight after a goal is set or advice is answered.
asking_of_it: ['^(?:so |and )?(?:is (?:it|that) (?:working|helping)|hows (?:it|that) going|why is (?:it|this) (?:going |taking )?so (?:slow|slowly|long)|how am i (?:getting on|doing) (?:with|on) (?:it|that))$']
# Straight after advice.
asking_how: ['^(?:but |and )?(?:why(?: (?:do|did|would) you (?:say|think|suggest) (?:that|so|this))?|whats (?:that|this) based on|how come|really|tell me more|explain(?: that)?|are you sure|is it my fault|how (?:do|did|can) you (?:know|tell|work)(?: \w+){0,2})$']
implied:
  raise: ['(?:not|stopped|cant|isnt|arent|wont) (?:\w+ )?(?:gain|gaining|put on|putting on)']
  lower: ['(?:not|stopped|stop|cant|isnt|arent|wont|havent|hasnt|longer) (?:\w+ ){0,2}(?:moved|budged|shifted|lose|losing|loosing|lost|going down|go down|dropping|coming off|move|moving|budge|budging)|plateau\w*|stall\w*|stuck|weight loss|(?:was|were|start|keep|still) losing|back on']
  keep: ['gain\w*|put(?:ting)? on|heavier|fatter|creeping|crept|going up|gone up|rising|losing']

# Answers to advice. The first that fits a part decides.
answers:
  reopen:
    - 'bring(?: \w+){0,3} back|unignore|un ignore|stop (?:ignoring|following)|no longer (?:follow|ignor)\w*|not (?:following|ignoring)|unfollow|take back|you can (?:mention|bring up)'
    - '(?:forget|clear|reset) (?:my answers?|that i)|scrap that|changed my mind'
  ignore:
    - 'ignor(?:e|ing)|skip|dismiss|^no to|leave(?: \w+){1,3} alone|hands off|no way|never ?mind|not for me|not interested|forget(?: about| it)?|non negotiable|off limits|stays'
    - '(?:not|never|wont|cant|dont want to)(?: going to| gonna)? (?:do|doing|follow|following|cut|cutting|give|giving|drop|dropping|stop|stopping|change|changing|swap|swapping)|(?:im|ill|will|am) keep(?:ing)?'
    - '(?:dont|stop|never|do not|quit) (?:mention\w*|nag\w*|bring\w* up|tell\w* me|going on|talk\w* about|want to hear)'
  consider: ['consider(?:ing)?|maybe|perhaps|might|think (?:about|on|it over)|not sure|possibly|not (?:now|yet)|(?:will|ill|lets) see|later']
  follow:
    - 'follow(?:ing)?|accept|go with|commit to|sounds good|good idea|will do|deal|give(?: \w+){1,3} a (?:go|try|shot)|^try|^yes to|it is$|^do (?:both|all|them|it|that|\d)'
    - '(?:i will|ill|i can|lets|im going to|im gonna|i could|happy to)(?: \w+)? (?:do|try|take|cut|drop|reduce|swap|switch|go back|get back|give up|stop|quit|ease off|start|lay off|(?:have|eat|drink) (?:less|fewer|more))'
# With these an answer is plainly one, whatever has been said since the advice.
of_advice: ['advice|tips?|ignor\w+|unignore|alone|nag\w*|mention\w*|(?:stop|longer) following']
# A question is no answer.
wondering: ['^(?:what|whats|which|why|how|should|am i|did i|do i|is|are|show|list|see)']
of_answers: ['(?:i|im|ive)(?: \w+)? (?:follow|ignor|consider)\w*|(?:followed|ignored) advice']
of_meals: ['recipes?|meals? plan|shopping|list|tonight|today|tomorrow|cook|make|allerg\w+|something|instead of']
bare:
  follow: ['yes|yeah|yep|sure|yes please|ok then|go on then']
  ignore: ['no|nope|nah|no thanks']
everything: ['all|both|everything|them|rest|others?']
places: {first: 1, second: 2, third: 3, last: -1, "1": 1, "2": 2, "3": 3, "4": 4, two: 2, three: 3}

# The check-in
check_in:
  - '(?:my|weekly) check ?ins?|check ?ins?(?! (?:the|my|at|for|to|on the)\b)|checking in|check (?:up )?on me|weekly (?:progress )?(?:review|summary|summaries|report|update|recap|message)s?'
  - '(?:summary|review|report|recap|update|how im doing)(?: \w+){0,2} (?:every|each|once a) (?:week|\w+day)|(?:every|each) (?:week|\w+day) how im doing'
# Straight after a goal or advice.
reminding: ['^(?:and |can you |could you |please )*(?:remind|nudge|ping|message) me (?:on |every |each )?(?:\w+days?|weekly|week|once a week)(?: \w+){0,2}$']
# Straight after one was set.
another_time: ['^(?:(?:no|ok|oh|sorry|actually|hmm|,|can|could|you|we|lets|make|change|move|do|it|that|to|on|at|every|in|the|please|instead|rather|is|better|\w+days?|mornings?|afternoons?|evenings?|\d\d?|:|am|pm)(?: |$))+$']
ending_it: ['^(?:no , |actually )?(?:turn (?:it|that) off|(?:stop|cancel) (?:it|that))(?: please)?$']
not_a_check_in: ['flight|hotel|airport|plan|shopping|menu|online|desk']
check_in_acts:
  set: ['(?:dont|do not|never)(?: \w+){0,3} (?:stop|cancel|end|pause)']
  send: ['(?:give|show|send|do)(?: me)? my(?: weekly)? check ?in(?: now)?$']
  drop: ['stop|cancel|no more|off|dont|do not|pause|end|disable|unsubscribe|quit|remove|enough|forget|delete|opt out|no longer']
  show: ['when|whens|what|whats|which|do i have|is my|are my']
hours: {morning: 9, mornings: 9, noon: 12, lunchtime: 12, afternoon: 15, afternoons: 15, evening: 18, evenings: 18, night: 20, nights: 20}
clock: '\b(?:at |(?=\d\d? [ap]m\b))(?P<hour>\d\d?)(?: : \d\d|\.\d\d)?(?: (?P<half>am|pm))?\b'
