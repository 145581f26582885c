# Clauses that leave no doubt, by their intent and its sub-kind. The notation is that of swaps.yml. Each must match the
# whole of a clause, between `before` and `after`, and the first to match wins.

before: ok|okay|so|and|but|well|hmm|um|erm|oh|ooh|ah|right|cool|lol|haha|yeah|yes|no|nah|nope|sorry|actually|just|wait|also|now|then|hey|,
after: pls|plz|thanks|thank you|then|though|tho|tbh|lol|mate|really|actually|exactly|today|tonight|sorry|again|for (?:IT|\d)|in IT|,

# Each stands for its pattern in those below.
words:
  MEAL: '(?:(?:option |recipe |meal )?(?:IT|[1-9])(?: (?:one|ones|two|recipe|dish|meal))?|(?:FOOD |\w+ )?DISH(?: one)?|FOOD one)'
  WE: (?:i|we|you)
  MAY: (?:can|could|do|should|shall|would|will|may)
  TOOL: (?:oven|hob|stove|grill|microwave|slow cooker|crock ?pot|pressure cooker|instant pot|air ?fryer|blender|food processor|mixer|wok)
  BEST: '(?:quickest|fastest|cheapest|easiest|simplest|healthiest|lightest|(?:most|highest(?: in)?) (?:protein|fib(?:re|er)|iron)|(?:least|fewest|lowest(?: in)?) \w+)'
  DAY: (?:mon|tues|wednes|thurs|fri|satur|sun)day
  AGAIN: (?:(?:can you |could you )?(?:say IT again|repeat IT)|come again|pardon|huh|what)
  KIN: (?:my |our )?(?:son|daughter|wife|husband|partner|baby|toddler|mum|mom|dad)
  KEEP: (?:freeze|frozen|reheat|reheated|re heat|refrigerate|microwave|warm up|heat up|store)

# With a recipe open.
of_a_recipe:
  affirm: [👍]
  show_recipe: ['AGAIN|what (?:was|is) IT called|what (?:was|am) i (?:making|cooking)|(?:go )?back to recipe']
  scale_recipe: ['back to (?:\d+|two|four|six)']
  choose.next: ['next (?:one|recipe)']
  ask_cooking.amount: ['(?:what|which) (?:(?:kind|type|sort) of )?FOOD (?:MAY WE (?:use|need|buy|get)|is IT|does IT (?:use|need))']
  ask_cooking.adding: ['(?:MAY WE|what if i|is IT ok to) (?:add|throw in|chuck in|put in) (?:extra |more )?(?:FOOD|DIET)(?: to IT| too| as well)?|MAY WE (?:put|throw|chuck) FOOD in']
  ask_cooking.cooking: ['(?:do WE (?:have|need) to|should WE) (?:brown|peel|cook|boil|soak|rinse|wash|drain|defrost|thaw|marinate|fry|chop|toast) FOOD(?: IT| before| beforehand)?']
  ask_cooking.doneness: ['how (?:do|will|can) WE (?:know|tell) (?:when |if )?(?:IT|IT is|they are|FOOD (?:is|are)) (?:done|ready|cooked)(?: through)?']

# With meals on show.
of_meals:
  more_meals:
    - 'i (?:dont have|havent got|havent) (?:of )?(?:IT )?ingredients(?: for IT)?'
    - '(?:(?:i|we|they|he|she|(?:my )?(?:kids|wife|husband|son|daughter)) )?(?:really )?(?:dont|do not|doesnt|wont|wouldnt|will not) (?:really )?(?:like|fancy|want|eat|touch) (?:(?:look|sound) of |(?:either )?of )?(?:IT|[1-9])(?: ones?)?(?: (?:or|and|nor) [1-9])*'
    - '(?:not|neither) (?:IT|[1-9])(?: ones?)?(?: (?:or|nor) (?:IT|[1-9]))+|(?:nah|no|nope) not IT'
    - 'is IT (?:all|IT)(?: (?:you have|you got|youve got|there is))?'
    - '(?:what|how) about (?:for )?DAY|another(?: one)?(?: for (?:tomorrow|DAY))?'
  choose:
    - 'MEAL IT is|(?:ok|okay|yes|yeah) IT|(?:whats|which is|which one is) best(?: one)?|i cant (?:decide|choose|pick)'
    - (?:what|how) about (?:number )?[1-9]|(?:of IT|either) (?:is fine|will do)
    - '(?:maybe |probably |i think |i guess )?(?:IT|[1-9]) (?:i guess|i think|i suppose|maybe|IT is)'
    - '(?:(?:whatever|i dont (?:care|mind|know)|idk) )?(?:just )?(?:you (?:pick|choose|decide)|(?:pick|choose) (?:one|for me)|give me one)(?: one)?(?: for me)?'
    - '(?:which|which one|what one) (?:would|do) you (?:pick|choose|recommend|go for|go with)'
  choose.meant: ['i (?:meant|mean|said) (?:IT|[1-9])']
  choose.other: ['(?:not IT )?(?:i meant |i mean |show me |give me )?other (?:one|FOOD|DISH)(?: one)?']
  show_recipe.earlier:
    - 'what did i (?:pick|choose|look at)(?: earlier| before| yesterday| last time)?'
    - '(?:(?:show me|what was|back to|go back to) )?(?:IT )?(?:one|recipe) (?:from )?(?:before|earlier|yesterday|i (?:just )?(?:picked|chose|had open|opened|looked at)(?: earlier| before| yesterday)?)'
  compare.pick:
    - (?:(?:ill|lets|i will) (?:have|take|do|go with|go for) |go with |give me |show me )?BEST (?:one|of IT)
    - 'whichever(?: one)? (?:is|has) BEST'
  compare.best: ['(?:which|whats|what is|what has)(?: one| ones| of IT)?(?: is| has| has got| uses| needs| takes)? BEST(?: one| option)?(?: (?:out )?of IT| to make)?']
  show_recipe: ['more (?:details?|info)(?: (?:on|about) MEAL)?']
  ask_nutrition: ['how long(?: (?:is|for|does|will|would) (?:IT|[1-9])(?: take)?)?(?: to (?:make|cook))?']
  affirm: ['(?:they|IT) (?:all|both) (?:look|sound)(?: nice| great| lovely)?|IT (?:is )?(?:more like IT|(?:much )?better)']
  compare: ['(?:(?:cant decide |torn )?between )?(?:IT|[1-9]) or (?:IT|[1-9])']
  ask_ingredients:
    - '(?:do|does|are|is)(?: either| one)?(?: of)?(?: IT| they)? (?:have|contain|got) FOOD'
    - (?:(?:can|could) you )?(?:repeat|list|read|tell me|remind me of) ingredients
  ask_ingredients.suits: ['(?:is|are|would|will) (?:MEAL|they|all of IT)(?: all)?(?: be)? (?:ok|okay|alright|safe|suitable|fine) for (?:me|us|him|her|KIN)(?: to eat)?|can KIN (?:have|eat) MEAL']
  request_meal.same: ['AGAIN|where (?:were we|was i)|what (?:were|are) (?:my )?(?:options|choices)|(?:IT (?:is )?)?for DAY']
  request_meal.without:
    - (?:FOOD|DISH) (?:is|are) (?:too |so |bit )?(?:pricey|expensive|dear)
    - (?:ugh|urgh|whats with all|why (?:so much|so many|always)|why is IT (?:all|always)) (?:FOOD|DISH)
    - (?:why do )?you keep (?:suggesting|giving me|showing me|offering) (?:FOOD|DISH)
  critique: ['(?:(?:got|have you got|give me) )?(?:something|anything) (?:similar|like IT)(?: for (?:tomorrow|DAY))?']
  critique.energy_kcal_less: ['(?:IT|IT is|IT are|they are|they have|they all have|IT has|seems like)(?: quite| still)? (?:lot of|so many|loads of) (?:calories|cals|kcal)']
  critique.energy_kcal_more: ['(?:IT |IT is )?(?:not|isnt|wont be) enough(?: food| to eat| for me)?|(?:im|i am) (?:hungrier|more hungry) than IT']
  critique.sugars_g_less: ['(?:i prefer |id prefer |something |more )+savou?ry']
  critique.effort_less: ['(?:IT |IT is )?(?:sounds |looks |seems )?(?:like )?(?:lot of|hard) (?:work|effort|faff|hassle|steps)']
  critique.ingredient_count_less: ['(?:something |anything )?(?:bit )?(?:more (?:normal|ordinary|basic|plain)|plainer)']

  ask_cooking.next_step: ['(?:whats |what is )?next step|what do i do (?:next|after IT)']
  ask_cooking.which_keep: ['which(?: one| ones)?(?: of IT)? (?:can i (?:KEEP|make ahead)|(?:freezes?|keeps?|reheats?)(?: well| best)?|(?:is|are) (?:best )?for (?:leftovers|freezing))']
  ask_cooking.which_for_children: ['which(?: one| ones)?(?: of IT)? (?:(?:would|will) (?:my )?(?:kids?|children) (?:like|eat|prefer)|(?:is|are) (?:best )?for (?:kids|children))']
  ask_cooking.step: ['(?:(?:whats|what is|what was|repeat|read|show|show me|tell me|explain|go to|back to) )?step \w+']
  ask_cooking.amount: ['how (?:much|many) FOOD(?: (?:MAY WE (?:need|use|add|put|buy|get)|(?:does|will) IT (?:need|take|use)|goes|go|was IT)(?: in)?)?']
  ask_cooking.cooking:
    - '(?:how long|how|when) (?:MAY WE|to) \w+ FOOD(?: in| for| on)?'
    - 'how long (?:does|do|will|should|for) FOOD(?: (?:take|need|cook|go in))?(?: for| to cook)?'
    - when (?:does|do) FOOD go in
  ask_cooking.oven:
    - '(?:what|which|whats) (?:oven )?(?:temp|temperature|gas mark)(?: \w+){0,6}'
    - '(?:oven temp|oven temperature|how hot (?:should|does|is) oven(?: \w+){0,3}|how long (?:\w+ ){0,4}in oven(?: for)?)'
  ask_cooking.equipment:
    - (?:MAY WE|does MEAL) (?:really )?(?:need|use|have to use) TOOL
    - 'MAY WE (?:do|make|cook|put) MEAL (?:in|on|with|using) (?:my )?TOOL(?: instead)?|(?:will|would|does) MEAL work in (?:my )?TOOL'
    - '(?:what|which) (?:size |kind of )?(?:equipment|pans?|pots?|tins?|tools|kit)(?: MAY WE (?:need|use))?'
  ask_cooking.keeping:
    - '(?:how )?MAY WE (?:KEEP|keep) (?:MEAL|leftovers?|rest)(?: (?:for|in|until|till|overnight|later|tomorrow|next|after)(?: \w+){0,3})?'
    - '(?:does|will|would|can|is) MEAL (?:be )?(?:(?:ok|safe|alright) to )?(?:KEEP|keep|freezable|last)(?: \w+){0,4}'
    - 'how long (?:does|will|would|can|do)(?: WE)? (?:(?:MEAL|leftovers?|they) (?:keep|last)|keep (?:MEAL|leftovers?))(?: \w+){0,4}'
    - 'MAY WE leave MEAL out(?: \w+){1,2}|(?:IT (?:has )?been (?:\w+ ){1,6})?is MEAL still (?:ok|okay|safe|alright)(?: to eat)?'
    - is (?:MEAL )?(?:ok )?(?:for|to) (?:KEEP|freezing)
    - '(?:MAY WE (?:make|cook|prep|prepare|do) (?:of )?MEAL|MAY MEAL be (?:made|cooked|prepared)) (?:ahead(?: of time)?|in advance|(?:day|night) before|earlier)'
  ask_cooking.serves: ['how many(?: people| servings| portions| DISH)? (?:does|will|would|is) MEAL(?: (?:feed|serve|make|for))?|how many (?:servings|portions|meals (?:will|do|would) i get (?:out of|from) IT)']
  ask_cooking.sides:
    - what (?:MAY WE|to) (?:serve|have|eat) (?:MEAL with|with IT)
    - 'what (?:sides? |FOOD |DIET )?(?:goes|go|would go|will go)(?: well)? with IT'
  ask_cooking.children:
    - (?:will|would|do you think) (?:my )?(?:kids?|children|son|daughter|toddler) (?:will |would )?(?:like|eat|enjoy) MEAL
  ask_cooking.about: ['(?:what is|whats|wtf is|what on earth is|(?:ive |i have )?never heard of) (?:DISH|IT)|(?:whats|what does|what is) MEAL (?:taste )?like']
  ask_cooking: ['where (?:MAY WE|to) (?:get|buy|find) FOOD(?: from)?']
  ask_cooking.units: ['(?:(?:can|could) WE (?:\w+ ){1,3}|whats IT |what is IT |convert (?:IT )?)?(?:in|to|into) (?:cups|ounces|oz|imperial|fahrenheit|(?:us|american) (?:units|measurements))']

# By the sentence of wording/talk.yml that answers it. These count only where nothing else is said.
small_talk:
  pause:
    - 'brb|be right back|back in (?:\w+ )?(?:bit|sec|min|mins|minute|minutes)|(?:hang|hold) on(?: (?:sec|second|minute|mo))?|(?:one |1 |give me |gimme )?(?:sec|second|moment|mo)|wait|one more thing'
    - '(?:let me|lemme|ill|i will|i need to) (?:think(?: about IT)?|have (?:look|think)|see|check(?: (?:fridge|cupboard|what i have))?|(?:ask|check with) (?:my )?\w+)'
    - (?:maybe )?later|not (?:right )?now|not yet
  later: ['(?:ill|i will) (?:let you know|tell you)(?: how IT (?:goes|is|was))?|(?:i )?(?:havent|have not) (?:made|cooked|tried|eaten) IT(?: yet)?|(?:i )?didnt (?:end up making|make|cook) IT(?: in end)?|(?:im|i am) (?:going to|gonna) (?:make|cook|try) IT (?:on DAY|at weekend|later|tomorrow)']
  done: ['IT (?:is )?(?:enough|all)(?: for now)?|(?:all|im|i am) (?:done|sorted|set)|stop|leave IT|haha|lol|❤']
  no_matter: ['(?:never ?mind|sorry|my bad|oops|no worries|(?:IT )?doesnt matter|dont worry(?: about IT)?|wrong (?:chat|person|window|number))']
  how_are_you: ['how (?:are|r) (?:you|things)(?: doing)?|hows (?:IT going|your day|things)|(?:are )?you (?:ok|alright|there|still there)']
  back: ['(?:im|i am) back|me again']
  identity: ['(?:whats|what is) your name|who (?:are|made|built) you|what are you']
  praised: ['IT was (?:quick|fast)|(?:youre|you are) (?:so |really |very )?(?:great|brilliant|clever|amazing|best|helpful|star|lifesaver|legend)']
  sources: ['where (?:are|do) (?:IT |your )?recipes (?:come )?from|where do you get (?:IT |your )?recipes(?: from)?|are (?:IT |your )?recipes tested']
  prices: ['(?:is|are) (?:IT )?(?:prices?|costs?) (?:per person|each|accurate)|why (?:is IT|are prices) in dollars|(?:can i have |prices? )(?:IT )?in (?:pounds|euros)']
  thanks: ['(?:brill|fab|ace|lovely|smashing)? ?(?:ta|gracias|merci|danke|grazie|obrigad[oa]|shukriya)']
  pictures: ['(?:do you have|have you got|got|is there|are there) (?:pictures?|photos?|pics?|videos?)(?: of IT)?']
