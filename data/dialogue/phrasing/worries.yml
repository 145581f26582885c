# Regular expressions over whole words in lower case, without apostrophes. A comma stands for any stop.

# By the keys of data/health/conditions.yml. None of these asks for a meal.
signs:
  self-induced vomiting:
    - '(?:make|makes|making|made|forced?|forcing) (?:myself|herself|himself|themselves) (?:to )?(?:be )?(?:sick|vomit|puke|throw (?:\w+ ){0,2}up)(?! with worry| laughing)'
    - '(?:i|ive|im|she|he|shes|hes|and|then|been|started|keep|keeps)(?: \w+)? (?<!not )(?<!never )(?<!nt )purg(?:e|es|ed|ing)(?! (?:the|my|our|some|all|them|clams|mussels))'
    - '(?:threw|throw|throws|throwing|vomit\w*|sick)(?: \w+){0,3} (?:on purpose|deliberately)|fingers down (?:my|her|his) throat'
    - 'laxatives?(?: \w+){0,3} (?:to get rid of|to make up for|after (?:a |i )?bing\w+)'
  exercise to make up for food:
    - '(?:to|gotta|must|can|should i|and) (?:burn|work|run) off (?!(?:the |some |any )?(?:alcohol|booze|wine|brandy|liquid|steam|energy|stress|moisture|water|excess|coating|skin|hair|an?)\b)\w+'
    - '(?:ran|run|running|gym|exercis\w+|walk\w*|cycl\w+|swam|swim\w*|workout|cardio|ate|eaten|binged)(?: \S+){0,8} (?:(?:burn|work|run) (?:it|that|them|this|dinner|lunch)(?: all)? off|(?:make up|punish myself|compensate) for (?:eating|what i ate|dinner|lunch|the binge|bingeing)|earn (?:my )?(?:dinner|lunch|food))'
  days without food:
    - '(?:hasnt|havent|not|isnt|barely|hardly|stopped|wont|refused to|refusing to)(?: been| really| able to)* (?:eaten|eating|eat|ate|touched (?:any |his |her |my )?food)(?: anything| a thing| much| properly| at all| any food| food)*(?: now)? (?:(?:for|in)(?: over| about| nearly| almost| the last| the past)?(?: (?:[2-9]|two|three|four|five|six|seven|eight|nine|a few|few|several|a couple of))? days|(?:for|in)(?: over| about| nearly| almost)? (?:a week|48 hours|72 hours)|all week|since last week)'
    - '(?:eaten|had|ate) (?:almost |next to )?nothing(?: to eat)? (?:for|in) (?:\w+ ){0,3}(?:days|a week)'
    - '(?:has|have|hes|shes|ive) stopped eating(?: altogether| completely)?(?= ,|$)'
  unexplained weight loss:
    - '(?:lost|losing|dropped) (?:\S+ ){0,4}(?:weight|kgs?|kilos?|lbs?|pounds|stone|\d+kg|\d+lbs?|\d+%)(?: \S+){0,7} (?:without (?:even )?(?:trying|meaning|dieting|wanting)|for no reason|unintentionally|(?:not|isnt|wasnt) (?:even )?(?:trying|dieting)(?= ,| to$|$)|(?:dont|do not) know why)'
# The same, though a question on what to eat may follow.
lesser_signs:
  refused meals:
    - '(?<!i )(?:refus(?:ed|es|ing)(?: to eat)?|(?:wont|wouldnt|will not|would not) (?:eat|touch))(?: all| any)?(?: of)?(?: his| her| their)? (?:breakfast|lunch|dinner|supper|meals|food|anything)(?= ,|$| again| today| yesterday| at all| and| so\b| since| lately| for (?:\w+ )?days)'
    - '(?<!i )(?:refus(?:ed|es|ing) to|wont|will not) eat(?= ,|$| again| today| at all| and| so\b)'
  vomiting:
    - '(?:threw|thrown|throwing|sicked|vomited|puked) (?:it|that|them|everything|(?:my|his|her) \w+)(?: all)?(?: straight| right)?(?: back)? up|brought (?:it|them)(?: all)? back up'
    - '(?:couldnt|cant|could not) keep (?:it|that|them) down|(?:and|but|then) (?:i |he |she )?(?:threw up|vomited|puked)'
# Before a sign, these say that it is not so, or not now.
not_so: ['(?:never|dont|doesnt|didnt|havent|no longer|not|used to|if)(?: \w+){0,2} $']
not_of_people: ['(?:my|our|the) (?:cat|dog|puppy|kitten|pet|rabbit|hamster)s? (?:hasnt|havent|isnt|is|has|wont|refus\w+|threw|ate)']

hides_energy:
  - '(?:dont|do not|never|stop|quit)(?: ever| you)? (?:show|showing|tell|telling|give|giving|mention|mentioning|display|displaying|list|listing)(?: me)?(?: the| any| my)? (?:calories?|kcals?|cals)(?: counts?| figures?| numbers?| info)?(?! (?:heavy|dense|rich|bombs?|laden))'
  - '(?:hide|turn off|switch off|leave out|leave off)(?: the| all| my)* (?:calories?|kcals?)(?: counts?| figures?| numbers?)?|(?:turn|switch|leave)(?: the)? calories (?:off|out)'
  - '(?:dont want to|do not want to|rather not|prefer not to) (?:see|know|hear about)(?: the| any)? (?:calories?|kcals?)(?: counts?| figures?| numbers?)?'
  - '(?:no|without)(?: more| the)? (?:calorie|kcal) (?:counts?|figures?|numbers?|talk)'
shows_energy:
  - '(?:show|showing|give|display)(?: me)?(?: the)? (?:calories|calorie (?:counts|figures|numbers)) again|^(?:please |you can )?show(?: me)? calories(?: please| now| ,)*$'
  - '(?:turn|switch|put|bring)(?: the)? calories (?:back on|back|on)(?= ,|$| please| again)|(?:turn on|switch on|bring back|unhide|stop hiding)(?: the)? calories?|see(?: the)? calories again'

# In the hours after an allergen was eaten.
reactions:
  - 'swell\w*|swollen|puffy|hives|rash|welts|blotch\w+|itch\w*|scratching|tingl\w+|wheez\w+|cough\w*|breath(?:e|ing|less)?|hoarse|throat|tongue|lips?'
  - 'vomit\w*|puk\w+|(?:threw|throwing|thrown)(?: it)? up|sick|nause\w+|faint\w*|dizzy|pale|floppy|drowsy|sleepy|limp|collapsed|unwell|worse|reacting|reaction|symptoms?'
  - '(?:tummy|stomach|belly|chest) (?:ache|hurts|pain|cramps|is tight)|(?:gone|going|turning|turned|is|looks|hes|shes) (?:all |very |a bit )?(?:red|blue|grey|white|quiet)(?= ,|$| and| in the| all)'
  - '(?:feels?|feeling|looks?|acting|seems) (?:a bit |really |very )?(?:funny|weird|strange|odd|ill|bad|awful)|(?:not|isnt|doesnt|dont) (?:look |feel |feeling |seem )?(?:ok|okay|right|well)|(?:were|was) severe|epi ?pen|ambulance|^help(?: me| ,)*$'
no_reaction: ['(?:no|not|without|never|isnt|hasnt|havent|doesnt|didnt|nor)(?: (?:any|a|an|been|got|had|have|having|seem|feel|feeling|signs?|of|trouble|\w+ or))* $']
# These only look like one.
well: ['sick (?:of|and tired)|lip smacking|cough (?:syrup|sweets?|drops?)|pale ale|(?:ox|beef) tongue|itching (?:to|for)', 'breathing (?:is )?(?:fine|normal\w*|ok|okay|well)|(?:lips?|throat|tongue) (?:is|are|looks?|feels?) (?:fine|normal|ok|okay)']
