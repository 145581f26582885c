# What hurried people type, and what it is read as. Each is a regular expression over the text, in any case.
'\b(lactose|gluten|dairy|wheat|egg|soy|fructose) intol\b': \1 intolerant
'\b(gf|gluten[ -]free)[ /+&]+df\b|\bdf[ /+&]+(gf|gluten[ -]free)\b': gluten free and dairy free
'\bdf\b': dairy free
'(?<=:) *n/a\b': ' none'
'\bnkf?a\b': no known allergies
'\bsee ya\b': see you
'\b(?:gave|given) up on (?:being |the )?(vegan|vegetarian|veggie|pescatarian|keto)(?: thing)?\b': given up being \1
'\bmealplan': meal plan
'\b(plan|meals|dinners|lunches) 4 (?=the|this|next|my)': '\1 for '
'\b(breakfasts|lunches|dinners|suppers|meals) ?[x×] ?(\d\d?)\b': \1 x \2
'\b(from|at|in|to) (?:tesco|aldi|lidl|asda|sainsbury|morrison|walmart|costco)(?:[''’]?s)?\b': \1 the shop
'\b(\d+) ?wks\b': \1 weeks
'\bpreg\b': pregnant
'\bhubs\b': husband
'(?<!stir )(?<!stir-)\bfri\b': friday
'\b(for|on|about|this|next) sat\b': \1 saturday
'\b(for|on|about|this|next) sun\b(?![ -]?dried)': \1 sunday
'\b(?:2nite|2night|tonyt)\b': tonight
'\b2day\b(?! (?:plan|meal|menu))': today
'\b(?:2moro|2morrow|tomoz|tmrrw)\b': tomorrow
'\bb-?day\b': birthday
'\bnvm\b': never mind
'\b(?:idc|whatevs)\b': whatever
'\bcba\b': can't be bothered
'\bs?rs?ly\b': really
'\babt\b': about
'\bsmth[ng]\b': something
'\brecs\b': ideas
'\bdin(?:s|dins?)\b': dinner
'\b(?:thanx|thnx|thnks|tysm|thanku|thankyou)\b': thanks
'\bplss+\b': please
'\bsoz\b': sorry
'\b(?:lmf?ao)\b': lol
'^(?:na|naa+h?)\W*$': nah
'^(?:ye|yeh|yh|yass?)\b': yeah
'^(?:kk|okie|oki)\b': ok
'\b(can[''’]?t|cannot) get (?=\w+(?: \w+)? (?:here|anywhere|round here|near me)\b)': '\1 find '
'(^|\b(?:have|do|take) )([1-3]) (?=without |minus |but (?:without|no|veg))': '\1number \2 '
'^no,? like (?=an? )': 'no, I want '
'^((?:nah|no|nope),? not that(?: one)?) (?=any|some|got|what|give|have)': '\1, '
# "A hundred and forty" is one number, and "between one hundred and two hundred" is two.
'(?<=hundred) and (?=(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-z]+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty)\b(?! (?:hundred|thousand)))': ' '
# People
'\bmy gf(?= (?:is|has|cant|can[''’]t|hates|loves|likes|doesn|won|and|takes|gets))': my girlfriend
'\b(?:my )?(?-i:DD)\b(?=[''’]s| is| has| can| to)': my daughter
'\b(?:my )?(?-i:DS)\b(?=[''’]s| is| has| can| to)': my son
'\b(?:my )?(?-i:DH)\b(?=[''’]s| is| has| can| to)': my husband
'\b(my|our) (\d\d?) ?(?:yo|y/o|yr old)\b': \1 \2 year old
'\b(mrs?|ms)\. ': '\1 '
'\b(they|it|that)[''’]?d (?=kill|put|make|give)': '\1 would '
'\b(have|has|got) an? (?:bit of an? )?(nut|peanut|shellfish|fish|dairy|lactose|gluten|wheat|egg|soya?|sesame) (?:thing|issue|problem)\b': \1 a possible \2 allergy
'\b(is|are) a no(?= for| from)': \1 a no go
'\b(co?eliac),? (?:just|only|but) (?=intolerant|sensitive)': '\1, but gluten '
'^he(?:[''’]?s| is) called\b': his name is
'^she(?:[''’]?s| is) called\b': her name is
'\bmy bro\b': my brother
'\bmy sis\b': my sister
'\bmy (?:stomach|tummy|gut|body|system) (?:can[''’]?t|cannot|doesn[''’]?t) (?:handle|take|like|cope with)\b': I can't have
# An aside in mid-list goes to its end, or it would deny all that follows it.
' \(((?:but )?not [^()]{1,40})\)((?:,| and| or) [^.!?()\n]{1,200})': '\2, \1'
'\b(touch|eat|hates?|refuses?|like|stand) (?:(?:any|every)thing green|green (?:stuff|things))\b': \1 greens, broccoli, peas or green beans
'(?<=\w)(?<!\bi)(?:[''’]s| has| have) gone home\b': ' is away'
'^what goes (?:well )?with (?!it|that|this|the|them|number)': 'what can I make with '
'\b(?:can[''’]?t face|don[''’]?t (?:want to|wanna|feel like)|too tired to) cook(?:ing)?(?: much)?(?=$|[,.!]| tonight| today| what)': can't be bothered
'\b(?:not gonna|not going to|won[''’]?t|doesn[''’]?t) take (?:all (?:night|evening|day)|ages|forever|long)\b': quick
'\b(under|below|than|max) a (dollar|quid|euro|buck)\b': \1 1 \2
'\b(under|below|than|max) a fiver\b': \1 5 quid
'\b(under|below|than|max) a tenner\b': \1 10 quid
'(?<=\w),? (?:and )?(?:nor|neither) can i(?=[.,!]|$)': ' and so do I'
# A word that two things share.
'\b(red|processed|cured) (and|or) (red|processed|cured) meats?\b': \1 meat \2 \3 meat
'\b(high (?:blood pressure|bp|cholesterol)) (?:and|&) (cholesterol|blood pressure|bp)\b(?=\s*(?:$|[.,;!?]|and\b|so\b|what\b))': \1 and high \2
'\b(spicy|greasy|fried|salty)(?: food| stuff)? is (?:out|a no(?:[ -]go)?)(?=\s*(?:$|[.,;!]|for\b|tonight\b))': no \1 food
'\b(?:my \w+|he|she|they) eats? ([a-z]+(?: [a-z]+)?),? but i (?:don[''’]?t|do not)(?=\s*(?:$|[.,!]))': i don't eat \1
? '\b((?:can[''’]?t|cannot|must ?n[o''’]?t|should ?n[o''’]?t|never) (?:have|eat) [^.,]{1,60}?) (or|and|nor) anything (?:with|containing) ([a-z]+(?: [a-z]+)??)(?: in it| in)?(?=\s*(?:$|[.,;!]))'
: \1 \2 \3
'\b(cholesterol|pressure|potassium|iron|bp)[''’]?s (?=(?:a bit |too |very )?(?:high|low|up)\b)': '\1 is '
'\b(soft|pureed|liquid) (?:stuff|things)\b': \1 food
'\b((?:mon|tues|wednes|thurs|fri|satur|sun)day|tomorrow)\b([^.]{0,60}? (?:dinner|lunch|breakfast|supper)) that (?:night|day|evening)\b': \1\2 \1
',? \bas (do|am) i(?=\s*(?:$|[.,!]))': ' and so \1 i'
'\b(my \w+) has the same allergy as (?:me|mine)[,: -]+(?:to )?(?=[a-z])(?!and\b|but\b|so\b)': '\1 and I are allergic to '
