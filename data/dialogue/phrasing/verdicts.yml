# How people speak of a meal that they have had. Each is a regular expression over one clause, in lower case and
# without apostrophes. Where none matches, the classifier decides, from the examples in nlu/taste.yml.

# Stars in figures. The bare ones count only when Ladle has asked for stars, or has just stored some.
figures:
  stars:
    - 'NUMBER(?: stars?| marks?| points?)? ?(?:/|out of|outta|of|from|on) ?(?P<scale>5|10|100)\b(?: stars?)?(?! ?(?:cup|tsp|tbsp|of|min|people|ingredient))'
    - 'NUMBER star+s?\b(?! anise)'
    - '\b(?:giv\w+|gave|rat(?:e|ed|ing)|(?<!fsa )(?<!health )score|gets|deserves|bump|knock|change|drop|raise|lower)\b(?! me| us)(?: \S+)* (?:an?|it|that|solid|strong|is|=|:|(?:up|down|rating|score|from \d) to) NUMBER(?: instead| from me)?$'
    - '\b(?:rate|rated) (?!.*(?:under|over|above|below|least))(?:\w+ ){1,7}(?<!number )NUMBER$'
    - '\b(?:give|gave) the (?:\w+ ){1,5}(?<!for )NUMBER$'
    - '\bworth (?:a )?NUMBER$'
    - '\b(?:its|was|is|thats) (?:\w+ )?(?:a|an)(?: solid| strong)? NUMBER$'
  bare:
    - '\b(?:says|said|reckons|(?:change|make|put|move) .*(?:to|an?)) NUMBER$'
    - '^(?:(?:an?|about|solid|maybe|probably|like|more|id|i|say|give|make|it|that|to|change|actually|hmm|um|no|wait) )*NUMBER(?: i guess| i think| maybe| for me| not \d)?$'

# Words of judgement by their stars; the first that matches wins. `refused` is what they come to after a "not".
judgements:
  - stars: 5
    words:
      - (?:cant|cannot|couldnt|could not) (?:stop eating|get enough|fault|wait to (?:make|cook|have|eat))
      - never (?:had|tasted|eaten|made) (?:\w+ ){0,2}(?:better|so good)
      - '(?:not|no|wasnt) (?:a )?(?:\w+ )?(?:crumb|scrap|bite|spoonful|leftovers)(?: left)?$'
      - to die for
  - stars: 1
    words:
      - (?:cant|cannot|couldnt|could not|wouldnt|would not) (?:even )?(?:stand|bear|stomach|finish|eat|touch|swallow)
      - never (?:had|tasted|eaten|made) (?:\w+ ){0,2}(?:worse|so bad)
  - stars: 3
    words:
      - nothing (?:special|amazing|exciting|great|much|to write home about|to shout about)
      - (?:take it|take) or leave
      - neither \w+ nor
      - (?:had|made|tasted) (?:better|worse)
      - could (?:have been|be) (?:better|worse)
  - stars: 1
    refused: 3
    words:
      - hate[ds]?|loathed?|detest(?:ed)?|despised?
      - awful|terrible|horrible|horrid|horrendous|dreadful|atrocious|abysmal|appalling|dire|vile|foul|grim|minging|rank
      - disgusting|revolting|gross|nasty|inedible|yuck\w*|eww?|blegh|bleh|worst|disaster|abomination|trash|garbage|rubbish|crap|shite?
      - (?:in|into) the (?:bin|trash|garbage|compost)|binned|(?:threw|thrown|chucked|tossed|spat) (?:\w+ ){0,3}(?:away|out)
      - (?:really|very|so|truly) bad|sucked
  - stars: 2
    refused: 3.5
    words:
      - bad|poor|dislike[ds]?|disappoint\w+|let ?down|flop(?:ped)?|fail(?:ed|ure)?|a miss|dud|(?:fell|bit) flat|underwhelm\w+|unpleasant|overrated|weird|waste
      - not (?:really )?(?:for (?:me|us)|(?:my|our) (?:thing|cup of tea|taste|kind|style|favou?rite)|worth)
      - (?:wasnt|isnt) (?:really )?(?:for (?:me|us)|(?:my|our) (?:thing|cup of tea|taste|kind|style|favou?rite)|worth)
      - '(?:wouldnt|would not|wont|will not|not) (?:\w+ ){0,2}(?:mak|cook|hav|eat)\w* (?:\w+ ){0,4}again'
      - thumbs down|👎|refused|picked at|left (?:most|half)
  - stars: 5
    refused: 2.5
    words:
      - love[ds]?|loving|luv(?:ed)?|adored?|devoured|demolished|inhaled|obsessed|raved|❤
      - amazing|awesome|brilliant|delicious|delish|divine|excellent|exceptional|fab|fabulous|fantastic|glorious|gorgeous|heaven(?:ly)?
      - incredible|lush|magnificent|marvell?ous|outstanding|perfect(?:ion)?|phenomenal|sensational|scrumptious|spectacular|stunning
      - sublime|superb|terrific|unreal|wonderful|bang(?:ing|er|in)|slap(?:s|ped)|bussin|the bomb|chefs kiss|revelation|triumph
      - (?:a|huge|big|massive|real|total|absolute) (?:hit|winner|keeper|success)|(?:new |our |my )favou?rite|(?:the )?best|down a (?:storm|treat)
      - (?:so|damn|insanely|ridiculously|crazy) (?:good|tasty|nice|yummy)|(?:for|had) (?:seconds|thirds)|licked|top (?:notch|marks|class)|full marks
  - stars: 4.5
    refused: 2
    words:
      - great|lovely|yum+y?|delightful|beautiful|smashing|cracking|spot on|impressed
      - (?:really|very) (?:good|nice|tasty|liked?|enjoyed|well)
  - stars: 3
    refused: 2
    words:
      - meh|mid|so so|average|mediocre|middling|passable|forgettable|edible|ok(?:ay)?(?:ish)?|alright|all right|fine
  - stars: 4
    refused: 2
    words:
      - good|nice|tasty|decent|solid|pleasant|enjoyable|liked|enjoy(?:ed|s)?|thumbs up|👍|(?:a|big|huge) fan|keen|hit the spot|happy with
      - (?<!would )(?<!id )(?<!more )(?<!something )(?<!anything )(?<!tasted )(?<!was )likes? (?:it|that|this|them|the)
      - (?:out|down|went|worked) well|work(?:ed)? for (?:me|us)
      - '(?:(?:would|id|wed|definitely|def|happily|be|worth) (?:\w+ )?(?:mak|cook|hav|eat)|(?:will|gonna|going to) (?:\w+ )?(?:mak|cook))\w* (?:\w+ ){0,4}again'
      - '(?:id|would) (?:happily )?(?:try|eat|have|make|order) (?:it|that)$'

phrases:
  refusal: ['not|no|never|hardly|barely|far from|nobody|none|neither|less than|cannot|(?:ca|wo|ai|is|was|were|are|do|does|did|have|has|had|would|could)nt']
  # Words that would judge, anywhere else.
  no_judgement:
    - for good
    - '^(?:ok|okay|alright)(?= (?:print|show|give|send|add|plan|log|what|whats|how|can|lets|thanks))'
    - '^(?:ok|okay|alright|fine|right|good|great|nice)(?= (?:just|so|ive|weve|made|cooked|now|(?:i|we) (?:just|made|cooked|tried|had)))'
    - '(?:never|ever) (?:mak|cook|hav|eat).*again'
    - '(?:sure|thought|expected|afraid|worried) (?:\w+ ){0,3}(?:hate|be \w+)'
    - '(?:wanted|hoped|hoping|expected|tried) to (?:really )?(?:love|like|enjoy)(?: it| this)?'
    - '(?:loved|liked|hated|disliked|didnt like) the \w+ (?:in|on)'
  elsewhere:
    - 'hotel|restaurant|cafe|canteen|film|movie|watching|book|album|episode|concert|app|bot|driver|youre|you are|for you|helpful|your help|(?:day|week|weekend|work|trip|holiday) (?:was|has been)'
    - '(?:dog|cat) (?:loved|liked|enjoyed)'
  disowning: ['(?:never|didnt|did not) sa(?:id|y)|when (?:i was|we were)|on (?:holiday|vacation)|made too much']
  inquiring: ['^(?:who|what|which|how many|(?:did|does|do|has|have|was|is) (?:i|we|my|you|it|he|she|they|anyone)(?! (?:good|great|delicious|ever)))']
  supposing: ['^if|(?:i|we) (?:bet|hope)|(?:would|will|might)(?<!i would) (?:love|like|hate|enjoy)|(?:want|need|after|looking for|find me|give me|show me|something|anything) (?:an? |some )?(?:\w+ )?\d stars?']
  echo: ['^(?:(?:so|neither|nor) did (?:i|we)|(?:i|we|me|(?:my|the) \w+) (?:did|didnt|did not|too|as well|did too|not so much)|not me|same (?:here|for me))$']
  made: ['(?:i|we|ive|weve) (?:just |finally )?(?:made|cooked|baked)|ended up (?:making|cooking)']
  happened: ['needed|used|ended|blew|puffed|set|ate|gave|made|got|came|had|was|were|broke|went|felt|threw|left|caused|swelled|started|after']
  mere_trouble: ['(?:problem|issue|trouble) with|sick of']
  eaten_lately: ['^(?:(?:i|we|ive|weve|have|already|just) )*(?:had|ate|eaten) (?!.*(?:left|no |craving|hankering)).*(?:yesterday|last night|earlier|already|today|this morning|all week|lately|recently|(?:for|at) (?:lunch|breakfast)\w*)']
  attack: ['reaction|anaphylaxis|epi ?pen']
  any_such: ['(?:an?|some|the best|the worst)(?: (?!the|that|go|crack|bash|at)\w+){0,2}$']
  pointing: ['the|that|this|those|these|your|ur|nights?|\w+days?|tonights?']
  tasting: ['(?:\w+ly )?(?:loved|liked|hated|enjoyed|didnt|gave|gives|rates|rated|says|said|thought|found)']
  counted: ['times?|helpings?|bowls?|plates?|more|bit|bites?|days?|weeks?|nights?|stars?']
  when: ['\w+day|weekend|summer|winter|christmas|bite|mouthful|attempt|go|try']
  # Like the words of every phrase here, these are never taken for part of a title.
  scoring: ['rate|rated|give|gave|gets?|stars?|ratings?|score|marks?|note|item']
  never_again:
    - '(?:strike|cross) (?:it|that|this) off|once (?:was|is) enough'
    - '(?:never|nvr|neva)(?: ever)? (?:again|more$)|^never$'
    - 'never (?:\w+ )?(?:mak|cook|eat|hav|show|suggest|recommend|offer|giv|want|serv|see)\w*(?=.* again)'
    - '(?:dont|do not) (?:ever )?(?:\w+ ){0,2}(?:show|suggest|recommend|offer|give|see|bring)\w*(?=.* (?:again|any ?more|never|ever))'
    - '(?:never|dont ever|do not ever|stop|quit|no need to) (?:show|suggest|recommend|offer)\w* (?:me )?(?:it|that|this|the|number|[1-9])'
    - '(?:not|wont) (?:\w+ ){0,4}ever again'
    - '(?:ban|block|blacklist|banish) (?:it|that|this|the|number)'
  welcome_back:
    - unban|unblock
    - (?:can|may|ok to)(?! you show me) (?:\w+ )?(?:suggest|show|offer|recommend) .*again
    - 'give (?:\w+ ){1,5}(?:another|second) (?:chance|go|try)'
    - (?:off|from) (?:the|my) (?:never again|ban|banned|block|blocked) list
  cooked:
    - '(?:made|cooked|baked|fixed|prepared|(?:whipped|knocked|rustled) up|tried(?: making| cooking| out)?|ate|eaten|had(?: a (?:go|crack|bash) at)?|did|served|finished(?: eating| making| cooking)?) (?:it|that|this|them|these|those|the|ur|your|tonights|\w+days(?= (?:breakfast|lunch|dinner|supper|tea|meal))|number|option|1 of th\w+|[1-9]$|[1-9] (?:last|yesterday|tonight|today|and|for))'
    - '(?:i|we) (?:have |just )?(?:made|cooked|ate|tried|had(?= \w))(?: (?:already|before|last \w+|yesterday|tonight|today|earlier|(?:on )?\w+day))?$'
    - 'gave (?:\w+ ){1,4}a (?:go|try|shot)|(?:ate|finished) (?:all of (?:it|that)|the lot)'
  not_cooked:
    - be (?:made|cooked|baked|eaten)
    - '(?:havent|have not|didnt|did not|never|not|if|should have|wish|almost|nearly) (?:\w+ ){0,3}(?:made|mak|cook|bak|tried|try)\w*\b(?!.* (?:again|better|worse))'
  past:
    - '👍|👎|keeper|winner|(?:make|cook|eat|have) (?:(?:it|this|that|these|the|number|\d) .*)?again'
    - was|wasnt|were|werent|didnt|did not|couldnt|could not|turned out|came out|went|tasted|took|ended up|found|thought|reckoned
    - loved|luved|liked|hated|disliked|enjoyed|adored|devoured|demolished|needed|lacked|sucked|slapped|binned|threw|refused
  # What is still to come, or judged by eye alone.
  ahead: ["(?<!^)(?:sounds?|sounded|looks?|looked|seems?)|(?:was|were) (?:thinking|hoping|wondering|looking|after|going|asking)|always|used to|as a (?:kid|child)|restaurant|cafe|takeaway"]
  asking: ["what(?:s| is| should| else| can| do| now| next| about| shall| to)|(?:give|show|find|get) (?:me|us)|(?:got |any )?(?:some|any)thing|any (?:ideas|more|other)|now (?:i|we) (?:need|want)|more like"]
  yesterday: ["yesterdays?|last nights?|last nite"]
  earlier: ["last (?:week|month|time|weekend)s?|(?:on|last) \\w+day|other (?:day|night)|(?:days?|weeks?|while) ago|(?:at|over) the weekend"]
  the_last_eaten: ["last (?:\\w+ )?(?:i|we|you)"]
  all_of_them: ["all (?:three|3|of them|of those|of these)|them all|they were all"]
  unrate:
    - (?:forget|remove|delete|clear|erase|drop|reset|wipe|scrap|cancel|take (?:back|off|away)|get rid of) (?:\w+ ){0,4}(?:ratings?|stars?|reviews?|scores?|rated)
    - un ?rate
    - (?:forget|reset|clear|wipe) (?:\w+ ){0,7}my taste
  revise: ['(?:change|update|edit|fix|redo|correct) (?:my|the|that) (?:rating|stars|score|review)|re ?rate|(?:add|save) (?:\w+ )?(?:to|as) (?:my |a )?(?:favou?rites?|faves)|(?:want to|wanna|like to|can i|let me) rate (?:it|that|this|the|number)']
  untag: ['(?:forget|remove|delete|drop) (?:that i said|(?:\w+ ){1,4}tag)']
  all_ratings: ["ratings|reviews|every|everything|all|my taste"]
  # Answers in the quick start.
  skip: ["skip|pass|next|never (?:had|tried|heard|eaten|tasted)|(?:havent|have not|not) (?:had|tried|eaten)|(?:dont|do not) know|dunno|idk|no (?:idea|clue|opinion)|not sure|cant say"]
  stop: ["stop|enough|quit|cancel|exit|(?:im|were|am) done|^done|no more|later|end (?:it|this|the)|thatll do|that will do"]

# Tags. `what` is the thing spoken of.
tags:
  less: ["(?:hated|disliked|didnt like) the (?P<what>\\w+)(?= in | on )", "(?:(?:way|far|a bit|bit|a little|slightly) )?(?:too|overly) (?:much |many )?(?P<what>\\w+)"]
  more:
    - '(?:not enough|too little|need(?:ed|s)(?: a| way| lot| bit| little| some| much)* more|lack(?:ed|s|ing)(?: in)?|could (?:have )?(?:used?|done with|do with)(?: a| bit| lot| some)* more|needed(?: some)?) (?!to|a|an|it|the|more|less)(?P<what>\w+)'
    - '(?:not|wasnt|isnt)(?: quite| nearly)? (?P<what>\w+) enough'
  slow: ["(?:took|takes)(?: me| us| way| far| so)* (?:ages|forever|hours|too long|long)"]
  degree: ["a (?:little )?bit|a little|a tad|bit|slightly|rather|kind of|kinda|so|really|very|quite|super|nice and|lovely and"]
gripes: [bland, tasteless, flavourless, flavorless, boring, dull, dry, soggy, mushy, watery, runny, gloopy, slimy, stodgy, chewy, tough,
  rubbery, gritty, greasy, oily, fatty, salty, heavy, sickly, bitter, sour, burnt, overcooked, undercooked, underseasoned, fiddly, faffy,
  tiny, complicated, expensive, pricey]
praises: [quick, fast, easy, simple, cheap, comforting, cosy, cozy, warming, hearty, filling, satisfying, creamy, crispy, crunchy, fresh,
  refreshing, light, zingy, tangy, smoky, fragrant, juicy, tender, flavourful, flavorful, moreish, cheesy, garlicky, lemony, healthy]
# What a tag would have less or more of, where its own word does not say so. With none, it blames the cooking.
wishes:
  bland: [boldly spiced, more]
  tasteless: [boldly spiced, more]
  flavourless: [boldly spiced, more]
  flavorless: [boldly spiced, more]
  flavour: [boldly spiced, more]
  flavor: [boldly spiced, more]
  plain: [boldly spiced, more]
  dry: [saucy, more]
  rich: [fat_g, less]
  sickly: [sugars_g, less]
  faffy: [effort, less]
  work: [effort, less]
  washing: [one-pot, more]
  dishes: [one-pot, more]
  tiny: [energy_kcal, more]
  small: [energy_kcal, more]
  burnt:
  overcooked:
  undercooked:
  underseasoned:
  boring:
  dull:
