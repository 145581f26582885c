# Talk of the diary. These are regular expressions over the words as typed, in any case. <name> stands for one of `parts`.
# What they do not settle is for the classifier of ../diary.yml. The names of exercise are in data/diary/exercise.yml.

parts:
  number: (?:\d{1,3}(?:,\d{3})+|\d{1,6}(?:\.\d+)?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|fifteen|twenty(?:[ -]five)?|thirty|forty(?:[ -]five)?|fifty|sixty|ninety)
  share: '(?:(?:<number>|an?) and a half|\d/[1-9]|<number>|half(?: of)?(?: an?)?|a half|a (?:third|quarter)(?: of)?(?: an?)?|two thirds(?: of)?(?: an?)?|three quarters(?: of)?(?: an?)?|an?|another|½)'
  weekday: (?:mon|tues|wednes|thurs|fri|satur|sun)day
  month: (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?
  meal: '(?:breakfast|brekkie|brekky|bfast|brunch|lunch|dinner|supper|(?:morning|mid-?day|noon|evening) meal)(?: ?time)?'
  any_meal: (?:<meal>|tea(?:time)?|dessert|pudding|afters|elevenses|(?:(?:mid-?)?(?:morning|afternoon|evening|night|bedtime|midnight|late|late[- ]night) )?snacks?)
  eater: (?:i|we|he|she|they|(?:my |our |the )?[^\W\d]+)
  plateful: (?:slices?|bowls?|plates?|glass(?:es)?)
  chain: (?:mc ?donald'?s|maccies|maccas|kfc|burger king|domino'?s|pizza hut|papa john'?s|greggs|nando'?s|pret|costa|starbucks|subway|taco bell|wendy'?s|chick.?fil.?a|panera|wagamama|five guys|dunkin)
  kcal: (?:k?cals?|(?:kilo)?calories)
  nutrient: (?:<kcal>|macros|protein|carbs?|fat|salt|sodium|sugars?|fib(?:re|er)|potassium|iron|calcium)
  that: (?:that|it|this|those|they|all that|(?:that|this|the|my) (?:meal|lot|<any_meal>)|<meal>)
  sized: (?:(?:really|too|very|that|so|way too|quite|pretty) )?(?:bad|ok(?:ay)?|al+ ?right|fine|good|(?:un)?healthy|a lot|lots|loads|much|many|high|heavy|terrible|awful|balanced|fattening|reasonable|decent|salty|risky|safe|enough(?= for))
  diary: (?:(?:food |exercise )?(?:diary|journal|tracker)|(?:food |exercise )?log)
  opener: (?:ok(?:ay)?|so(?:\sfar)?|ngl|oo+h|yikes|omg|nvm|logging|tbh|honestly|hmm+|ah|dear|that'?s (?:wrong|not right)|(?:can|could|would) (?:you|u)(?= (?:please )?(?:change|correct|move|update|fix|edit|switch|swap|replace|take|make (?:it|that)))|well|oh|hi|hey|hello|right|and|also|plus|then|but|btw|fyi|um+|ugh|oops|whoops|sorry|actually|yeah|yes|yep|no(?=\W*$|[,.!]| (?:wait|i|it|that|sorry|actually|make|an?)\b)|nope|wait|please|thanks|anyway|later|afterwards|after that|finally|first|lol|correction|kindly|pls|my (?:bad|mistake)|(?:i )?mis(?:read|counted|typed)(?:\sit|\sthat)?|only(?= i\b))
  adverb: '(?:just|also|only|already|then|later|even|(?!hardly|barely|nearly|usually|normally|family)[a-z]{4,}ly|both|each|all|have|has|''?ve|did|ended up(?! having| eating| getting| ordering| with)|forgot to(?: (?:say|mention)(?: that)?(?: i)?)?|think i|caved and|gave in and|went out and)'
  ate: >-
    (?:ate|eaten|drank|drunk|consumed|scoffed|devoured|demolished|inhaled|downed|necked|sipped(?: on)?|munched(?: on)?|nibbled(?: on)?|snacked on|grazed on|polished off|wolfed(?: down)?|knocked back|tucked into|treated myself to|pigged out on|binged on|indulged in|ended up with|washed it down with|(?:ended|wound) up (?:having|eating|getting|ordering)|picked at|(?<=did )(?:have|eat))
  log: (?:(?:can|could|would|will) you (?:please )?)?(?:log|track|record|put down|note down|jot down|write down|put me down for|quick add)(?! ?(?:in|out|on|off|me|into)\b)
  declined: (?:gave|passed on|turned down|said no to|declined|picked out)
  left: (?:left(?= the| half| a | my| most)|<declined>|skipped|binned|threw (?:away|out)|didn'?t (?:eat|have|finish|touch|drink)|did not (?:eat|have))
  past: (?:[a-z]{3,}ed|sank|sunk|slurped|stole|snuck|put away|got through|went through|threw back)
  remove: (?:remove|delete|unlog|erase|scratch|scrap|strike out|strike|cross (?:off|out)|cancel|(?:lose|ditch|forget)(?= the)|drop|take (?:off|out)|get rid of|clear|wipe)
  asks: >-
    (?:what(?:'?s)?|how|which|why|where|when|any(?:thing)?|some(?:thing|one)|suggest|recommend|give|show|find|tell|plan|help|can(?! of)|could|should|would|need|want|ideas?|is (?:it|that)|am i|do i|does|now|thanks|thank you|please|remind|let'?s|looking|feeling|craving|nothing)

# Shorthand as it is typed, and what it is read as.
rewrites:
  '(?<=\d),(?=\d\d?(?!\d))': .
  '(?i)(?<=leftovers) from (?:last night|yesterday)(?= for \w)': ''
  '(?i)\bb4\b': before
  '(?i)\b(?:hav|hve)\b': have
  '(?i)\b(?:jus|jst)\b': just
  '(?i)\b(?:ahd|hda)\b': had
  '(?i)(?:^|\s)b ?[:=] ?': '. breakfast: '
  '(?i)(?:^|(?<!\d)\s)l ?[:=] ?': '. lunch: '
  '(?i)(?:^|\s)d ?[:=] ?': '. dinner: '
  '(?i)^breakfast (?=\w)(?!was|is|and|i )([^,.:]+) lunch (?!and)([^,.:]+) dinner (?=\w)': 'breakfast: \1. lunch: \2. dinner: '
  ? '(?i)\b(?:had|eaten|ate|finished) (?:my |an? |some )?(?:(?:late|early|quick|big|light|small|nice) )?(<meal>)( (?:at|in) \w+(?: \w+)?)?(?: though)?(?:(?:\s?[,.–-] ?| )(?:which|it) was| of| [–-]) '
  : 'had \1:\2 '
  '(?i)^meal \d ?[:=-]? (?=\w)(?!was|is)': 'had '
  ? '(?i)^(?:i )?(?:no|didn''?t (?:get|have|eat)(?: time for)?) (?:an? |any )?(?:proper |real |much )?(<meal>)(?: today)?,? (?:so )?(?:i )?(?:just|only) (?:(?:had|grabbed|ate) |(?=an? |\d))'
  : '\1 was '
  '(?i)(?<= but only )(half|a (?:third|quarter))(?: of it| (?:of )?the (?:bowl|plate))?\W*$': 'ate \1'
  '(?i)(?<= and )i think (?=an? |some |\d)': ''
  '(?i)\b(?:entire |whole )?family (?=bag|pack|bar)': 'sharing '
  '(?i)(?<=had a roast)(?=\W*$| for | today| yesterday| on )': ' dinner'
  '(?i)\b(?:haven''?t|didn''?t) (?:eaten|eat|had|have) (?:much|a lot|anything)( today)?,? (?:just|only|apart from|except) ': 'had\1 '
  '(?i)^((?:pizza night|domino|pizza hut|papa john).*?\bslices? (?:of )?pepperoni)(?! pizza)': '\1 pizza'
  '^\+ ?(?=\w)': 'plus '
  '^- ?(?=[a-z]+$)': 'remove the '
  '(?i)\bhw\b': how
  '(?i)\b(?:brekfast|brakfast|breakfest)\b': breakfast
  '(?i)\bcal(?:ries|ores|orys|roies)\b': calories
  '(?i)\b(?:wat|wot)\b': what
  '(?i)\b(finished|ate|had) (?:my|the) kid(?:''s|s'') ': '\1 '
  '(?i)\bone of those (?:meal deals?|combos?)\b,?|\ba meal deal\b[,:]?': ''

# Without one of these, a message is looked at only for someone who keeps a diary, or if it sounds like eating.
hints:
  - had|have been|<ate>|eat(?:ing)?|drinking|having|<log>|logged|<diary>|<remove>|same|usual|<kcal>|snacks?|<meal>|yesterday\S*|last night|earlier
  - this (?:morning|afternoon|evening|week)|today\S*|so far|left|remaining|totals?|intake|summary|recap|my \w+|i \w+ed|move|change|edit|fix|wrong|was|were|grabbed|finished|tomorrow\S*|day|over\w*|on track|did i|doing|last week|skipped|missed|add
  - <past> <share>|managed|twice|duplicate|<weekday>|swap|replace|import|upload|myfitnesspal|cronometer|often|last (?:have|time)|exercise|steps|burn\w*
  - ^<number>(?= [a-z])|^an? <plateful>|\d ?[ap]m|\d+ ?(?:g|ml)|<chain>|seconds|helping|elevenses|before bed

# Where one thought ends and the next begins.
breaks:
  - (?:,|\s(?=(?:and|but)\s))\s*(?=(?:(?:and|but)\s+)?(?:<left>\b|only (?:ate|finished|had|managed)\b|made \w+self|felt|threw))
  - ',?\s(?=so (?!far|much|many))'
  - ',\s(?=well \d/\d)'
  - '(?:,|\sbut)\s(?=(?:\w+ ){1,3}(?:makes?|gives?) (?:me|us|him|her|my)\b)'  # what a food does is no part of the meal
  - '(?<!\band)(?<!\bso)(?<!\bme)\s(?=what (?:should|shall|can|could) (?:i|we)\b|(?:is|was) that (?:<sized>)|how (?:many|much) <nutrient>)'
  - (?<!oz)(?<!oz )(?<!lb)(?<!tsp)(?<!tbsp)(?<!\d in )(?:(?<!\d)\.|\.(?!\d))|[!?;\n…]
  - '(?:,(?!\d{3})|\s[-–—]|\s(?=(?:and|so|but|then|because|as|which|though)\s))\s*(?=(?:(?:and|so|but(?: today| this time)?|then|because|as|which|though|also|plus|later|now)\s+)*(?:(?:i|we|he|she|they)(?:''?(?:m|ve|d|ll|s|re))?\b|it(?:''?s| was| is)\b|that was\b|<asks>\b|(?:just )?had\b|grabbed\b|ended up\b|<ate>\b|<log>\b|<did>\b|did\b|went\b|played\b|weigh|waist\b|(?:my |the (?=kids|children|boys|girls|twins))?\w+(?<!and)(?<!also)(?<!then) (?:had|ate|drank|is|has)\b|(?:my |for |school |work )?<meal>(?: \w+day)?(?::| was\b| i (?:had|ate)\b)|(?:haven''?t|loved|hated|liked|way|too|never|not bad|pretty|really|very|delicious|lovely)\b|\d+ ?(?:/ ?(?:5|10)\b|stars?)|[\d.]+ ?(?:kg|lbs?)(?: this| today|$)|(?:an? )?<number> ?(?:k|km|miles?|min\w*|hours?|steps)\b))'

# After talk of exercise, this only says how long or how far it was.
only_extent: ['^(?:(?:(?:and|it|that|which|was|took|me|for|in|about|around|roughly|maybe|like)\b\W*)*(?:<number>|half an|an)[ -]?(?:kms?|k|miles?|min\w*|hours?|hrs?|lengths|laps|<kcal>)(?: or so|ish)?\b\W*){1,3}$']

opening: ['^(?:\W*<opener>\b)*\W*']
setting: ['^(?:woke|got|came|sat) (?:up|home|back|in|down)(?: late| early)?,? (?=had\b)', '^(?:(?:on|after|before|at|in|during|while|around|for)\b(?: (?!that|what|if|when|time)\S+){1,7}?|to\w{3}),? (?=i (?:<adverb> )*(?:had|<ate>)\b)']  # "on the way to the gym I had"
lead_in:  # any chat before "I ate two", unless it reports, supposes or compares
  - '^(?:(?!(?:that|what|if|when|time|not|no|\w+n''t|dream\w*|sa(?:y|ys|id)|told|tells?|th(?:ink|ought)s?|ask\w*|claim\w*|lied?|like|than|as|hope\w*|bet)\b)\S+ ){1,10}?(?=i(?:''ve)? (?:<adverb> )*(?:had|<ate>) (?:<share>|some)\b)'
on_behalf: ['^(?:note|log|record)(?: this)? for (?P<other>(?:my )?[^\W\d]+)[:,] (?:he|she|they)\b']
pair: ['^(?P<one>(?:(?:my|the) )?[^\W\d]+(?: [^\W\d]+)??) and (?P<other>(?:(?:my|the) )?[^\W\d]+(?: [^\W\d]+)??) (?=(?:<adverb> )*(?:had|<ate>|<did>|did|went|played)\b)']
all_of_us: ['^we (?:both|all)\b']
subject:
  - '^(?:(?P<self>i|we)(?:''?(?:ve|m|re))?|(?P<pronoun>he|she|they)(?:''?(?:s|ve))?|(?:my |our |the )?(?P<other>(?!<adverb>\b)[^\W\d]+(?: (?!<adverb>\b)[^\W\d]+)??)(?:''s)?(?= (?:<adverb> )*(?:had|managed|finished|<ate>|<did>|did|went|played)\b))\b\s*'
kin: {nan: nana, nanna: nana, nain: nana, grandmum: grandma, gramma: grandma, gramps: grandad, grampa: grandad}  # other words for the household
their: ['^(?:my|our|the) ']
doer: ['^(?:my |our )?(?P<other>[^\W\d]+) ']
adverbs: ['^(?:<adverb>\s+)*']
for_whom: ['\b(?:for|to|in) (?:my |our )?(?P<other>[^\W\d]+?)(?:''s (?:<diary>|<any_meal>)|(?=\W*$|:))']

# The ways to say that something was eaten, from the surest to the least.
logs: ['^<log>\b:?', '^(?:add|put)\b(?=.* (?:to|in|into|on) (?:my|the|\w+''s) <diary>)']
ate: ['^<ate>\b', '^(?:am |is |been )?(?:currently )?(?:eating|drinking|snacking on|munching on|(?:wolfing|scarfing)(?: down)?|scoffing|devouring|demolishing|downing|polishing off)\b(?! (?:out|less|more|healthy|better))']
adds_to: ['^(?:i forgot to )?add\b(?=.* (?:to (?:yesterday|last night)|yesterday\W*$))']
came_with:  # just after an entry
  - '^(?P<what>it|(?:the|my) .+?) (?:had|came with|was with) (?P<foods>.+?)(?: (?:on|in|with) (?:it|them|top))?(?: too| as well)?\W*$'
  - '^(?:there (?:was|were)(?: also)?|(?:i )?(?:forgot(?: about| to (?:add|mention|put|log|include))?|missed(?: out| off)?)|you (?:missed|forgot|left out)|(?:(?:can|could) (?:you|u) )?(?:add(?: in| on)?|include)|i (?:put|added)|don''?t forget) (?!no )(?:the |my )?(?P<foods>.+?)(?: (?:on|in|with|to) (?P<what>it|that|them|(?:the|my) (?!list|shop|plan|fridge|pantry)[\w ]+?))?(?: too| as well| please)?\W*$'
likewise: ['(?:(?<= had )|(?<= ate ))(?:the )?same(?: thing)?(?: as me| too| as well)?\W*$']
added_to: ['^(?:(?:can|could) you )?(?:i forgot to )?(?:add|put) (?P<foods>.+?) (?:to|on|in|into) (?:my |today''?s )?(?P<meal><any_meal>)(?: today)?(?: too| please)?\W*$']
cooked: ['^(?:(?:i|we) )?(?:made|cooked|tried) (?P<what>.+)']
# What was cooked or otherwise named, and then who had how much of it.
cooked_for: ['^(?:(?:i|we) )?(?:just )?(?:made|cooked|baked|roasted|heated up) (?:myself )?(?:(?:an? )?(?:big |large )?(?:pot|pan|batch|tray|load) of |some |an? )?(?P<foods>.+?)(?: for (?P<other>(?:my |our |the )?[^\W\d]+))?\W*$']
had_of_it:
  - '^(?:(?:(?P<who><eater>) )??(?:<adverb> )*(?:had|<ate>|finished) (?:(?:it|them)(?: all)?|all of (?:it|them)|the lot|some|(?:about |like )?(?P<amount>(?!half\W*$)<share>(?: (?:(?:big|small|large) )?(?P<vessel>bowl|plate|slice|piece|mug|cup|glass|portion|helping)(?:ful|e)?s?)?))(?: of (?:it|them))?|(?P<part>\d/[1-9]|<number> (?:slices|pieces)(?= of it)) of it)(?: myself| each)?(?: (?P<beside>with .+?))?\W*$'
seconds: ['^(?:(?P<who><eater>) )??(?:<adverb> )*(?:went (?:back )?(?:up )?for|had|took|ate|got|helped \w+self to) (?:seconds|(?:a second|another) (?:helping|serving|portion|plate(?:ful)?))(?: of (?:it|that|(?:the )?(?P<foods>.+?)))?(?: too| as well| lol)?\W*$']
labelled:  # a meal's name beside its foods, with no word between
  - '^(?:an? |my )?(?P<meal><any_meal>)(?<!tea)(?<!pudding)(?:,|(?= <number> )) ?(?P<foods>.+)'
  - '^(?P<meal><meal>) (?!was|is|with|and|for|of|roll|bar|burrito|sandwich|cereal|smoothie|bowl|muffin)(?P<foods>\w+ \w.+)'
  - '^(?:an? |my )?(?P<meal>[\w-]+ snack)(?: of|:| was| [-–—])? (?P<foods>.+)'
  - '^(?P<foods>.+?)(?:,| [-–—]) (?P<meal><any_meal>)(?<!tea)(?<!pudding)(?<!dessert)\W*$'
any_week: ['(?<!last )<weekday>']  # "Friday pizza" is a wish
a_count: ['^(?!1 |one )<number> [a-z]', '^(?:an?|1|one) <plateful> of ']
plated: ['\b<plateful> of\b']
only_named: ['^(?:it|that|this) was (?:(?:just|only|her|his|their|my|some) )*(?P<foods>.+?)\W*$']
snacking: ['\b(?:snack|graz|nibbl)(?:ed|ing)\b']
had: ['^had\b(?! to\b)', '^(?:finished|enjoyed|managed|shared|split|couldn''?t resist)\b(?: (?:eating|drinking|off))?']
eat: ['^(?:eat|drink)\b(?: also)?']  # with a day or an "also", from someone who leaves out the tense
having: ['^(?:am |is |are )?having\b']
got: ['^(?:grabbed|got|ordered|made|cooked|fixed|prepared|picked up|took|packed|heated(?: up)?|warmed up|started (?:the|my) day (?:off )?with)\b(?: (?:myself|me))?']
other_verb: ['^<past> (?=<share>\b)']  # "sank two pints"
not_eating:  # what else is done to food
  - '^(?:purchas|order|deliver|receiv|stock|stor|sav|pack|pick|harvest|plant|cook|bak|boil|fri|roast|grill|toast|steam|poach|scrambl|microwav|prep|chop|slic|dic|peel|mash|mix|blend|brew|pour|open|soak|marinat|thaw|defrost|us|add|serv|offer|burn|dropp|spill|wast|binn|toss|chuck|dump|ruin|return|donat|skipp|miss|avoid|refus|resist|declin|reject|crav|fanci|want|need|plann|consider|lik|lov|hat|dislik|rat|spott|notic|watch|weigh|count|remov|delet|swapp|replac)\w*ed\b'
was: ['^(?:my |the )?(?:was|were|is|consisted of|consists of|included)\b', '^[:=–—-]']
goes_on: ['^(?:and|then|where)\b']
adding: ['^\W*(?:(?:oh|ok)\W+)?(?:and|also|plus|then|with|add|forgot(?: the)?)\b', '\b(?:too|as well)\W*$', '^\w+ (?:eat |drink )?also\b']

# It did not happen, or not on a day that can be told.
unreal:
  - might|may(?! \d)(?<!\d may)|would|could(?!n)(?! you)|should|will|shall|gonna|going to|about to|planning|thinking|wish|if|unless|whether|suppose|pretend|imagine|want(?:ed)?|fancy|\w+'ll|i'd|tomorrow
  - usually|normally|always|often|sometimes|typically|never|ever|every (?:\w*day|morning|night|week|time)|each (?:\w*day|morning|week)|most (?:days|mornings|nights)|daily|weekly|used to|(?:times|twice|once) a (?:day|week)|<weekday>s
  - (?:last|this|all|past|next) (?:week|month|year|time|summer|winter|christmas)|(?:weeks?|months?|years?|ages|while) ago|in (?:19|20)\d\d|on (?:holiday|vacation|honeymoon)|once|twice|recently|lately|the other (?:day|night)|as a (?:kid|child|toddler)|when i was|for (?:\w+ )?(?:days|weeks|months|years)|running\W*$(?<=nights running)|before\W*$|since
  - didn'?t|haven'?t|hasn'?t|hadn'?t|don'?t|did not|have not|do not|can'?t|cannot|hardly|barely|^(?:i )?turned down|(?:almost|nearly) (?:ate|had)|^(?:i |we )?(?:skipped|missed)
# A message with one of these is not read for its gist, and a piece with one is not mere background.
no_entry:
  - ^<asks>(?<!nothing)(?<!now)(?<!please)|ideas?|recipes?|options?|suggest\w*|something|anything(?! else)|want|need|fancy|crav\w+|would|could(?!n)(?! you)|gonna|going to|\w+'ll|tomorrow|(?:i am|i'?m|we'?re|still) (?:\w+ )?(?:hungry|starving)
  - dream\w*|sa(?:y|ys|id)|told|pretend\w*|lied|jok\w+|allerg\w+|intoleran\w+|react\w*|rash|hives|sick|ill|throat|swell\w*|itch\w*|hospital|goes|(?:makes?|gives?|puts?) me|fridge|freezer|cupboard|pantry|to use|use up|shopping|bought|list|for (?:\d|two|four|six)(?! ?min)|people|guests|at (?:the very )?(?:most|least)|max(?:imum)?|(?:under|less than) \d+\w*|i take(?!.* (?:today|now|this \w+|in the morning))
# What comes from one of these was not cooked at home, unless it is to be copied.
bought: ['<chain>|chipotle(?= (?:burrito|bowl))|meal deal|vending machine|drive.?thr(?:u|ough)|on the way (?:home|to work)']
poured: ['^<number> (?:pints?|glass(?:es)?|cans?|shots?|bottles?) of ']
wished_alike: ['like (?!\d)\w+|style|copy\w*|fake\w*|home[ -]?(?:made|cook\w*)|make|recreate|version|inspired|love|hate|best|favou?rite|or|later|tonight|is|are|at home']
# In free words, these show that the eating is over.
past: ['had|<ate>|was|were|(?<!ve )got|went|(?:i|we) \w{3,}ed|ended up|grabbed|done|so far|this morning|yesterday|last night|earlier|already|(?:pre|post)[ -]?(?:workout|gym|run)|i (?:am |have |also |just )+(?:eat|drink)']
but_no: ['(?<=\w),? (?:but )?(?:no|without) (?!\d)[\w ]+$']
an_occasion: ['\b(?:pre|post)[ -]?(?:workout|gym|run)\b']
a_batch: ['^(?:\d\d|a dozen|twelve|twenty) (?!g\b|ml\b|grams|oz\b)']  # was made or bought, and not eaten
only_ok: ['^ok(?:ay)?,? (?:i )?(?:had|<ate>) [\w ]+$']  # which is no verdict
of_a_day: ['\b(?:today|yesterday|week(?:end)?)\b']  # beside which the classifier may tell of a question
a_drink: ['(?<=.)\b(?:tea|pudding)\b', '^tea(?= and| with|\W*$)']  # and no meal
background: ['^(?:(?:i|we) )?(?:just )?(?:went (?:out|to|for)|(?:was|were)(?: going to| gonna)?|wanted|usually|normally|(?:did|have|had|was)n''?t(?: (?:fancy|want|feel like))?|woke|got (?:home|up|back))\b']
# Beside an entry, a piece asks for a meal only with one of these, or of `no_entry`.
wanting: ['<meal>|snack|dessert|tonight|later|next|instead|maybe|perhaps|pls|plz|quick\w*|easy|cheap\w*|light\w*|health\w*|vegan|vegetarian|low|high|no|not|without|min\w*|make|cook|have|got|time']
owning_up: ['^(?:(?:<log>|add) (?:it|that|them|those)|i (?:meant? (?:that )?i )?(?:<adverb> )*(?:had|<ate>) (?:it|that|them|those)|that(?:''?s| is| was) what i (?:had|<ate>))(?: already| please| (?:to|in) (?:my|the) <diary>)*\W*$']
# With "had", it is not about a meal.
no_meal:
  - reactions?|allerg\w+|intoleran\w+|cravings?|hankering|enough|ideas?|problems?|trouble|issues?|poisoning|in mind|a go|a look|a thought|recipes?|delivered|delivery|thaw\w*|defrost\w*|marinating|fridge|freezer|cupboard|pantry|left(?! ?overs?)|spare|to use|gone off|no (?:\w+ )?left|tests?|levels?|tablets?|pills?|supplements?|deficien\w+|surgery|disease|stones?|attack|teeth|tooth
  - ^\W*(?:no|that (?:i|i'?m|we|my))|cat|dog(?<!hot dog)(?<!corn dog)(?<!chili dog)|puppy
# Without a verb, it asks for a meal.
requesting:
  - <asks>|<remove>|maybe|perhaps|pls|plz|recipes?|options?|quick|easy|cheap|healthy|vegan|vegetarian|under|less than|max|minutes?|mins?|people|guests|for (?:\d|two|four|six)|or|no|not|without|tonight|make|cook|use|using|have|got|need\w*|instead|only|must|liked?|loved?|hated?|prefer|is|are|add|buy|bought|swap|more|less|every
asides:  # as the whole of a message
  skipped: ['^(?:i )?(?:skipped|missed|didn''?t (?:have|eat)|did not (?:have|eat)|had no|(?:had|ate) nothing for) (?:any |my )?<meal>(?: today| yesterday| this morning)?\W*$', '^no <meal> (?:today|yesterday|this morning|yet)\W*$', '^<meal>:? (?:not yet|nothing|none|(?:i )?skipped)\W*$', '^(?:i )?(?:(?:haven''?t|have not) eaten(?: anything)? yet|(?:ate|had|have eaten) nothing today)\W*$']
  little: ['^(?P<other><eater>)(?:''s| has| have)? (?:(?:barely|hardly|scarcely) (?:ate|eaten|eating|had (?=any|a thing))|(?:did|has|have)(?:n''?t| not) (?:really )?eat(?:en)?(?= much| anything| a thing)|(?:ate|eaten) (?:very little|(?:almost|next to) nothing|(?:hardly|barely)(?= any))) ?(?:anything|a thing|much)?(?: at all| today| yesterday| all day| this morning| tonight)*\W*$']
  too_much: ['^(?:i )?(?:(?:ate|have eaten|had) (?:way |far )?too much|over-?ate|pigged out|binged)(?: again| today| yesterday| last night)*\W*$', '^(?:i )?(?:feel|am feeling|''?m feeling) (?:so |really |a bit )?(?:guilty|ashamed)(?: now| about (?:it|that))?\W*$', '^(?:did i|have i|i(?:''?ve)?) (?:blow|blown|blew|ruin(?:ed)?) (?:it|my (?:diet|day))(?: today| again)?\W*$', '^how (?:long|far|much|do i)\b.*\b(?:walk|run|burn|work) (?:it|that) off\W*$']
  what: ['^(?:(?:i|we) )?(?:just )?(?:had|<ate>) (?:an? (?:chinese|indian|thai|takeaway|takeout)|(?:some )?leftovers|takeout|fast food|(?:an? )?<chain>)(?: for <any_meal>)?(?: today| yesterday| last night| earlier)?\W*$', '^(?:(?:i )?(?:just )?(?:had|ate) (?:my |a )?(?:<meal>|snack)|(?:i want to |can (?:i|you|u) |let''s )?(?:log|track) (?:my |a |some )?(?:<meal>|snack|meals?|food|<kcal>)|(?:i want to )?(?:start|keep) a <diary>)\W*$']
  how: ['^(?:i(?: want|''d like| would like| need) to|can (?:you|u)(?: help me)?|help me) (?:start |begin )?(?:logging|tracking|keep(?:ing)? track of) (?:my (?:meals|food|eating|<kcal>)|what i eat)\W*$', '^how (?:do|can) i (?:log|track|record) (?:my |a |what i )?(?:<meal>|meals?|foods?|eat|ate|exercise|<kcal>)\W*$']
  importing: ['^(?:(?:how )?(?:can|could|do) (?:i|you)|i(?: want|''d like) to|is it possible to) (?:import|upload|bring in|send(?: you)?) .*(?:my ?fitness ?pal|mfp|cronometer|<diary>)']
looks_eaten: ['\b(?:had|<ate>)\b|\b<past> <share>\b|<meal> was\b']
vague: ['^\W*(?:(?:out|in|it|already|too|so|very|really|way|much|well|badly|late|early|a|an|my|the|some|lot|lots|loads|big|huge|light|small|quick|nice|good|of|food|meal|something|nothing|healthy|there|here|<any_meal>)\b\W*)*$']
company:
  - \b(?:with|at) (?:(?:my|a|an|the|some|our) )?(?:friends?|mates?|lads|boys|girls|guys|co-?workers?|family|kids|colleagues?|wife|husband|partner|mum|mom|dad|son|daughter|sister|brother|team|parents|boss)(?:'?s)?\b
  - \b(?:while|whilst|before|after|during|because|cos|watching)\b(?! eight)[^,]*?(?=,| i | and |$)
  - \b(?:to|in|into|on) (?:my|the|\w+'s) <diary>\b|\bby (?:accident|mistake)\b|\b(?:please|pls|lol|haha|thanks|again|too|as well|so far|unfortunately|sadly|for me|both days|in the end|afterwards)\b(?! much| many)
  - \b(?:(?:the|its) )?(?:label|packet|pack|wrapper|box|menu|app) (?:says|said)\b|\b(?:according to|going by|as per) the \w+

# When and where.
moments:
  - on (?P<figures>\d\d?/\d\d?(?:/\d{2,4})?)(?! (?:of|an?|cups?|slices?)\b)
  - (?:to |for )?(?:yesterday|last night)'?s <any_meal>
  - '(?:(?:the )?day before yesterday|(?P<ago><number>) days? ago|(?:from |for )?yesterday|(?:from )?last night|(?:for )?today|tonight)(?:''?s)?(?: (?:morning|afternoon|evening|night))?'
  - ^(?:morning|afternoon|evening|night)(?=:)|^in (?:the )?<meal>
  - '(?:on |last |from )?(?P<weekday><weekday>)(?! roast)(?:''?s)?(?: (?:morning|afternoon|evening|night))?'
  - (?:on )?(?:the )?(?:(?P<date>\d\d?)(?:st|nd|rd|th)? (?:of )?(?P<month><month>)|(?P<month_first><month>) (?P<date_last>\d\d?)(?:st|nd|rd|th)?)
  - '(?P<part_of_day>(?:this |in the |mid[ -]?)(?:morning|afternoon|evening)(?:''?s)?(?! snack)|just now)|earlier(?: on)?|right now|(?:<number>|an?|a few|half an) (?:min\w*|hours?) ago|before bed'
  - (?:at|around|about) (?:noon|midday|midnight|(?P<hour>[012]?\d)(?:[:.][0-5]\d ?(?P<half>[ap]m)?| ?(?P<half_too>[ap]m)|(?=\s*(?:$|,|i\b))))
  - (?:for|at|as|with|during|under) (?:my |a |an |the |his |her |our )?(?:(?:late|early|quick|light) )?(?:<meal>|(?<!with )(?<!with a )(?<!with my )<any_meal>)(?! (?:roll|bar|sandwich|burrito|sausage|cereal|drink|meat)s?\b)
  - (?:^|(?<=[,;] )|(?<=and )|(?<='s ))(?:my |for |school |work )?(?:<meal>|snacks?|dessert)(?=\s*(?:[:=–—-]|(?:today|tonight|yesterday|this \w+|last night|was|is|i|consisted|consists|included)\b))
  - ^tea(?= (?:tonight|today|yesterday|last night) was| was (?:a|an|some)\b| was .*(?:,| and |\w with ))
  - (?:(?<=had )|(?<=ate ))(?:my |his |her )?<meal>(?=:)
  - (?:at|in|from) (?P<place>work|home|school|uni|college|(?:the|a|my) (?:pub|bar|office|canteen|cafeteria|caf[eé]|restaurant|party|cinema|movies|airport|desk|car|park|hotel|wedding|station|beach))
  - on the (?:way (?:home|to \w+)|train|plane|go)
meals:
  snack: ['snacks?|snacked|elevenses|before bed|midnight']
  breakfast: ['breakfast\w*|brekk\w+|bfast|morning meal']
  lunch: ['lunch\w*|brunch|(?:mid-?day|noon) meal']
  dinner: ['dinner\w*|supper\w*|tea(?:time)?|dessert|pudding|afters|evening meal']
several_days: ['\b(?:<weekday>|yesterday|today)(?:(?:,| and| &|, and) (?:on )?(?:<weekday>|yesterday|today))+\b(?!''s|:| i\b)']
hours: {morning: 8, noon: 12, midday: 12, afternoon: 14, evening: 19, night: 19, tonight: 19}
a_meal: ['^\W*(?:(?:my|a|an|the|that|for|all|of|whole)\s+)*<any_meal>\W*$']

# What was eaten, where it is no list of foods.
portion: ['^\W*(?:about |only |just )?(?P<share><share>)(?: (?:small |large |big )?(?:portions?|servings?|helpings?|bowls?|plates?))?(?: of)?\s+']
pointer: ['^(?:portions?|servings?|helpings?|it|that|this|that one|this one|(?:the|that|this|your) (?:recipe|suggestion|one you suggested))\W*$']
place: ['^(?:the )?(?:(?P<rank>first|second|third|fourth|fifth|last|1st|2nd|3rd)(?: (?:one|recipe|option|meal|suggestion))?(?! \w)|(?:number |no\.? ?|option |#)(?P<number><number>))\W*$']
planned: ['^(?:(?:the|my) )?(?:(?:planned|group(?:''?s)?) (?:<any_meal>|meal)|<any_meal> (?:from|on|in) (?:the|my) plan|<any_meal> as planned|what(?:ever)? (?:was|i) (?:had )?(?:planned|on (?:the|my) plan))\W*$']
same: ['^(?:<meal>\W+)?(?:the |exactly the )?same(?: (?:<any_meal>|thing|food))?(?: (?:for <any_meal>|again|today))* (?:(?:as |that )?i (?:had|ate)|as) (?P<like>.+?)(?: again)?$', '^(?:repeat|copy) (?P<repeated>.+?)(?: (?:to|for) today)?$', '^(?:the )?same(?: <any_meal>| thing)?(?: again| for <any_meal>)+\W*$']
usual: ['^(?:usual|(?:my|the|his|her) (?:usual|regular|normal|standard))(?: <any_meal>)?\W*$']
another: ['^(?P<share><share>)(?: more| one|(?:(?<=more)|(?<=another)) (?:slice|piece|bowl)s?| of (?:them|those|these))*\W*$']
polite: ['\b(?:please|pls|plz)\b']
wishing: ['^\W*(?:so |and |but )?(?:no|without)\b|allerg']
counted: ['(?:(?<=more )|(?<=another )|(?<=\d )|(?<=\ba )|(?<=one )|(?<=two )|(?<=three ))']  # just before a food of one's own
declined: ['^(?:(?:i|he|she|they|we) )?(?:<declined>|no|without|minus|there was no) (?P<what>.+?)(?: (?:to .+|away|actually|though|in the end|on (?:it|that)))?\W*$']
passed_over: ['^(?:i )?(?=<left>)(?:\S+ ){1,3}the (?P<part>(?:crusts?|skins?|rind|batter|icing|base|fat)$)?']
after_all: [' (?:actually|though|in the end|after all)\W*$']
besides: [',? (?:but )?(?:(?P<less>with no|no|without|minus)|plus|with|and)\b(?: also)? (?P<foods>.+)']  # after "same as yesterday"
own_food:
  - ^(?:remember (?:that )?)?(?:my|(?:the|these|those|this)(?=.* i (?:buy|get) )) (?P<name>(?!.*\b(?:target|limit|goal|budget|allowance|intake|total|maximum|max|tdee|bmr|maintenance|needs?|plan|diet|day|deficit|recipe|<meal>) (?:is|has))[^\W\d][\w' -]{1,40}?)(?:\s(?:that )?i (?:buy|get))? (?:is|are|has|have|weighs|contains|=) (?P<figures>(?:about |around )?\d.*<kcal>.*|.*\d ?<kcal>.*)
of_it: ['(?<=of )(?:it|them|that|those)\W*$']
energy: ['(?:about |around |roughly )?(?P<kcal><number>) ?<kcal>\b']
weight: ['(?P<grams><number>) ?(?:g|grams?|ml)\b(?: (?:of )?(?P<nutrient>protein|fat|carb|sugar|fib))?']
nutrients: {protein: protein_g, fat: fat_g, carb: carbohydrate_g, sugar: sugars_g, fib: fibre_g}

# Exercise.
did: ['^(?:<log>|did|done|went(?: (?:for|on|to|out))?|played|had|took|finished|completed|managed|hit|spent|been(?: (?:for|on|to))?|got (?:back from|in)|back from|add)\b']
of_sport: ['(?:(?:a|an|the|my|some|of|for|in|on|at|to|and|with|about|around|roughly|over|just|only|dog|class|session|game|match|round|lesson|practice|training|long|short|quick|nice|little|good|work|home|back|lawn|pool|outside|friends?|total|burn\w*|which|that|took|me|it|pace|today|done|so|far|park|shops?|school|station|office|town|out|doing|playing|up|hill|again|there|each|way|both|ways|sets?|reps|steady|moderate|\d+)\b|\W)*']
way_back: ['^(?:(?:i|we) )?(?:did |(?P<verb><did>) )?(?:(?:the )?same(?: again| distance| route)?(?: (?:on the way |coming |going )?(?:back|home))?|(?:all )?(?:the way )?(?:back(?: home)?|home)|(?:the )?return (?:trip|journey|leg))(?: again)?(?: too| as well| after(?:wards)?| later)?\W*$']
both_ways: ['(?<!there )\band back\b|\b(?:each|both) ways?\b']
no_sport: ['out of|into|late|errands?|a (?:bath|test|business|company|marathon of)|through|away|over (?:a|the|my)|past|bus|train|taxi|watch\w*(?<!my watch)(?! says| said)|tickets?|won|lost|score|recipe|oven']
duration: ['(?:(?P<hours><number>|\b(?:half an|(?:three quarters|a quarter) of an|a couple of|an?))[ -]?(?:hours?|hrs?|h(?![a-z]))(?P<and_a_half> and a half)?(?: ?(?:and )?(?P<more>\d\d?)(?![\d.]| ?(?:k|mile|%))(?: ?min\w*|m\b)?)?|(?P<minutes><number>)[ -]?(?:minutes?|mins?)\b|(?:(?<=in )|(?=[2-5]\d:\d\d(?<!2[0-3]:\d\d)))(?P<clock>\d\d?(?::[0-5]\d){1,2}))']
distance: ['(?P<count><number>|half a|\ba)[ -]?(?P<unit>k steps|steps|kms?|k|kilomet(?:er|re)s?|miles?|mi|m|met(?:er|re)s?|yards?|lengths|laps)\b']
units: {k: km, mi: miles, m: m, "y": yards, l: lengths}  # by how they start
efforts:
  light: ['easy|gentle|gently|light|slow(?:ly)?|leisurely|stroll\w*|casual']
  hard: ['hard|intense|vigorous(?:ly)?|fast|brisk(?:ly)?|heavy|tough|power|competitive|uphill']

# Putting right. `what` names the entry, and `to` says what it should be.
amends:
  - ^(?:change|correct|move|update|fix|edit|switch) (?P<what>.+?) (?:to|into|under) (?P<to>.+)
  - ^(?:swap|replace|switch) (?P<what>.+?) (?:for|with) (?P<to>.+)
  - ^(?:make|put) (?P<what>it|that|those|them|the \w+) (?:down )?(?P<to>.+)
  - '^(?P<what>it|that|they|those|this|these|(?:the|my|that|those) .+?)(?: (?:was|were|is|should (?:be|have been))|''s) (?P<to>.+)'
  - '^(?!(?:<any_meal>|\w*day|there|what|he|she|i)\b)(?P<what>[a-z]+) (?:was|were) (?P<to>\w+(?: \w+){0,3})\W*$'
  - ^(?P<what>)(?:i meant|meant|should (?:be|have been)|i (?:only )?(?:had|ate|did) (?:it|that|them|those|only)|more like) (?P<to>.+)
bare_amount: ['^<number> ?(?:g|grams|ml|oz|slices?|pieces?|bowls?|cups?|glass(?:es)?|tbsp|tsp)\W*$']
scales: ['^(?:(?:it was|make (?:it|that)|i (?:only )?(?:had|ate|managed)) )?(?:(?P<double>double)|halve|(?:about|only|just|maybe|like) (?P<share>half|a (?:third|quarter)|two thirds|three quarters)|half)(?: (?:of )?(?:that|it))?\W*$', '^(?:i|he|she) (?:ate|finished) (?P<all>it all|all of it|the lot|everything)\W*$']
bids: ['^(?:can|could|would) (?:you|u) ']  # which is no question
free_from: ['^(?:(?:an?|the) )?(?P<sort>(?:gluten|wheat|dairy|milk|egg|nut|peanut|soya?|sesame|sugar|fat|alcohol)[ -]free|gf|eggless|vegan)(?: (?:ones?|version|kind))?$']
second_thought: ['^\W*(?:that''?s (?:wrong|not right)|not(?! sure| bad)|sorry|actually|no|nope|wait|oops|whoops|correction)\b', '\b(?:instead|only had|only ate|, not)\b', '^\w+ not \w+\W*$', '^\*', '\w not <number>\W*$', '\bwas actually\b|\w was .+ not \w+\W*$']
disputing: ['^(?:that|this|it)(?:''?s| is| looks| seems| can''?t be) (?:all |way |a bit )?(?:wrong|off|not right|right|too (?:high|low|much|many)(?: <kcal>)?)(?<!s right)\W*$']
editing: ['^(?:the|my) [\w ]+ (?:was|were) (?:a (?:bit|lot) |much |way )?(?:smaller|bigger|larger|more|less) than that\W*$', '^(?:(?:i (?:want|need) to |can i )?(?:edit|fix|correct|amend) (?:my |the )?(?:<any_meal>|<diary>|entry)|you got (?:the|my) [\w ]+ wrong)\W*$']
restated: ['^(?:(?:my )?<meal> was |(?:(?:i|he|she) )?(?:(?:only|actually) )?(?:had|ate|drank|did)?\b)']
contrast: ['(?:,? (?:and )?not|,? instead of|,? rather than) (?P<old>.+)', '^not (?P<first>[^,]+),', ' instead\W*$']
padding: ['\b(?:actually|really|only|just|about|prob(?:ably|s)?|maybe|(?<=raw )weight|(?<=dry )weight|more like|closer to|sorry|please|pls|thanks|apparently|btw|tbh|lol|to be honest|i think|full(?= portion| serving)|in fact|(?<=ed )ones?|of them|of it|of those)\b']
removes:
  - ^(?:(?:can|could|would) (?:you|u) )?(?:please )?<remove> (?P<what>.+?)(?:\si (?:didn'?t|did not|never) .*)?$
  - ^(?P<what>)(?:(?:that|it|this) (?:went in|(?:is|was|got) (?:in|logged|entered|counted))|(?:(?:you|i)(?:'ve| have)? )?(?:logged|entered|counted|sent|added) (?:it|that)) twice\W*$
  - ^take (?P<what>.+?) (?:off|out)\b
  - '^(?:i )?(?:didn''?t|did not|never) (?:actually |really )?(?:have|had|eat|ate|drink|finish|do) (?P<what>(?:the|that|it|those|an?(?!.* before))\b.*?)(?: after all| in the end)?\W*$'
  - '^no (?P<what>.+ (?:this morning|yesterday|last night))(?: actually| after all)?\W*$'
  - '^no (?P<what>[\w ]+?),? (?:actually|sorry|after all|in the end)\W*$'
  - '^(?P<what>)(?:cancel|(?:i )?haven''?t (?:actually )?(?:had|eaten) (?:it|that) yet)\W*$'
  - ^i don'?t think i (?:had|ate) (?P<what>(?:the|any)\s[\w ]+)
  - ^(?:don'?t|do not) (?:log|count|track) (?P<what>.+)
some_of: ['^(?P<count>one|two|[12]) (?!g\b|ml\b)']
that: ['^\W*(?:it|that|they|them|those|this|these|that one|all (?:of )?that|everything|(?P<last>(?:(?:the|my|that) )?(?:last|latest) (?:one|entry|thing|item|line))|(?:the|that) entry)?\W*$']
in_diary: ['\b(?:from|in|off|out of|of) (?:my |the )?<diary>\b|\b(?:entry|entries)\b']
erases: ['^(?:(?:can|could) you |i want (?:you )?to )?(?:please )?(?:delete|erase|clear|wipe|reset|remove|forget) (?:all (?:of )?)?(?:my |the (?=whole|entire|food)|(?:my )?(?P<other>\w+)''s )(?:whole |entire )?<diary>(?: please| entries| history)?\W*$']
skips: ['^\W*(?:skip|no|nope|nothing|never ?mind|forget|leave|ignore|drop|remove)(?: (?:it|that|them))?(?: out)?\W*$']
explains: ['^(?:(?:it|that|they)(?:''?s|''re| is| was| are| were)\s+)?(?:(?:a bit |basically |just )?(?:like|similar to|a (?:kind|type|sort) of)\s+)?']

# Questions about the diary. By itself, "diary" is more often a slip for dairy.
shows:
  - '^(?!diary\W*$)(?:(?:show|open|see|view|check|read|display)(?: me)? |what''?s in |what is in |can i see )?(?:my own |my |the |today''?s |yesterday''?s |(?:my )?\w+''s )?<diary>(?: for .+| \w*day| this week| last week)?(?: please)?\W*$'
  - '^how(?: am i|''?s \w+| is (?:my )?\w+|m i) doing (?:today|so far|this week|on (?:<kcal>|protein|carbs|salt|sodium|sugar|fat|fibre|fiber))'
  - ^(?:am i|have i gone|did i go) (?:over|under|within|on track)(?:\son| my| for| with)*(?:\s(?:today|<kcal>|protein|carbs?|fat|salt|sodium|sugar|fib\w+|potassium)\b|\W*$)|^(?:did|have) i (?:hit|reach\w*|me+t) my
  - ^what(?:'?s| is| have (?:i|you) got) (?:(?:down|logged|recorded) (?:for |so far )?(?:today|yesterday|so far)|logged\W*$)
  - ^what's (?:my )?\w+ (?:had|eaten)\b(?! to\b)|^(?:what|where) am i (?:up to|at)\b.*(?:calorie|kcal|so far)
  - '^(?:show(?: me)? |what |how much )(?:my )?(?:exercise|workouts?)(?: (?:have|did) i (?:done?|log\w*))?(?: today| yesterday| this week| last week)?\W*$'
  - '^(?:is|has|am) (?:my |our )?\w+ (?:been )?eating (?:enough|properly|ok(?:ay)?|well)(?: lately| this week)?\W*$'
  - ^what(?:'?s| is| have i got) left (?:for )?(?:today|the (?:rest of the )?day)\W*$
  - ^how am i doing\W*$|^how did i do (?:today|yesterday|this week|last week)
  - ^what (?:did|have|has) (?!you|they)(?:my )?\w+ (?:eat|eaten|drink|log|logged|had|have(?= for| \w*day| last night))\b(?!.* (?:when|differently))
  - ^how (?:many|much) [\w ]{1,24}? (?:(?:have|did|has) (?!it|that|this|the|you)(?:my )?\w+ (?:had|eat|eaten|consumed?|burn\w*|logged|done|do)\b|did i have\b|am i (?:on|at|up to)\b|(?:have i (?:got )?|do i have |are |is |i have |i've got )?(?:left|remaining)\b(?! (?:in|over)))
  - '^(?:<kcal>|protein|carbs|macros) (?:left|remaining|so far|today)(?: today)?\W*$|^(?:today''?s|my|daily|weekly) (?:totals?|summary)\W*$'
how_often: ['^(?:how (?:often|many times)|when) (?:do|did|have) i (?:last )?(?:eat|eaten|drink|drunk|have|had) (?:an? |any )?(?P<food>.+?)(?: lately| recently| last| this month)?\W*$']
of_exercise: ['\b(?:burn\w*|exercis\w+|steps|work\w* ?outs?)\b']
ate_too: ['\b(?:eat\w*|ate|food|left|remaining)\b']
what_is_left: ['\b(?:left|remaining)\b']  # which is of the day, though it names a meal
macros: ['\bmacros\b']
a_nutrient: ['^(?P<asks>(?:what|how) about )?(?:the )?(?:<kcal>|protein|carbs?|fat|salt|sodium|sugars?|fib(?:re|er))$']
shows_next:  # after an entry, with no recipe spoken of since
  - '^(?:(?:running |new |the )?totals?(?: so far| now)?|where (?:am i|are we)(?: at| up to)?(?: now)?|what(?:''?s| does) that (?:come|add up|bring me) to|show(?: me)? (?:my )?<meal>|macros|(?:what about )?me|yesterday|(?:this |the )?week)\W*$'
  - '^(?:(?:what|where) does that (?:leave|put) me(?: with| at| on)?|what''?s (?:left|the damage)|is (?:that|it) (?:enough|<sized> for (?:one|a|the) day)|how (?:many|much) <nutrient> (?:all up|in (?:all|total)|altogether|overall)|how (?:much|many)(?: more)? (?:have i got|do i have|is|are) left)(?: for (?:the day|today|<meal>))?\W*$'
  - '^(?:(?:give me |what''?s |can i (?:get|have) |i want )?(?:an? |the )?(?:quick )?(?:summary|recap|rundown|overview|breakdown)|sum (?:it )?up|add it (?:all )?up|how (?:am i (?:looking|getting on)|did i do)|(?:is|was|does) that (?:within|fit(?: in(?:to)?)?|over) my (?:<kcal>|goal|budget|target|limit)s?|am i (?:doing )?(?:ok(?:ay)?|alright|well|good))(?: please)?\W*$'
shows_today:  # from someone who has logged today
  - '^(?:what|how)(?:''?s| is| are| does| do) my (?!sugar)<nutrient>(?: intake)? (?:(?:been )?(?:look(?:ing)?(?: like)?|like)|at|doing|been|so far)(?: today)?\W*$'
  - '^how(?:''?s| is| has| does| did) (?:my day|today|my eating|my food)(?: been)?(?: (?:going|gone|go|look(?:ing)?|shaping up))?(?: so far| today)?\W*$'
  - '^(?:how much more (?:can|may|should) i (?:eat|have)|how much (?:more )?<nutrient> (?:do i (?:still )?need(?<=still need)|can i (?:still )?have)|how (?:much|many) more <nutrient> (?:do|can|should) i \w+)(?: today)?\W*$'
  - '^(?:what am i (?:low|short|lacking|missing)(?: on| of| in)?|(?:(?:am i|is \w+) (?:eating|getting|having)|(?:have i|has \w+) (?:had|eaten|got)|did i (?:get|have|eat)) (?:too (?:much|many|little)|enough) <nutrient>)(?: today)?\W*$'
  - '^(?:(?:tell|give|show)(?: me)? |what''?s |what is )?(?:(?:my |the )?(?:total|net) <nutrient>|my total)(?: today| so far|(?: till)? now)?\W*$'
  - '^(?:(?:which|what) (?:meal (?:had|was)|was my) (?:the )?(?:most|highest|biggest|heaviest|largest)|what was the (?:worst|biggest) thing i|can i eat more (?:because|since|now that|after)|(?:(?:can|could) you tell me )?how (?:much|many) <nutrient> (?:does )?(?:that|it) (?:all )?comes? to|(?:was|is) today (?:any )?(?:better|worse|higher|lower) than|(?:(?:can|could) you )?read (?:me |it )?back)\b'
of_that:
  - '^<nutrient> (?:for|in|of|on) <that>\W*$'
  - '^how (?:many|much) [\w ]{1,24}? (?:was|is|were|are|in|was in|were in|is in|did) <that>(?: have| in (?:all|total)| altogether| today| yesterday)?\W*$'
  - '^(?:how <sized> (?:is|was|are|were) <that>|(?:is|was|are|were) <that> (?:a )?<sized>(?: (?:choice|meal|<any_meal>|of <nutrient>|<nutrient>|oil))?|(?:is|was) there anything in <that> i (?:shouldn''?t|can''?t) (?:have|eat)(?: had)?|<sized>(?<=bad)|too much)(?: for (?:me|you|her|him|one meal|(?:a |my )?(?:<any_meal>|diet))| then| though| do you think)?\W*$'
  - '^(?:(?:which|what)(?: of (?:those|them|that)| one| bit| part)? (?:was|is|had|has) (?:the )?(?:worst|most|highest|biggest)(?: <kcal>| bit| part)?|<that>(?: seems| sounds| looks|''?s| is| was) (?:high|a lot|loads)|what do you (?:think|make) (?:of|about) <that>|thoughts|rate <that>(?<!it)(?<!that))\W*$'
of_a_food: ['^why (?:is|was|are|were) (?:the|my) (?P<high>.+?) so (?:high|many <kcal>)\W*$', '^(?:(?:how (?:many|much) )?<nutrient> (?:(?:was|were|is|are) )?(?:in |from |for )?|how <sized> (?:was|were|is|are) |what about |(?:was|were) (?=.* <sized>))(?:the|my|that|those) (?P<food>.+?)(?: <sized>(?: for \w+)?)?\W*$']
room_for: ['^(?:(?:do i (?:still )?have|have i (?:still )?got|is there|(?:any|got)) (?:enough )?(?:room|space|<kcal>(?: left)?)(?: left)? for|can i (?:still )?(?:afford|fit in|squeeze in|get away with)) (?:some )?(?P<food>.+?)(?: (?:today|tonight|later|now|too|as well))?\W*$']
shows_a_day: ['^(?:show(?: me)?|how was) (?:last )?<weekday>\W*$']
shows_a_week: ['^(?:show(?: me)?|how was) (?:today|yesterday|(?:this|last) week)\W*$', '^(?:show(?: me)? |how was |(?:how|what)''?s )?my (?:last |past )?(?:week|day)(?: so far| like| looking)?\W*$']
of_intake: ['<kcal>|average|weekend|protein|carb\w*|fat|salt|sodium|sugars?|fib(?:re|er)|potassium|macros|eat\w*|ate|had|food|intake|<diary>|logged|exercise|steps|(?:my|running|today''s) totals?|my day|left (?:for )?the (?:rest of the )?day|(?:am i|did i) (?:doing|do|at|over|under)|on track|left (?:for )?today']
not_shown: ['should|(?:am i|are we) (?:eating|having)(?! enough\W*$)|\bwill\b|going to|tomorrow|plan(?:ned)?|menu|recipes?|(?:in|of) (?:it|that|this|the|a|an|number)(?! week| day)|suggest|cook|fridge|pantry|weight|goal|advice|need|targets(?! today)|\bmake']
a_week: ['(?P<last>last week)|(?:which|what) day|than yesterday|week(?:ly|end)?|(?:last|past) (?:few|7|seven) days|lately|eating (?:enough|properly|ok(?:ay)?|well)']
whose: ['\b(?:did|has|is|how''s|what''s) (?:my |our )?(?P<other>[^\W\d]+) (?:eat|eaten|(?:been )?eating|getting|had|have|drink|doing|do|done)\b', '\b(?P<owner>[^\W\d]+)''s\b']
ahead: ['tomorrow\S*|(?:for|on|next) <weekday>|next week|(?:the|this) weekend']
