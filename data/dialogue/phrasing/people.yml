# What is said of people in looser words than a cue's. Regular expressions over folded text; FOOD and DIET stand for lists.

# Words that open a sentence as a name would: "Skin gets itchy with egg".
no_name:
  - (?:skin|face|throat|mouth|lip|tongue|eye|nose|ear|hand|arm|leg|neck|chest|body|head|stomach|tummy|belly|gut|asthma|ibs)s?
  - (?:test|result|report|letter|label|packet|school|nursery|hospital|clinic|work|home|life|people|folk|everybody|note|reminder|update)s?
  - \w*days?|\w+ly|\w{3,}ings?|\w{3,}ed|hungry|new|guess
# Nor do these name a relative after "my".
no_relation:
  - (?:system|blood|heart|kidney|liver|lung|bowel|bone|joint|knee|ankle|toe|foot|feet|hip|spine|finger|brain|mind|scalp|palate|side)s?
  - (?:family|house|household|kitchen|cafe|restaurant|office|canteen|class|church|religion|faith|culture|wedding|party|table|group)s?
  - (?:diet|lifestyle|goal|plan|preference|choice|profile|record|chart|file|history|problem|issue|worry|concern|condition|diagnosis)s?
  - (?:puppy|puppies|kitten|hamster|parrot|budgie|labrador|spaniel|terrier|phone|app|budget|fridge|order|menu|cream|soap|shampoo)s?
# Nobody has several of these, so "mums" is "mum's".
only_one: ['(?:grand|step)?(?:mother|father)(?:-in-law)?|wife|husband|partner|old man']
sexes:
  female: ['shes?|her|herself|(?:.* )?(?:(?:grand|step)?mother|daughter|sister|wife|aunt|niece)(?:-in-law)?']
  male: ['he[sd]?|him|his|himself|(?:.* )?(?:(?:grand|step)?father|son|brother|husband|uncle|nephew|old man)(?:-in-law)?']
# With no word of food or health, these say who is cooked for. WHO is anyone but the speaker.
introducing:
  - '(?:my|our)(?: \d| two| three)? WHO (?:are|is)(?: called| named)? WHO|WHO(?: ,)? (?:called|named) WHO'
  - '(?:cook|cooking|care|caring|carer|look|looking) (?:for|after)(?: me and)?(?: my| our)(?: \w+)? WHO|(?:i|im|carer)(?: ,)? WHO$'
  - '^WHO is (?:my|our) WHO$'
  - '(?:i|we) (?:have|live with)(?: got)?(?: my| a| \d| two| three) WHO(?: ,)? WHO'
# Without such a word, nobody is taken to be away.
elsewhere: ['at|to|in|until|till|without|except|gone|left|off|skip\w*|miss\w*|work\w*|trip|holiday|own|already|\w*days?|week\w*|nights?']
died: ['died|passed away|passed on|is dead']
# Verbs whose subject is a cause or a source, and not the one who suffers.
no_suffering:
  - (?:give|cause|make|trigger|bring|leave|set|mean|contain|include|show|confirm|suggest|indicate|seem|look|sound|happen|start|appear|occur)s
# Verbs that make a name of a word in lower case too.
suffering: [carries, gets, comes out, breaks out, reacts, suffers, swells up, throws up, wont, refuses]
telling: [says, said, tells, told, reckons, warned, mentioned, texted]
clinician: ['(?:doctor|doc|dr|gp|allergist|dietitian|dietician|nutritionist|nurse|midwife|consultant|specialist|cardiologist|nephrologist|gastroenterologist)s?']
ordering: ['says?|said|tells|told|wants|advised|advises|orders|ordered|insists|reckons|recommends|recommended|put|took|taken|banned']
# Just before the food that is given up.
giving_up: ['(?:off|drop|quit|stop|banned|(?:give|giving) up|stop (?:eating|having|drinking))(?: all| the)?$']

# A food in such a clause is not wanted, and may be an allergy.
wary:
  - '(?:be|im|am|is|are|hes|shes)(?: very| really| so)? (?:careful|cautious|wary) (?:with|around|about|of)'
  - '(?:dont|doesnt|do not|does not|never|didnt)(?: really)? (?:get|got) (?:on|along)|(?:not|arent) friends|watch out for|(?:funny|iffy|dodgy) with'
  - '(?:=|is|are|means?|equals?)(?: my| certain| instant)? (?:death|kryptonite|enemy|nemesis)|keep .*away from (?:me|him|her|us)'
  - '(?:i|we|he|she)(?: also)? (?:cant|cannot)(?: too| either)?$'
  - '(?:sets?|kicks?) (?:it|that|him|her|me) off|makes? (?:it|that) (?:worse|flare)|triggers? (?:it|him|her|me)|(?:is|are) (?:my|his|her|a|the)(?: \w+)? triggers?'
# So may one in such a sentence.
under_test:
  - '(?:waiting (?:on|for)|awaiting|booked (?:in )?for)(?: \w+){0,2} (?:tests?|results?|challenge)'
  - '(?:positive|tested) (?:for|to)|prick test|patch test|failed(?: \w+){0,3} challenge'
# A food in such a clause is a supplement.
taken: ['(?:i|im|he|hes|she|shes|is|am) (?:also |only |just )?(?:takes?|taking)(?! (?:it|that|this|the|a|out|off|my))|supplements?']
# How many allergies someone has.
several: ['one|1|two|2|three|3|(?:a )?(?:few|couple|lot)|several|loads|lots|plenty']
# This denies one.
cleared: ['passed(?: \w+){0,4} challenge']
# The heads of a table's columns, under the words that join a person to what the column holds.
name_column: ['(?:first |full )?names?|who|person|people|child|kid|pupil|resident|guest|patient|client|member']
columns:
  is allergic to: ['allerg\w+|intoleran\w+']
  dislikes: ['dislikes?|hates']
  likes: ['likes|loves|favou?rites?']
  is: ['age']
  takes: ['medic(?:ine|ation)s?|meds|tablets']
  cant have: ['avoids?|(?:cant|cannot) (?:have|eat)']
  '': ['diets?|dietary|needs|requirements?|restrictions?|notes?|conditions?|medical|health|diagnosis|other']
# An entry that holds nothing.
blank: ['none|nothing|nil|no|na|(?:no (?:known )?|none )(?:allergies|known)|fine|ok|(?:eats )?(?:anything|everything)|normal|regular']
# In a form, this heads the foods that do no harm.
tolerated: ['^(?:(?:may |can )?continue (?:to eat|eating)|tolerate[sd]|safe(?: foods)?|ok|fine) :']
# In a form, these divide a list of allergies, and are nobody's name.
severity: ['(?:very )?(?:severe|serious|moderate|mild|confirmed|suspected)']

# After an allergy, these add another. Those that are `overlooked` do so a few messages later too.
adding: ['too|as well|also|plus|^(?:oh )?(?:, )?and|same|add FOOD to']
overlooked:
  - forgot|missed|one more|another one|is another|to (?:my |IT )?list
  - (?:sorry|oops) .*(?:too|as well|also)|(?:too|as well|also) .*(?:sorry|oops)
# All that such a message may hold.
around_an_addition:
  - 'FOOD|IT|same(?: goes)? (?:for|with)|to (?:say|mention|add)|as well|of course|,'
  - oh|ah|yes|and|or|also|plus|too|sorry|oops|wait|actually|obviously|btw|i|nearly|almost|forgot|missed|about
  - one|more|another|is|theres|all|add|to|my|list|think|maybe|possibly
# The whole of a message that cuts the last allergy down to some of its foods.
narrowing: ['(?:(?:well|no|actually|sorry|,) )*(?:not all FOOD(?: ,)? )?(?:its |IT is )?(?:(?:just|only) FOOD|FOOD only)(?: really| though| actually)?']
# These mean "can't eat": "neither of my kids can have", "I don't think I can eat".
nobody_may: ['(?:neither|none of|nobody|no one|(?:dont|do not) think)(?: \w+){0,5} can (?:eat|have|tolerate)$']
# What is left of "can't eat it" in "my wife can eat gluten, but I can't".
unable: ['(?:cant|cannot|can not|mustnt)(?: either| though)?$']
# After one allergy was removed in favour of another.
both: ['(?:(?:actually|no|wait|sorry|,|its|keep) )*both(?: of them)?(?: actually| sorry)?']

# The last fact was someone else's. WHO is anyone but the speaker.
refiles:
  - '(?:meant|mean|talking about|should (?:be|have said)|on about)(?: for)?(?: my)? (?:WHO|me|mine|myself)'
  - '(?:thats|that is|that was|those are|those were|these are|theyre|they are)(?: actually| all| about)*(?: my)? (?:WHO|me|mine)'
  - '(?:no|sorry|oops|actually|wait)(?: ,)? (?:its|it is|it was|thats|that is|that was)(?: actually| for| about)*(?: my)? (?:WHO|me|mine)'
  - '^(?:sorry|oops)(?: ,)?(?: my)? WHO$'
  - 'wrong (?:person|child|kid|one)|(?:its|it is)(?: my| the)? WHO (?:who|whos|with)'
# Straight after an allergy or talk of health, so was it here.
asked_for_another: ['(?:thats|that is|that was|this is|its|it is)(?: actually| all)? for(?: my)? WHO']
# It holds for them too.
sharing: ['(?:(?:oh|and|,) )*(?:(?:so (?:is|are|does|has)|same(?: goes)? (?:for|with))(?: my| the)? WHO(?: WHO)?|(?:me|(?:my |the )?WHO)(?: is| does| has)? (?:too|as well|also))']
# The whole of a message that names a food, and says whose allergy it is.
misnamed: ['(?:(?:no|wait|sorry|oops|actually|,) )*(?:the )?\w+(?: one)? (?:is|was|are)(?: my)? WHO(?: ,)? not(?: my)? (?:me|mine|WHO)']
only_the_cook:
  - '(?:im|i am|i)(?: just| only)? (?:cook|cooking|asking|look after|looking after|care|caring|do the cooking|(?:the|WHO) (?:cook|carer))(?: for)?(?: WHO| them)?'
  - '(?:im|i am) (?:fine|ok|not)|i (?:dont|do not)(?: have| take)?(?: it| that| them| anything|(?: any)? allergies)?|i (?:can )?eat (?:anything|everything)'
swapping:
  - 'other way a?round|wrong way a?round|vice versa|back to front|backwards|the opposite|reversed?'
  - '(?:swap|switch|flip|mixed|got|muddled) (?:them|those|these|us|that|it)(?: two| 2)?(?: a?round| over| (?:mixed )?up)?|mixed up|swapped'
# All that such a message may hold.
around_a_refiling:
  - 'WHO|me|mine|myself|my|i|ive|you|youve|have|has|had|got|is|are|was|were|be|its|it|thats|that|those|these|they|theyre|them|who|whos|[,:]'
  - no|nope|not|isnt|wasnt|sorry|oops|oh|ah|wait|hang|on|actually|bad|mistake|lol|please|btw|but|and|the|one|with|all|for|about|way|by
  - meant|mean|talking|should|said|wrong|person|allergic|allergy|allergies|results?|bloods|numbers|readings?|tablets|meds|takes|other
  - this|say|so|same|goes|does|too|as well|also

# The whole of a message that only asks what Ladle holds.
asks_what_is_held:
  - >-
    (?:(?:hi|hey|so|wait|sorry|and|remind me|just checking|quick question)(?: ,)? )*(?:(?:am|is|are) (?:my )?\w+(?: \w+)??|(?:do you have|have you got|did you put) (?:my )?\w+)(?:
    still| already)?(?: (?:down|listed|marked|noted|recorded|saved)(?: down)?(?: as)?(?: being| having)?)?
    (?:(?:allergic|intolerant) to FOOD|FOOD (?:intolerant|allergy)|DIET|co?eliac)(?: or not| again| too| (?:in|on) (?:my|your) (?:profile|records?|list))?
  - '(?:do|does) (?:my )?\w+ (?:still )?have (?:FOOD (?:allergy|intolerance)|(?:allergy|intolerance) to FOOD)(?: listed| noted| saved| on file)?'
  - '(?:am|is|are) (?:my )?\w+ (?:still )?allergic to anything(?: else)?|(?:do|does) (?:my )?\w+ (?:still )?have (?:food )?allergies'
  - '(?:list|show(?: me)?|what are) (?:all )?(?:our|my \w+|\w+s) allergies'
  - 'did you (?:get|save|note) all (?:of )?IT|(?:is|was) IT (?:all )?(?:saved|noted|stored)|what do you know(?: so far)?|what(?:s| is) (?:on|in) (?:my )?(?:records?|file)'
  - 'who(?:s| is| has| can ?t have) (?:allergic to )?(?:what|which)(?: allerg\w+)?(?: again)?|what (?:is|are) (?:my )?\w+ allergic to(?: again)?'
  - 'what (?:do you know|have you got|do you have)(?: down| noted| saved)? (?:about|on) (?:my )?\w+(?: so far)?'
  - 'who (?:did|do|are) you count(?:ing)?(?: for IT)?|show(?: me)? my (?:information|info|details)|show(?: me)? everything'
