# How people talk in a room. The notation is that of plans.yml. What no phrase finds is left to a classifier, which
# learns from ../acts.yml.
#
# A phrase is compared with one clause. For `signs`, its padding and its days are taken out first, and whatever points
# at a meal ("2", "the curry", "Ana's idea") is IT. "Ana's" is "WHO s".

shorthand:
  it: IT ([,] [and|or|/] IT)*|it|that|this|that 1|this 1|that one|this one|those|these|them
  is: is|s|are|would be|will be|sounds?|looks?|seems?
  i: i|im|i am|id|i would|i will|i can|i could|we|were|we are
  thats: START (<it> [<is>]|thats|its|thatd be|that will be|it will be|sounds?|looks?|seems?)
  very: very|really|so|pretty|totally|absolutely|definitely|perfectly|quite|super|all|just
  good: good|great|fine|ok|okay|perfect|lovely|nice|amazing|delicious|tasty|yum|yummy|brilliant|awesome|fab|ace|lush|cool|best|alright|all right|grand|excellent
  to_me: (to|by|with|for|from) (me|us)
  person: i|me|myself|he|she|him|her|they|you|[my] WHO
  people: <person> ([,] [and] <person>)*
  they: START|im|hes|shes|theyre|youre|were|i|and me|he|she|they|WHO|everyones|everyone|everybody|all|both
  be: (s|is|am|are|will|be|gonna|going to|both|all|also|still|definitely|actually|now|just|has|have|ive)*
  not: (not|isnt|arent|aint|wont|cant|cannot|can not|never|no longer|dont|doesnt) [be|gonna|going to|gonna be|going to be|be able to|able to]
  here: in|home|here|there|around|back|about|at home
  group: group|chat|room|group chat|flat|house|household|family|channel|table|crew|team
  groups: groups?|flats?|houses?|households?|family|familys|rooms?|shared
  vote: votes?|voting|poll|decision|choice|pick
  allergies: my [food] (allerg\w+|intolerances?)|my _ allerg\w+|mine|what im allergic to|im allergic
  all: everyone|everybody|everyones|everybodys|all of us|we all|us all|each of us|all
  nobody: nobody|no one|noone|nobodys|no ones|none of us
  cook: cook|cooking|chef|do cooking|doing cooking|make (it|that|IT)|making (it|that|IT)|on cooking [duty]|on kitchen duty
  trade: swap|swaps|swapping|swapped|switch|switching|switched|trade|trading|traded
  turns: "[cooking|cook] (days?|nights?|turns?|shifts?|slots?)|cooks|cooking|who cooks"
  lets: (lets|(can|could|shall) (we|you)|we (can|could|should|will)|just|maybe)*
  boss: organi.er|admin|host|leader|in charge|moderator
  carer: carer|caregiver|guardian|WHO
  someone: (anyone|anybody|someone|somebody|everyone|everybody|any of (us|you)|either of (us|you)|1 of (us|you)|you|u|we|i|he|she|[my|your|his|her] WHO [WHO] ((and|or) WHO)*) <among>
  among: (here|else|guys|lot|all|both|coming|in [this|my] <group>|at table|of (us|you))*
  being: (still|really|actually|also|now|not|a|an|very|severely|down as|listed as|marked as|supposed to be)* ([IT|_] (allergic|intolerant)|DIET|HEALTH|IT free|sensitive to|(on|taking) [a|any] (HEALTH|DIET|IT free))
  having: (still|really|actually|also|not|ever)* ((have|has|had|got|have got|suffers? from) (a|an|any)* ((IT|_) ([,] [and|or] IT)* (allerg\w+|intoleran\w+)|(allerg\w+|intoleran\w+) to|HEALTH|(problem|issue)s? with IT)|(takes?|needs?|uses?) HEALTH|(likes?|loves?|hates?|dislikes?|eats?|avoids?|reacts? to|follows?|keeps?) [a] (IT|DIET)|(cant|cannot|doesnt|dont|wont) (eat|have|stand|like|touch|do) IT)
  lead_in: (wait|so|ok|hey|and|but|also|btw|sorry|hang on|ladle|quick question|question|just checking|just wondering|out of (interest|curiosity)|remind me|tell (me|us)|i forgot|i forget|,|:)*
  enquiring: (do you know|does (anyone|anybody) know|(anyone|anybody) know|do you remember|[can you|could you] (tell (me|us)|check|remind me|find out|list|show [me])|i wonder|[just] wondering|i (want|need) to know)
  drop: never mind|nevermind|forget|[i] take back|[i] withdraw|[i] retract|dont worry|dont bother|ignore|disregard
  wants: wants?|says?|picks?|chooses?|decides?|likes?|prefers?|fancies|fancy|votes? [for]|goes for|go for|is having|s having|thinks?|suggests?|feels like

# Regular expressions for the text as it was typed, and what they are read as.
rewrites:
  '(?i)(?:^\s*(?:hey |hi |ok )?@?ladle\b[,:]?|@ladle\b[,:]?)(?=\s*\S)': ''
  '(?i)\bof them[''’]s\b': of them is
  '(?i)\b(a|\d|two|three|some|few|of) mate(s?)\b': \1 friend\2
  '(?i)^\W*(?:a )?(?:bbq|barbecue)\b(?! (?:sauce|chicken|ribs|pork))': how about something grilled
  '(?i)\b(a|my|his|her|one) (?:\+ ?1|plus[ -]one)\b': '\1 guest'
  '(?i)(?<![\w)])\+ ?1+0*(?![\w%.,]\w)(?! ?(?:g|guest|person|more|friend)\b)|^plus (?:one|1)\b|\bi(?:.ll)? second\b|^second(?= th(?:at|is)\b)': ', seconded '
  '(?i)(?<![\w)])(?<!\d )[-−]1(?![\w.,]\w)|^minus (?:one|1)\b': ', opposed '
  '(?i)(allerg\w+) ?[👍👌✅✔☑🙌💯👏]': \1,
  '[👍👌✅✔☑🙌💯👏]': ', 👍 '
  '[❌🚫⛔🙅]': ' 👎 '
  '(?i)(?<=\w) ?👎 ?(?=(?:to|for) )': ', 👎 '
  '(?i)^\W*(?:jk|j/k|(?:just|only) (?:kidding|joking))\W*$': undo
  '(?i)\bevery(?:one|body) (?:except|but|apart from|bar) (\w+(?: and \w+)?)(?:.s| is| are| will be) (?:out|away)\b': 'just \1'
  '(?i)\bevery(?:one|body)(?:.s| is| will be) (?:out|away)((?: \w+){0,3}?),? (?:except|but|apart from|bar) (\w+(?: and \w+)?)\W*$': 'just \2\1'
  '(?i)\b(?:nobody|no one|none of us) (?:here |in this \w+ )?(?:can|may|is allowed to) (have|eat)\b': someone here can't \1
  '(?i)\bgo along with(?= (?:it|that|this|\d|the (?!majority|group|rest|others|crowd)))': live with
  '(?i)\bclose(?= (?:it|this|voting|the (?:vote|voting|poll|decision))\b)': finalize
  '(?i)\b(?:nobody|no one|none of us)(?:.s| is| are| will be) (?:home|in|here|around|eating)\b(?! (?:has|have|is|eats|likes))': we all are eating out
  '(?i)\b(?:we(?:.re| are| will be) (?:all|both)|every(?:one|body)(?:.s| is)) (away|out)\b(?! of)': we all are \1
  '(?i)\b(?:oh go on(?: then)?|go on then)\b': fine fine,
  '(?i)\bsame here\b|^\s*(?:same|ditto|likewise)\W*$': me too
  '(?i)\b(whatever|whichever)[''’]s\b': \1 is
  '(?i)\b(that|it|there)[''’]d\b': \1 would
  '(?i)\bun[- ]?(?:veto|vote)\b': take back
  '(?i)(?:^|(?<=[,.] )|(?<=actually )|(?<=but )|(?<=and )|(?<=ok )|(?<=so )|(?<=yes )|(?<=yeah )|(?<=fine )|(?<=sure )|(?<=think ))ill(?= (?:be|have|go|cook|eat|take|do|make|come|join|pass|vote|get)\b)': I will
  '(?i)\b(my|his|her) gf\b(?= (?:is|will|can|has|s\b|and\b|wants|comes|joins|[A-Z]))': \1 girlfriend
  '(?i)^\W*(?:sgtm|lgtm|sounds gd|down|yay+|(?:sure,? |yeah,? )?why not|(?:i )?wouldn.?t say no)\W*$': sounds good
  '(?i)(?<!lunch)(?<!breakfast) and (?=(?:lunch|dinner) (?:tomorrow|tonight|on \w+day) \w)': ', '
  '(?i)\? or (?=\w+(?: \w+)?\W*$)': ' or '
  '(?i)^\W*(?:(?:ok|okay|so|right|and|now|great|cool|nice)\W+)*(?:(?:what|how) about |wb |and |(?=.*\?))(?:on |for )?(tonight|tomorrow|tmrw|tmr|tomoz|(?:mon|tues?|wed(?:ne)?s?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?)(?: night| then)*\W*$': what's for dinner \1?
  '(?i)(\bcook\b.{1,30}?),? if (?:you|u) (?:do|cook|take) \w+\W*$': \1
  '(?i)\bnvm\b': never mind
  '(?i)^\W*(?:so|well|and)\s*\?+$': status
  '(?i)^([a-z ]+) > [a-z >]+$': \1
  '(?i)\b(?:(?:i|we)(?:.m| am|.ll)? )?(?:remove|drop|lift|scrap|scratch|cancel|forget|delete|get rid of|tak(?:e|ing) back|withdraw|retract|never mind|undo|end|revoke|ditch|no longer need|don.?t need)(?: about)? (?:the|my|our|that) (?:no[- ])?(\w+(?: \w+)??)(?:[- ]free)? (?:house )?(?:rule|ban|policy)\b': forget \1
  '(?i)\b(?:take|remove|cross|delete) (\w+(?: \w+)??) (?:off|from) (?!to|this|next|the|my|our)(\w+)[''’]s (?:allergy list|allergies|list|profile)\b': \2 is not allergic to \1
  '(?i)^\W*(?:this is|it.?s) (\w+)(?: here)?[,.:]? i(?:.?m| am) (?=(?:not|no longer) allergic)': '\1 is '
  '(?i)\b((?:with|as|thanks|hi|hey|sorry|ok) \w+), (?:got|have) (?=an? [\w -]{0,30}(?:allerg|intoleran))': '\1. I have '
  '(?i)\b(tonight|tomorrow|tmrw|\w+day|over|round|coming) (?=s?he(?:.?s| is| has)\b)': '\1, '
  '(?i)(?<!\bi)(?:[''’]s| has) (?:just )?(?:gone|turned|become) (?=vegan|veg(?:gie|etarian)|pesc[ae]tarian|\w+[- ]free)([\w-]+(?: free)?)(?: this week| now)?': ' is \1'
  '(?i)\b(just|you) (?:pick|choose) (?:one|any)(?: of them)?(?: for us| already)?(?=\s*(?:$|[,.!]|i.?m\b|pl))': \1 decide
  '(?i)^\W*(?:got )?any ([\w-]+(?: free)?) (?:ideas|suggestions)\b': suggest something \1
  '\b(?:[Ii]|[Ww]e) (?:also )?live with ([A-Z]\w+(?:, [A-Z]\w+)*(?: and [A-Z]\w+)?)(?=\s*(?:$|[.!]))': \1 live here
  '(?i)\b(something with [\w ]{1,30}) in it\b': \1
  '(?i)\b((?:one|two) (?:is|are) [\w-]+) (?=(?:one|two) (?:is|are|has)\b)': '\1, '
  '(?i)(?:^|(?<=[,.;:] )|(?<=\band )|(?<=\bbut ))(?:one|two|three|a couple)(?: of them| people| person)? (?:(?:is|are) (?=allergic|intolerant|[a-z]+ intolerant|co?eliac|vegan|vegetarian|veggie|pescatarian|halal|kosher|diabetic|[a-z]+[- ]free)|(?=allergic|co?eliac|vegans|vegetarians|pescatarians))': '. one of us is '
  '(?i)(?<=[,.] )(?:and )?one (?=has an? \w+ allergy|can.?t (?:have|eat))|(?<=and )one (?=has an? \w+ allergy|can.?t (?:have|eat))': '. one of us '
  '(?i)\bneither (\w+) nor (\w+) (?:is|are|am|will be) (?=home|in\b|here|around|eating|coming)': '\1 and \2 are not '
  '🤷': ' dont mind '
  '(\d)️?⃣': '\1'
  '(?i)\bthis evening\b|\bthis eve\b|\b2nite\b': tonight
  '(?i)\bborda\b': ranked
  '(?i)\bidm\b|\bidc\b': i dont mind
  '(?i)(?:^|[,.] *)who(?:.s| is) (?:allergic|intolerant) to what\b': '. what is everyone allergic to'
  '(?i)^(?!\W*(?:i|i.?m|we|you|is|are|does|do|any\w*|who)\b)\W*(?:(?:wait|so|hang on)\W+)?([^,.?!]*(?:allerg|intoleran|co?eliac)[^,.?!]*?),? (?:right|yeah|correct|(?:isn|doesn|hasn|aren).?t (?:s?he|they))\?+': I think \1.
# Likewise, with candidates on show
rewrites_when_deciding:
  '(?i)\b(?:anything|whatever) (?:without|with no) ([\w ]{1,30}?) (?:is (?:fine|ok|good)|works)(?: (?:by|for|with) me)?': no \1 please
  '(?i)\b(?:count me out if (?:it.?s|there.?s|it has)|i refuse to eat)\b': I veto
  '(?i)^\W*(?:please |pls )?(?:keep (?:the )?([\w ]{1,30}?) (?:away from me|out of (?:it|mine))|don.?t put ([\w ]{1,30}?) (?:in|on) (?:it|mine)|(\w+) (?:is|are) banned\W*$)': no \1\2\3 please
  '(?i)^\W*(?:def|defo) (?=[1-6]\W*$)': 'I vote for '
  '(?i)^\W*(?:no\W+)?not unless\b': only if
  '(?i)^\W*which(?: ones?| of (?:them|these|those))? (?:is|are) (vegan|veg(?:gie|etarian)|halal|kosher|\w+[- ]free)\W*$': are they \1?
  '(?i)^\W*(?:does|is) (?:every|any)(?:one|body) (?:like|want|ok with|happy with) (?:number )?[1-3]\W*$': status
  '(?i)(?<!\ba )\b(recipe|method|ingredients|steps) for ([1-3])\b(?! (?:people|persons?|of us|servings?))': \1 for number \2
  '(?i)^((?:how|what|is|are|any)\b.* in) (?:number |#)?1\W*$': \1 the first one?
  '(?i)^((?:how|what|is|are|any)\b.* in) (?:number |#)?2\W*$': \1 the second one?
  '(?i)^((?:how|what|is|are|any)\b.* in) (?:number |#)?3\W*$': \1 the third one?
  '(?i)^\W*(?:the )?recipe(?: pls| plz| please)?\W*$': show me the recipe
  '(?i)^\W*(?:the )?recipe for (?!an? |some)': 'show me the recipe for '
  '(?i)^\W*(?:(?:so|ok|well|right|and)\W+)*what(?: are we|.re we| we| r we) (?:having|eating|doing|making|going with)(?: then| tonight| for (?:dinner|tea)| in the end| now)*\W*$': status
  '(?i)^\W*(?:(?:ugh|oh no|seriously|really|god)\W+(?:not )?|not )(\w+(?: \w+)??) again\b[?!.]*': 'not keen on \1,'
  '(?i)^\W*(?!(?:it|that|what|how|say|try|vote|come)\b)(\w+(?: \w+)??) again(?:[?!]*\?[?!]+|[?!]*!\?|\W+(?=(?:but )?(?:we|i)(?:.ve)? (?:just |only |already )*(?:had|ate)\b|ugh|seriously|really\W*$))': 'not keen on \1, '
# Before all of those, where Ladle was not addressed. Applause is no vote, nor is a thumb beside thanks or a laugh.
rewrites_when_overheard:
  '(?i)\b(?:https?://|www\.)\S+': '. link . '
  '[✅✔☑🙌💯👏]': ' '
  '(?i)^(\W*(?:thanks?|thank you|thx|ta|cheers|(?:ha)+|lol|nice|cool|np)\W*?)[👍👌]\W*$': \1
  '(?i)^\W*first\W*$': ''
  '(?i)➕\ufe0f? ?1?|^\W*thumbs up\b': '+1'
  '(?i)\b(?:literally|omg|mate|dude)\b(?<!my mate)': ''
  '(?i)^\W*(?:count me in|put me down) for (?=\w+\W*$)': 'I vote for '
  '(?i)^\W*(?:as|so) long as (?:there.?s no|it.?s not|it isn.?t)\b': anything but
# When the last message said "no allergies"
rewrites_after_no_allergies:
  '(?i)^\W*(?:nope\W+|no\W+)?(?:me (?:neither|either|too)|(?:neither|nor) (?:do|have|am) i|nor me|same for me|(?:none|nothing) (?:for me|here)(?: either| too)?|i don.?t either)(?=\s*(?:$|[,.!]))': I have no allergies
# After either, these name the speaker's own, and are read with `as_an_allergy` before them.
following_on: START [and|well|oh|ok] [,] (mine (is|are|s)|mines|for me [,] its|i only have|ive only got|just|only) [just|only] {it= FOOD ([,] [and|or] FOOD)*} [for me|here|in my case] (END|!(_))
as_an_allergy: I'm allergic to
# And when it told of an allergy
rewrites_after_an_allergy:
  '(?i)^\W*(?:me neither|(?:neither|nor) can i|nor me|i can.?t either)\W*$': me too
  '(?i)^\W*(?:none|nothing) (?:for me|here)\W*$': I have no allergies
  '(?i)^\W*me too,? but (?:for|with|to|it.?s|mine is|mine.?s)\b|^\W*same,? but (?:for|with|to|it.?s|mine is|mine.?s)\b': I'm allergic to
  '(?i)^\W*no,? (?:i.?m not|that.?s not me|that.?s my \w+)\W*$': I'm not allergic to it
  '(?i)^\W*(?:sorry|oops|no)?\W*i meant? (\w+) is\W*$': \1 is allergic to it

# ---- Names. NAME is a word that is also someone's name, such as Will or Olive.
# Words that are new names if they have a capital, and words that are so without one
newcomers: |
  {it= _ [and _]} (wont (eat|touch)|(is|are) [also] (coming (too|over|round|for|to|on|tonight|as well)|joining|eating with))
  {it= (_ ,)* _ and _} (are|have|both|all|also)* ([a|an] [FOOD] (allerg\w+|intoleran\w+)|DIET|HEALTH|(cant|dont) (eat|have))
  {it= (_ ,)* [_ and] _} [also|both|all|has|have|just] (lives? (here|with (us|me))|moved in|cancell?ed|came (home|back))
  (so (is|does|has)|as (is|does)|same (for|goes for)) {it= _ (, _)* [and _]} [too] $
  (bringing|brings|invited|inviting) {it= _ [and _]}
  {it= \w+s} [a] (DIET|allergic)|^ (is|does) {it= _} (allergic|DIET|HEALTH|have|like|eat)
several: START <people> (are|have|both|all|cant|dont)
partners: ^ {it= _} and i (are|both)|^ me and {it= _} (are|both|have)
owned: (my|his|her|their|your|a|an|WHO) NAME
no_names: '(?i)there|here|every(?:one|body)|any(?:one|body)|(?:every|any|some|no)thing|some(?:one|body)|mine|one|guys|folks|btw|fyi|well|oops|right|anyway'  # a regular expression for what is never one
no_name: (i|we|a|an|some|lets) NAME
as_a_word: |
  (i|we|you|it|that|this|he|she|they|who|a|an|no|some|any|more|less|without|of|fresh|allergic to|intolerant to|in) NAME
  (hates?|likes?|loves?|eat|have|dislikes?) NAME
  NAME (i|we|you|it|that|this|there|allerg(y|ies)|free|N)
as_a_name: |
  NAME (is|isnt|s|was) [also|still|not|now|very|severely] (allergic|intolerant|DIET|HEALTH|out|in|away|back|home|here|coming|joining|eating|cooking|working|staying|at|on|<boss>|<carer>|fine with|ok with|a|an|my)
  NAME (allergic|intolerant)
  NAME (has|cant|cannot|doesnt|wont|will|wants|says|said|hates|loves|likes|prefers|picks|chooses|decides|eats|needs|might|may|reacts|gets|moved|left|can (cook|decide|choose|pick|eat|have))
  (me|i|WHO) and NAME|NAME and (me|i|WHO)|(WHO|call me|thanks|whatever|count|ask|agree with|im with|same as|remove|hi|hey|sorry) NAME|make NAME [an] <boss>

# ---- What is taken out of a clause
timing: |
  [for|on|at|this|about|from] (DAY|MEAL) [s]
  (this|next|all|for|all next|rest of|for rest of) [whole] week|this time|this once|for now|for once
opening: |
  START (oops|god|oh|ah|well|hmm|hm|um|ugh|meh|honestly|actually|tbh|personally|ok|okay|alright|right|yeah|yes|yep|sure|lol|haha|hey|so|then|also|now|btw|fyi|sorry|guys|folks|wait|hang on|ooh|mm|sadly|unfortunately|i think|i reckon|i guess|i suppose|,)+ !(END|with|by|to|for|s|is|am|are|if)
closing: |
  !(me too END) _ {it= (tbh|lol|haha|guys|folks|then|though|tho|actually|honestly|really|sorry|now|anyway|after all|obviously|definitely|for sure|i guess|i think|i suppose|as well|too|also|again|instead|,)+} END
pointers: |
  {proposer= WHO [s]|my} (idea|suggestion|pick|choice|proposal|option|1|dish) !(is|s|would|:|IT|FOOD|N|NTH|of)
  [option|number|nr|num|\#|choice|recipe] {named= (DIET)* (FOOD)+ (with (FOOD)+)*} [1|option|thing|dish|idea]
  {named= DIET} (1|option)
  (option|number|nr|num|\#|choice|candidate) {place= N}
  {place= NTH} [1|option|choice|dish|recipe|idea|suggestion] !(thoughts?|time|night|week|thing|word|minute|call|of all|vote|say)
  {place= N} !(of|min\w*|hours?|people|guests?|WHO|more|extra|days?|pm|am|g|KCAL|MONEY|stars?|times|x|against|out of|/)
# Numbers that point at no candidate
no_place: (at|by|were|are|be|that|this|which|any|all|you|other|different|into|only|just|N against|N /|START for) {it= N}
everything: (to|for|with) (both|all) END|(none|any|all|either|neither|both|each) of (these|those|them|IT|options|above)|all (three|3|options)|START (either|both|neither) [1|are|is|END]

# ---- Questions about people. `asking_who` has to open its sentence, and `asking_of_any` to end in a question mark too.
asking_of: |
  START <lead_in> [WHO] [,] (is|isnt|are|arent|am|was) <someone> <being>
  START <lead_in> [WHO] [,] (do|does|doesnt|dont|has|have|hasnt|did) <someone> <having>
  START <lead_in> <enquiring> ((if|whether) (<someone>|im|hes|shes|anyones)|who|whos|which of (us|you)) [is|s|are|am] (<being>|<having>)
  START <lead_in> (is|are) there (any|a|an|anyone|anybody|someone) <among> ([who is|whos] (allergic|intolerant)|[who is|whos] DIET <among> END|(with|who has) [a|an] (IT allerg\w+|HEALTH)|IT allerg\w+)
  START <lead_in> (do we have|have we got) (any|a|an|anyone) (DIET <among> END|IT allerg\w+|allergic)
  START <lead_in> (is|was) WHO s (HEALTH END|diet DIET)|START <lead_in> is it (true [that]|right that) WHO [is|s] (<being>|<having>)
  START <lead_in> is it (WHO|you) (who|whos|that) [is|s] (<being>|<having>)|START <lead_in> [WHO] [,] (is|are) <someone> [still] off IT END
  START <lead_in> (did|has) (WHO|anyone|anybody) [ever] (say|said|mention|mentioned|tell you|told you) ... (allerg\w+|intoleran\w+|DIET|HEALTH)
  START <lead_in> (what|which) [foods|things|else] (is|are|does|do|cant) WHO (allergic to|intolerant to|like|hate|dislike|not (eat|like)|avoid) END
asking_who: |
  START <lead_in> (who|whos|(which|how many) ([1] of (us|you)|people)) <among> [is|s|are] [1 (who is|whos|thats)] (<being>|<having>)
  START <lead_in> (anyone|anybody|any of (us|you)) <among> (<being>|<having>|with [a|an] (IT allerg\w+|HEALTH)) !(... (should|must|can|needs?|will|beware))
  START <lead_in> any (DIET (here|in [this|my] <group>|at table|among us|coming)|(IT allerg\w+|HEALTH) <among>) END
asking_of_any: START <lead_in> ((is|are) _ (allergic|intolerant)|does _ have [a|an] IT allerg\w+|you <being>|any (vegans|vegetarians|veggies) END)
lead_in: START <lead_in> END
others_too: (anyone|anybody|who|whos|someone) else|(anyone|anybody|you) ... (too|as well) END
# With these a question tells something too, or calls the roll
presuming: |
  (allergic|intolerant|allerg\w+|DIET|HEALTH|IT) ... (im|ive|i am|i have|like (me|WHO)|apart from|besides|other than|except|WHO (is|has)|is WHO END)
  allergic [to anything] END|(have|has|got|with) (any|an|a) [food|other|known] allerg\w+ END
owning_up: START [yes|yeah|yep] [,] ((i|he|she|[my] WHO) (am|is|do|does|has|have|cant|dont|doesnt)|[just|only|thats|that would be] me [and [my] WHO]) END
plain_yes: START (yes|yeah|yep|yup) END

# ---- Acts. The first that fits is taken: `says` must be found and `unless` not, and `also` in the clause as it was said.
# `given` is `deciding` (candidates or a settled meal are on show) or `cooking` (the last message was about who cooks).
# Most are named as in GroupTalk, or for an intent. The others:
#   bare      a candidate and nothing else: a vote        names     any meal and nothing else, for the act beside it
#   settles   closes, unless it is said as a concession   proposes  is read as a request for the foods that it names
#   .shown    only of a candidate ("the curry", "2")      .too      is a critique as well
#   idle      chatter        hearsay  a vote in someone else's name, which is not taken        likewise  "me neither"
#   .ward     a vote for someone without an account, which is cast as the speaker's own
#   .cover    asks another to cook in the speaker's place
#   .had      against a candidate, for having had it lately
#   trades    two cooks change turns                  postpones moves the meal at hand to the last day named
#   aside     backs the dish with this on the side        unsays    takes back whatever named this (.own: only a condition)
signs:
  - act: shares.no
    says: |
      (dont|do not|not|never|stop|no|wont|nobody|no one|unshare|hide) ... (share|sharing|shared|tell|telling|show|showing|mention|reveal|know|see) ... <allergies>|(dont|do not|not|never|wont) [want to|want you to] (share|sharing) [them|it|that|those] END
      (keep|make|leave) (<allergies>|it|them|that|those) ... (private|secret|hidden|quiet|confidential|to (myself|yourself)|between us)
      (hide|unshare) <allergies>|<allergies> ... (private|secret|confidential|my business|not be shared)|START (no|stop) sharing
    unless: (dont|do not|wouldnt|not) (mind|care)|no (problem|need to (hide|keep))|dont (know|see)|IT|not (private|secret)|dont keep
  - act: shares.yes
    says: |
      START [you can|you may|u can|can you|could you|feel free to|go ahead and|go ahead|do|<i> [am] [happy to|fine to|ok to|want to|like to]|happy to|fine to|ok to|its (ok|fine) to|yes|just] (share|show|reveal|tell (them|<all>|others|<group>|cook) [about]) <allergies>
      START [you can|you may|feel free to|go ahead and|go ahead|do|[im] (happy|fine|ok) to|i will|yes] share [them|it|those|that|away] [with (<all>|<group>|them|others)] END
      (dont mind|[im] (fine|ok|happy) with) [you] sharing (END|them|<allergies>)|(<all>|they|<group>|others) can (know|see) [about] <allergies>
      <allergies> can be shared|[im] (happy|fine|ok) for (<all>|them|<group>|others|you|cook) [here] to (know|see|share) [about] (<allergies>|them|END)
    unless: (not|never|dont|wont|cant|except|only) !(mind)|WHO
  - act: shares.unsure
    says: (share|sharing|shared) ... allerg\w+ END
  - act: leave_group
    says: |
      START [i|im|i am|i will|ive|i have|id like to|i want to|i wanna|i need to|let me|can i|how do i] [be] (leave|leaving|left|quit|quitting|exit|exiting|out of) [this|my] (group|chat|room|group chat|channel) [for good] END
      (remove|take|drop|delete|kick|unsubscribe|get) me (from|off|out of|off of) [this|my] <group>|START (remove|unsubscribe) me END|START leave END
      (dont want to be|no longer want to be|im no longer|im not) (in|part of|a member of) [this] (group|chat|room)
  - act: removes
    says: |
      (remove|take|drop|delete|kick) {who= [my] WHO [WHO]} (from|off|out of) [this|my] (group|chat|room|group chat|household|flat)
      {who= WHO} <be> (left|no longer in|no longer part of|not in|leaving) [this|my] (group|chat|room)|START (remove|kick) [out] {who= WHO} [out] END
  - act: name
    says: START [you can|just|can you] (call me|<all> calls me|i go by|change my name to|rename me [to]|my names|my name is|refer to me as) {name= !(when|later|back|if|at|on|maybe|crazy|a|an|old) _ [_]} END
  - act: organiser
    says: |
      (make|let|appoint|set) {who= WHO|me} [be|as] [my|an|new] <boss>|put {who= WHO|me} in charge
      START {who= WHO|i|im|me} [you|youre] (s|is|am|are|will|can|should|be|now|new|my)* (<boss>|take over|takes over|taking over|run this group|runs this group) [as <boss>|from now on|here] END
      (hand|handing|pass|passing|give|giving|transfer) ... (<boss>|over|reins) ... to {who= WHO}|(new <boss>|<boss>) is [now] {who= WHO}
    unless: START (im|i am) [an] (host|organi.er|admin|leader) END
  - act: carer
    says: |
      {carer= WHO|i|im|me} <be> [as] {ward= WHO} s [other] <carer>
      {carer= WHO|i|im|me} <be> [can] [also] (looks? after|looking after|cares? for|takes? care of|responsible for|speaks? for|[a|as] [a] (carer|guardian) (of|for)) {ward= [my] WHO [WHO]|him|her|them}
      {carer= WHO|i|im|me} <be> [as] (his|her|their) [other] (carer|guardian)
      {carer= WHO|i|me} [also|too] (can|may|should be able to|should be allowed to) [also] (manage|change|update|edit) {ward= [my] WHO [WHO]} s
    unless: not|isnt|s WHO (is|has|s)|allergic|IT
  - act: carer
    also: too|also|as well
    says: START {ward= WHO} (is|s) [also] my WHO END
  - act: show_profile
    says: |
      START (does|is|has) (WHO|he|she) ... (health|medical|conditions?|meds|medication|medicines?|pregnant|ill|unwell|dieting)
      START what (did|has|does|do you know about|have you got on) (WHO|he|she) [tell you|told you|say to you|said to you|dislike|hate|weigh] (END|in private|privately)
      START how (much does|old is|tall is) (WHO|he|she) (weigh|END)|(WHO|<all>) [s] [full] (profiles?|results|labs|weight|medical)
    unless: IT|forget|delete|remove|add|N
  - act: ask_portion
    says: |
      (whats|what is|what are|how big|how large|show|tell me|send) ... (my|WHO s|<all>) (portions?|servings?|share|helping)|START my portions? END
      how much [of <it>|IT|food] (should|do|can) i (have|eat|get|take|serve myself) [of <it>] END
  - act: ask_fairness
    says: |
      (what|whats) (was|am|is|were|have|has|did|do) (i|we|WHO|you) [been] (promised?|owed?)|(am i|is WHO) owed|(any|what|which|list|show) [open|my] promises
      (is|was|isnt|hows|how is) (this|that|it) [really|even|all] (fair|unfair)|how fair|fairness|(not|isnt|hardly|so|thats) [very|really] (fair|unfair) (END|on|to|for)|unfair|(been|being) fair|START [show] [me|us] tally
      (who|whos|who has) ... (gave|given|gives|giving) (way|in|up)|(who|whos) ... (compromis\w+|conceded|owed|their way|sacrific\w+)|whose turn ... (choose|pick|decide|way|win)
      i never get (what i want|my way|to (pick|choose)|a say|IT)|always (gets?|has|have) (his|her|their|your) [own] way|i always (give|have to give|lose|compromise)|its always WHO
  - act: ask_method
    says: |
      (which|what|whats) ... (method|strategy|weighting|algorithm|aggregation|voting system|strategies|methods)
      how (do|are|does|did|is) ... (decide|deciding|choose|choosing|pick|picking|combine|combining|weigh\w*|counted|count|rank\w*) (END|between|for (us|<group>)|my|votes|what we|<all>)|how does voting work
  - act: ask_cook
    says: (who|whos|whose turn) (is|s|will|be|it|to|should|gonna|going to|doing|on|does|wants to|can|meant to|supposed to)* (cooks?|cooking|chef|making (it|IT|END))|(cooking|cook|kitchen) (rota|schedule|roster)|(am i|is WHO|when do i|is it my turn to) (cooking|cook)
  - act: trades
    says: |
      <people> and <people> (are|will|can|have|want to|going to|gonna)* <trade> [<turns>|over|round] (END|and|with|for)
      <trade> [my|a|our] <turns> (END|with|and|for|around|round|over)|<trade> with <person> END
    unless: IT|not|dont|cant|wont|why|did
  - act: postpones
    given: deciding
    also: DAY
    says: |
      START <lets> (move|push|shift|bump|postpone|put off|delay|save|leave|change|switch) [<it>|this|that] [back|off|over] [to|till|until|til] END
      START <lets> (put|make) (it|that) [off] [to|till|until] END
  - act: postpones.shown
    given: deciding
    also: DAY (MEAL)* instead|instead [on] DAY|(do|have|make|cook|eat) (it|that|them|the|this) ... DAY
    says: START <lets> [do|have|make|cook|eat] [<it>] END
  - act: roll_call
    says: |
      rollcall|roll call|head count|headcount|attendance
      (who|whos|whose|who all) (is|s|are|will|be|all|else|actually|even|going to|gonna)* (in|eating|coming|home|here|around|out|away|joining|at table|counted|missing|not (eating|coming|here)) [with us|here|this <group>] END
      who (are|did|do|have) you (count|counting|counted)|how many ... (eating|coming|of us|are we)|is <all> (here|in|eating|home)|whos? [is] in [this|my] <group>
      whose allerg\w+|START [does|is|has] (who|whos|anyone|anybody) ... allerg\w+|(what|which|any|list|show) ... (allergies|allergens|restrictions) ... (cook around|need to know|table|<group>|we have|should i know|aware)|<all> [s] allergies
      START (is|does|has) (WHO|he|she) [have|got] (allergic to anything|[any] allergies)|what (does|should) (cook|chef|whoever cooks) [need to] know
      START (is|are|will) <people> [be] (in|out|eating|coming|home|away|joining|around|counted) [us|with us] END
    unless: START (WHO|my|i|im|weve|we|forget|delete|remove|clear|ignore)|START whos? [is] allergic to IT END|IT ... who
  - act: roll_call.silent
    says: (who|whos) (hasnt|has not|havent|didnt|not|still hasnt|is yet to) [yet] (answer\w*|repl\w+|said|told you|responded)
  - act: show_decision
    says: |
      START (repeat|remind me|tell me) what WHO (said|wanted|picked|voted for)
      where (are|do|r) (we|things) (at|stand|up to|on|with|END)|where we (are|stand)|START [whats|what is|show] [me|us] [current] (status|score|standings?|board|verdict|state of play|results? of vote|votes|vote count|candidates|shortlist) [so far] END
      (who|whos|anyone) ... (voted|vote|their say|spoken|answered|replied|waiting|said anything|for what|against|weighed in) [yet|on|for] END|(what|whats|which) ... (winning|leading|in lead|ahead|most votes)
      (options|candidates|choices) (so far|on table)
      START you promised|(who|whos) [is] (blocking|holding)|(one|1|IT) dish (and|with) ... (separately|on IT)|should we (lock|close|finali.e|call)|(who|whos) (said no|objected|vetoed|voted|wants|[is] against|is for)|(have|did|are) we (decided?|agreed?|settled?|pick|picked|chosen)|what (did|have) we (decided?|agreed?|settled?|pick|picked|choose|chosen)
      how (do|can|shall|should) we (settle|resolve|break|sort)|(is there|any|find|suggest|whats|need) [us] [a] (compromise|middle ground)|were (stuck|deadlocked)|we cant agree
  - act: show_decision.options
    says: (show|list|what are|what were|see|repeat) [me|us] [my|current] (options|candidates|choices) END|START options END|START which [1] END
  - act: strategy.average_without_misery
    says: average without misery|average ... (<nobody>|anyone|someone|WHO) (hates|really dislikes)
  - act: strategy.least_misery
    says: least misery|minimi.e misery|<nobody> (is|s|ends up|gets|should be|will be|feels)* [really|too|left|very] (hates?|miserable|unhappy|suffers?|upset|dislikes)|(drop|avoid|skip|nothing|out) ... (WHO|anyone|anybody) [really] (hates|dislikes) END|(least happy|unhappiest|pickiest|fussiest) (person|eater|1|of us|member)
  - act: strategy.most_pleasure
    says: (most|maximum|max) pleasure|(WHO|somebody|anyone) [really|absolutely] loves most|happiest person
  - act: strategy.borda
    says: ranked (count|vot\w+|choice|method|END)|by (rank|ranks|ranking|rankings|points)|use ranked
  - act: strategy.subgroups
    says: subgroups?|sub groups?|(split|cluster|divide|group) us
  - act: strategy.merged
    says: (merge|merged|combine|combined|blend|pool|aggregated?) ... (profiles?|models?)|(merge|pool) my tastes|treat us (as|like) (1|IT|a single) person
  - act: strategy.usual
    says: (default|usual|normal|standard|original) (method|strategy|way of (choosing|deciding|picking))|reset (method|strategy|weighting)|(back to|use) default
  - act: strategy.average
    says: |
      (use|using|by|to|with|take|do|START just) [plain|simple|an|a] (average|averages|averaging|mean)|START [plain] average (END|it|my|<all>)|majority (rules?|wins|vote|decides)
      START [just|lets|we should|can we|always] (go|decide|pick|choose) (with|by) majority
  - act: weighting.uniform
    says: (<all>|every vote|votes) ... (counts?|weighs?|weighted|gets?|has|have) [an] (same|equal|equally)|equal (weights?|weighting|say|votes)|uniform|(weigh|weight|treat|count) <all> (equally|same)|(1|IT) person (1|IT) vote
  - act: weighting.role
    says: |
      (WHO|adults|grown ups|carers) [s] [votes?] [should|must|ought to] (count|get|have|carry|matter) [for] (more|double|extra|a bigger) [say|weight] (than (WHO|adults)|END)
      give (parents|adults|grown ups|carers|WHO) (more|extra|a bigger) (say|weight)
      by roles?|role (based|weight\w*)|(<boss>|cook|WHO) [s] [vote] [should] (counts?|gets?|weighs?|has|have) (double|twice|more (say|weight|END)|extra (say|weight)|a bigger say)|(count|weigh|weight|give) (<boss>|cook) [s] [vote] (double|twice|more|extra)
  - act: weighting.activity
    says: (by|on) [community] activity|activity (based|weight\w*)|community activity|(most|more) active|(weigh\w*|count) ... (how active|how (much|often) ... (rate|take part|participate|post)|participation)
  - act: weighting.family_log
    says: family log|(weigh|weight|weighting) ... (history|log|past meals)
  - act: cooks.yes
    given: cooking
    says: START [fine] (i|WHO|he|she) [will|can] do (it|that) END|START (me|i will|i can|i am) END
  - act: cooks.no
    given: cooking
    says: START (not (it|me)|i cant|bagsy not) END
  - act: drops
    says: |
      START (were|we are|we will|lets) [just] (getting|get|ordering|order|having|have) [a] (takeaways?|takeout|take away|take out) END|START (were|we are|we will|lets) [just] (ordering|order) in END
      START [lets] (scrap|call off) (whole thing|it) END|START (can|shall) we [just] (get|order) [a] (takeaway|takeout|take away|in) END
  - act: drops
    also: MEAL
    says: START [lets] (cancel|scrap) END
  - act: reopens
    says: reopen\w*|re open|revote|re vote|unlock|(open|start) (it|<vote>) [back] up|START [can we|lets] (vote|decide) again|(undo|cancel|reverse|change|scrap) [my|that] decision|reconsider|back to drawing board
    unless: dont|not
  - act: releases
    says: (forget|drop|cancel|scrap|release|waive|never mind|dont worry about|no need|dont need|dont have) ... promised?|off hook|dont owe me|release you|(forget|never mind) [about] IT you owe
  - act: unsays
    says: START (<drop>) [about|with] [my|that] IT [thing|idea|bit] END
  - act: unsays.own
    says: START [lets|you can|we can|i] (drop|scrap|scratch|skip|cancel|no need for) [my] IT END
  - act: retracts
    says: |
      (take|taking|took) back|take (it|that|my _|it all|everything) back|withdraw\w*|retract\w*|changed? my mind|on NTH thoughts?|i do (care|mind)
      (scratch|scrap|forget|ignore|disregard|cancel|remove|drop|lift|undo|clear|strike|never mind) [about] [all] (what i [just] said|everything i said|[my|that] [last] [IT] (votes?|veto|vetoes|objection|condition|suggestion|proposal|seconded|opposed))
      (dont need|no longer need) IT END|START (scrap that|scratch that|strike that|never mind|nevermind|forget that|forget it|ignore that|ignore me) END|(choose|decide|pick|vote|speak) for myself|dont (tie|link|lump) (me|my vote)|(dont|no longer) want to follow|(live|do|manage) without IT END|(not|stop|no longer) (following|going with WHO|with WHO)
  - act: closes
    says: |
      (lock|locking|locked) [<it>] in|lock <it>|START (final|finali.e|decided|settled|decision|my call|executive decision|final (answer|decision|call|word|choice)|thats final|its final) [is|:|made] [its] [<it>] END
      (thats|its|that is|it is|this is|IT is) (settled|decided|final)|(im|i am) (calling it|deciding|making call)|(finali.e|end|closing|finish|wrap up) <vote>|finali.e (it|this) END|IT final END|(ive|i have|weve|we have) decided
      START [can you|could you|you] [just] (pick|decide|choose) [1|IT|something] (for us|already) END
      START just (pick|decide|choose) [1|IT|something] END|(can we|lets) just (decide|pick) END|(can we|lets|shall we|just|we can) (go ahead|wrap (it|this) up|call it|decide without)|(go ahead|continue|carry on|move on|proceed|decide) without|make it (official|final)|(put|add) <it> (in|on|to|into) [my] plan END
    unless: (not|isnt|nothing|nothings) [is] [yet] (final|settled|decided|locked)|before|(dont|not) (put|add|go|make)
  - act: settles
    says: |
      START (lets|let us|we will|well|were|we are|we) [just] (go|going|settle|settling) (with|for|on) <it> END|START (were|we are|we will) (having|doing|making|have) <it> END|START IT (it is|wins) END
      START (go ahead with|confirm) IT END
  - act: aside
    says: START [(can|could|shall) (we|you|i)|lets|(how|what) about|why not|what if we|<i>] [just] [do|have|put|serve|cook|keep|with|take|vote for|1 with] IT (on (IT|side)|separately) [<is>] [<good>|works] [<to_me>|for WHO] END
  - act: follows
    says: |
      (me down for|have|vote) same as WHO
      (whatever|whichever|anything|what) [1] (WHO|he|she|they|you all|you lot|you guys|others|rest|everyone [else]|everybody [else]|majority|group|most people) [of you] <wants>
      START (<i> with|[<i>] (side with|follow|following|trust|defer to|go with|going with|go along with|vote with|voting with|same as|agree with)) (WHO|majority|group|crowd|flow|others|rest|everyone [else]) (END|on|whatever|s (lead|vote|judgement))
      (WHO can|let WHO) (decide|choose|pick|vote)|up to WHO|WHO (decides|chooses|picks|has my vote|speaks for me)|(give|giving) my vote to WHO|START WHO s call
    unless: START [just] (do|pick|choose) what|START what (does|do|did)|(not|dont) (with|follow|agree|want)
  - act: easy
    says: |
      START [i] [really|honestly] (dont|do not) [really|much] (mind|care) [either way|what|which|at all|what we (have|eat)|which 1|much] END
      START [im|i am] [<very>] (easy|flexible|indifferent|not (fussed|fussy|bothered|picky)|(happy|fine|good|ok) (with|for) (anything|whatever|either|any)) [either way] END
      START (anything|whatever|whichever|either|any !(<good>)|either way|any of (these|those|them)) [<is>] [<good>|works|goes|will do|suits me] [<to_me>] END|START (i have|ive) no (preference|opinion)|START no (preference|strong feelings|opinion)
      START [<i>] (eat|have|take|do) (anything|whatever) END|START (up to you|you [IT|N|lot|guys|all] (decide|choose|pick)|your call|all same to me|abstain|i abstain)|(anything|whatever|any of (these|those|them)) [<is> <good>] (but|except|bar|other than|apart from) IT
  - act: vetoes
    says: |
      veto\w*|id rather (die|starve)|START (no way|no chance|absolutely not|definitely not|certainly not|hell no|hard (no|pass)|not a chance|over my dead body|not happening|big no|no no) [am i|im|to|on|for|are we] [eating|having] [<it>] END
      START <i> (refuse to|wont|not|am not|will not) (eat|eating|touch|touching) (<it>) END|<thats> (a (hard|definite|big|firm) no|a dealbreaker|a deal breaker|out of question|not happening|a no go)
    unless: who|can i|what|(no|not|dont) (a|to|want to) veto|(not|dont) veto\w*
  - act: objects.too
    says: START IT (<is>|takes) [a bit|way|far|much] (too _|expensive|pricey|heavy|fiddly|complicated|unhealthy|ages|forever)
  - act: objects
    says: |
      (count me|im|i am) out (of|on|for) IT|START IT (is|s) (out|a no)|cant say i (fancy|like|want)|opposed|👎|downvote|thumbs down|START [<i>] [vote|voting] against [<it>] END|START [i] vote no|START [i] (object|disagree)
      START [<i>] [really] (not|dont|do not) [<very>|too|that|a|big|much] (keen|feeling|in mood|sold|convinced|sure|fan|into|up|fancy|feel like|wild|crazy|excited) (on|for|about|of) <it> END
      START [<i>] [really] (not|dont|do not) [<very>|too|that|a|big|much] (keen|feeling|in mood|sold|convinced|fan|into|fancy|feel like) [<it>] END
      START [<i>] (rather|prefer) not [to] [have|do|eat] [<it>] END|START [<i>] pass [on <it>] END|START [im a] (no|nah|nope) (to|on|for) <it> END|START (meh|yuck|ew|eww|gross|not for me|no from me|its a no from me) END
      <thats> (not|isnt|doesnt) [<very>] (for me|my thing|<good>|appeal\w*|do it for me|work for me)
  - act: objects.had
    says: START (we|i|weve|ive) (just|only|already)* had IT [yesterday|last (night|week)] END|START had (it|that|them) [yesterday|last (night|week)] END
  - act: objects.shown
    says: START [nah|no|nope] (not|no|[i] [really] (dont|do not) (want|like)|anything but) (IT|that 1|this 1|that one|this one|that|this|it) ([or|nor] IT)* [<to_me>] END|START [i] (dont like|hate) (look|sound) of <it>|<thats> [a bit|<very>] (boring|meh|bland|dull|awful|gross|bad)
  - act: concedes
    says: |
      (can|could|will) live with|(i|will) give (in|way)|giving in|i concede|i (will|can) compromise|(go along|put up|cope|make do) with|(will|can|could) settle for|you win|have it your way|if (i|we) (must|have to)|if you insist|take (1|IT) for team
      START (fine fine|have your IT) END|START fine [<i> (eat|have|do|take)] IT [it is] END|<thats> will do|START i will eat IT END|START <i> (manage|tolerate|survive|accept|stomach) <it> END
    unless: not|cant|wont|couldnt
  - act: backs
    says: |
      seconded|👍|START go on END|upvote|thumbs up|START [<i>] [would] (vote|voting|votes?) [for|:|goes to|is] [yes [to|on|for]] <it> END|(gets|has|have|got) my vote|my (vote|pick|choice|preference) (as|is|s|goes|would be|:|for|to)|my votes
      (change|switch|move|changing|switching) [my vote|me] [from IT] to IT|START (<i>|all) [all|<very>] for <it> END|START [<i>] [all|<very>] (up for|down for|down with|in for|happy with|good with|keen on|game for|on board with|in favou?r of|back|backing|support|leaning towards?) <it> END
      START [<i>] (prefer|pick|choose|take|say|going with|go with|go for|rather have|rather) <it> [best|most|more] END
      START [either] <it> (<to_me>|ftw|all way|works [<to_me>]|suits me|please) END|START (yes|yeah|yep) (to|for|on) <it> END|START (yes|yeah) <to_me> END
      <thats> [<very>] (<good>|a (good|great) (idea|shout|call|choice)|a (winner|yes)|like a plan) [<to_me>] END
      START (agreed?|i agree|works <to_me>|<good> <to_me>|suits me|me too|same|same here|same for me|ditto|likewise|deal|(good|great|nice) (idea|shout|call|choice)|im down|im game|lets do (it|that)|love it) END
    unless: (dont|not|no) (vote|my)
  - act: backs
    also: DAY
    says: START (works|(is|s) <good>) [<to_me>] END
  - act: objects.ward
    says: START WHO (says?|votes?) (no|nope) [to IT] END
  - act: backs.ward
    says: START WHO (says?|votes?) (yes|[yes to|for] IT) END
  - act: hearsay
    says: START [my] WHO (says?|votes?) (no|yes|nope|[for] IT) END
  - act: backs.shown
    says: START (<i> [<very>] like|[<i>] [<very>] (love|want|fancy|have)) [(sound|look) of] <it> [best|most|more] END
  - act: concedes.shown
    says: START IT [<is>] (fine|ok|okay|alright|acceptable) [<to_me>] END|START [<i>] (fine|ok|okay|happy) (with|to (have|eat)) IT END|START any IT <is> (fine|ok)|START [i] (dont|wouldnt) mind IT END
  - act: bare
    says: START [yes|either] IT ([,] [and|or|/|>|over] IT)* END
  - act: proposes
    says: |
      START ([we|i] (could|can)|(could|can|shall) we) (do|have|make|try) IT ([or|/] IT)* END|START [i] (vote|votes|voting|say|propose|nominate|suggest) [for] IT ([or|/] IT)* END
      START IT (anyone|anybody|gets my vote) END|START my (vote|pick|suggestion|idea) (is|:|would be|goes to) IT END
  - act: names
    says: START IT END|START [<i>|lets] [just] (do|have|eat|take) IT END
  - act: cooks.no
    says: (<they>) <be> <not> (<cook>) END|(cant|dont want to|no time to) cook END|not my turn to cook|START no cooking for me END
    unless: START (no|not|dont want to) (cook|cooking) END|make|making (it|that|IT)
  - act: cooks.yes
    says: |
      (im|hes|shes|youre|i|me|he|she|you|WHO) (s|is|am|are|will|be|can|could|should|gonna|going to|happy to|offered to|volunteers? to|wants? to|has to)+ (<cook>) END
      (im|hes|shes|youre) [1|IT] (<cook>) END|WHO cooks END|(my|WHO s) turn to cook|let (me|WHO) cook|START (happy to|can|will) cook END|put (me|WHO) down (to cook|for cooking)|leave cooking to (me|WHO)
    unless: what|how|which|wants? to make|im making IT|(can|could) make IT|make it
  - act: cooks.yes
    also: DAY
    says: START (i|WHO|he|she) [will|can] (do|does|take|takes|cook|cover) [my|his|her|WHO s] END|START put (me|WHO) [down] END
  - act: cooks.cover
    says: |
      (can|could|will|would) (WHO|you|anyone|anybody|someone|somebody) [else] (<trade>|cover|take|cook) [my|for me|with me|instead of me] END
      (anyone|anybody|someone) (want to|wanna|able to) (<trade>|cover) END
  - act: heads
    says: |
      START (were|we are|we will be|there will be|there are|theres|it will be|its|therell be) [only|just] {count= N} [of us|people|at table|eating|in total] END
      START [only|just] {count= N} (of us|people eating|at table) [eating] END
  - act: only
    says: |
      START [its|it is|it will be|its gonna be] (just|only) [for] <people> [are|is|am|will be] [eating|in|here|home|at home] END
      START [im|i am|i will be] (eating alone|on my own|home alone|by myself) END|START <people> only END
    unless: you|START (just|only) (he|she|they|him|her) END
  - act: in
    says: |
      (count|deal|include|add|put) <people> [back] (in|down)|START (include|add) <people> END|(save|keep|leave) <people> [a|some] (plate|portion|food|bit|leftovers|END)|(set|lay) (a|another|an extra) (place|plate) for
      (<they>) <be> <not> (out|away|skipping) END|dont count <people> out
      (<they>) <be> (<here>|eating|joining|coming|dining|staying|present) [for it|in|over|round|home|here|back|along] [us|you|with (us|me|you|you lot|you all|you guys)] (END|who|at N|by N)
      (<they>) <be> (can|will) (come|join [us|you]) END|(bringing|bring|invited|inviting|having|got|have|expecting) (a|an|my|his|her|N|some|IT|extra|more)* WHO [WHO] [over|round|coming|along] [to|for] [IT] (END|who)|(comes [my] WHO|WHO comes END|eats with us|joins us)|(running|be) [a bit] late
    unless: (count|put) ... out END|what|how|WHO here END|START (there|about|around) END|make it END
  - act: in
    says: |
      (<they>) can make it END
      <person> <be> (came|come|got|gotten|arrived|coming|staying) (home|back) [home] (END|early|from|at N)|<person> <be> (back|home) [home] (early|from)|<person> <be> (turned up|showed up|walked in|arrived|returned) END
      (WHO s|his|her|my) (sleepover|trip|party|plans?|date|shift|flight|game|match|practice) (is|was|were|are|got|has|have|been|just)* (cancell?ed|called off|off|fell through)|<person> <be> cancell?ed (his|her|my) (sleepover|trip|plans?|date)
      <person> <be> <not> going (out|away|to [a|his|her] (sleepover|party))|picked WHO up|<people> [also|both|all] lives? (here|with (us|me))|<person> <be> moved in
    unless: (not|hasnt|isnt|never|didnt|wont) (came|come|got|coming|back|home|turned|staying|arrived)
  - act: out
    says: |
      (count|leave) <people> out|(dont|do not|no need to) (count|include|cook for|make any for|expect) <people> [in] END|(eat|go ahead|start|carry on) without <people>|START (without|minus|no) <people> END|START <all> [is|s] [in|here|home|eating] (except|but|apart from|bar) <people> END
      (<they>) <be> (out|away|absent|eating out|eating elsewhere|dining out|going out|going away|out of town|on holiday|on vacation|travell?ing|skipping|abroad|moved out|moving out) (END|with|at|until|till|til|for|all|on|in|to|from|every|visiting)
      (<they>) <be> <not> (<here>|eating|joining|coming|make|make it|making it|come|join|eat with|dining) [in|home|here|at home] [us|you|with (us|me|you)|you lot] (END|until|till|til|for|all|every|anymore|any more)
      (START|im|hes|shes|WHO (s|is|are)|i am|will be) (at|eating at|staying at|sleeping at|over at) ([my|his|her|their|a] WHO|a (sleepover|party|wedding|conference))
      START [my] (WHO|he|she) <be> (cancell?ed|bailed|pulled out|dropped out) [on (us|me)] END
    unless: never make|out (of|on|for) IT|out (cold|running|walking|shopping)
  - act: out
    also: DAY|MEAL
    says: START (none|nothing|no food|no) for <people> END
  - act: out  # beside a plan, this may be about cooking
    given: deciding
    also: DAY|MEAL
    says: START [i] (cant|cannot) do END
  - act: out
    says: START (i|WHO) [will|can] (sort|feed) (myself|himself|herself) [out] END
  - act: idle
    says: |
      START WHO (is|s) out of IT END|START (a+r+g+h+|ugh+|gr+|sigh|oof|damn|dammit|ffs|oh no|oh dear|bummer) END
      START (who|whos|who has|did (anyone|someone)) (took|taken|take|drank|finished|finish|used|stole|nicked|moved|left|ate my|eaten my)
  - act: likewise
    says: START (none|nothing|no) (for me|here) [either] END|START (me neither|neither do i|nor me|nor do i) END

# ---- Conditions and reasons
conditions: (as|so) long as !(you (like|want|need))|provided [that]|providing [that]|on [1] condition [that|:]|only if|only with|(in exchange|in return) for|if !(i had|i must|we must|i have to|we have to|you insist|you want|you like|thats ok|possible)
firm_conditions: (as|so) long as|provided|providing|on [1] condition|only if|in exchange|in return
bare_conditions: START if (theres|there is|there are|it (has|comes|is)|its|we (have|get|do|can)|i (get|can)|you (do|wash|cook|promise|add))
accepting: |
  START IT (works?|would work|will do) END
  START (ok|okay|fine|yes|yeah|sure|alright|deal) [to|with] [<it>] END|START IT [<is>] (<good>|works) [<to_me>] END
  START <i> [happily|only] (eat|have|do|take|accept|agree|go with|go for|go along with|vote for|try|be (ok|fine|happy) with|(ok|fine|happy|good) with) [to] [<it>] END|START we can (have|do) <it> END
next_time: owes?|next (time|week|day|meal)|another (day|night|time)|later (this|in) week|some other|soon|sometime
# What comes before the food in a condition
wanted: START (that|theres|there is|there are|its|it is|it|we|i|you|they|can|could|get|gets|to|have|has|do|add|put|make|comes?|got|also|will|owes?|me|promise|promises?|use)+
chores: (do|does|doing|wash|washes) (dishes|washing)|wash(es)? up|washing up|clean\w*|(you|WHO|he|she|else) [s|is|are] (cooks?|cooking|pays?|paying|buys?|shops?)|i [get to|can] (pick|choose|decide)|dont have to
choosing: START [that] (i [get to|can] (pick|choose|decide)|its my (pick|choice|turn [to (pick|choose)])|you let me (pick|choose)) !(IT|FOOD|film|movie|music|wine)
echoing: START (me too|same for me|me neither|neither do i|nor me|nor do i) END
reasons: (had|ate|made|did|eaten|having) (it|that|this|them|those|some|1|enough)|(we|i|weve|ive) [just|already] (had|ate)|(sick|tired|bored) of (it|that|them)|its been (ages|a while)|havent had|my favou?rite|its my birthday
past: had|ate|was|i (left|skipped|missed)|yesterday|stars?|out of N|cooked|tried|loved|liked|hated|enjoyed|last (night|week|time)
changing: instead|(change|switch|move|changing|switching) [my vote|me] (to|from)
preferring: instead|rather than|over|than|>|beats|from ... to
changing_from: from ... to
# After "but", these make a condition
bargaining: owes? me|(i|we) [get to] (pick|choose|decide)|next (time|week)|FOOD [on|for] DAY|(you|WHO) [are|s|is] (do|does|doing|wash\w*|cook\w*|pay\w*)|youre (doing|washing|cooking|paying)
voting: seconded|votes?|voting|👍
proposing: (how|what) about|lets (have|do|make)|(shall|could|can) we (have|do)|i (vote|propose|suggest|fancy|want)|anyone
# Beside one of these, a food is liked or refused in general unless it is plainly a candidate
general: START [just] (no|not|nothing|without|anything)|skip|avoid|like|love|hate|fine|ok|okay|eat
# Whatever it sounds like, this is no vote
no_stance: (START|for|of|a) N|N (min\w*|hours?|MONEY|KCAL)|MONEY N|see|look at|show|open|read
unsaying: what i said about|ratings?
a_group: <group>|member\w*
# Asking about closing or leaving, or refusing to
holding_back: START (should|are|is|do|does|did|have|has|when|why|what|whats|how|who) !(do i)|(dont|do not|not|never|cant|wont|shouldnt|before|wait) [we|you|to|want to|ready to] (lock|close|leave|leaving|reopen|finali.e|decide|remove|call)|yet
taken_back:
  all: everything|it all|all
  following: follow|following|myself|with WHO
  condition: conditions?|need|without
  veto: vetos?|vetoes|objections?|opposed
  proposal: suggestions?|proposals?|ideas?|suggested
  vote: votes?|seconded

# ---- Who is eating
we_alone: START (were|we) !(all)
only_people: START <people> END
kin: my {relation= WHO} (are|is|:|,) [called|named] {names= _ (, [and] _|and _)*}
only_days: START [on] (DAY|MEAL)+ [too|as well|cooking] END
listing: (only|just|count|put|include|save|without|think) <people> END
likewise: START [and] (so (am|is|are)|am|is|are|same (for|with|goes for)|neither (am|is)|nor (am|is)) <people> END|START <people> (too|as well|also|neither) END|START (same|same here|ditto|likewise) END
# With these, with `tags` after it or with `other_times` and no day, nobody is taken to be out
doubt: |
  might|may|maybe|perhaps|possibly|probably|prob|probs|likely|could be|not sure|unsure|think|thinks|thought|guess|reckon|if|unless|whether|wonder|hope|wish|suppose|dunno|idk|apparently|depends|depending
  (hasnt|havent) (come|got|arrived|turned)|was|yesterday|used to|sometimes|often|usually|nearly|almost|(not|isnt|arent|never|wont) [be|going|really|actually] (out|away|skipping|travell?ing)|(never|didnt|not) (said|say|saying|true)|(dont|not) (count|leave) _ out|lie|wrong
tags: START (maybe|probably|possibly|perhaps|i think|i guess|not sure [yet]|im not sure|right|isnt (he|she)|tbc|i will confirm|or not|jk|just kidding|joking|kidding|not really) [though] END|START (might|may|unless)
still_eating: (save|keep|leave) ... (plate|portion|some|bit|leftovers)|(back|home|there) (by|at|in|before|around|for|later|soon)|eat (later|when)|(be|running) [a bit] late
everyone: START (<all>|were|we|whole <group>) !([is|s] [in|here|home|eating] (except|but|apart from|bar)|have|had|got|are having|having|invited|expecting)|count (us|<all>)|full house
# People who are named, and are not the ones who are in or out
bystanders: |
  (at|to|visiting|seeing|meeting|with|see|join|joining) {it= (my|his|her|their|a|some)* WHO [WHO] [s]|me|us|him|her|them|his|their}
  (take|takes|do|does|cover) {it= WHO s}
  (tell|told|tells|let) {it= me|us}|{it= his|her|their} _ !(WHO)
for_good: lives? (here|with)|for good|permanently|from now on|(moved|moving) (out|in)|any ?more|any more|always
until: (until|till|til) DAY
lengths: for [next] ({count= N} (days|nights|{weeks= weeks})|a {weeks= week})
weeks:
  1: next week
  0: (this|all|rest of) week
other_times: next _|months?|later|soon|sometime|christmas|easter|summer|until|till|til|in N|N days|morning|afternoon|at (moment|N)|right now|for (a bit|a while|an hour|N)|jan\w*|feb\w*|march|april|june|july|august|sept\w*|october|november|december
greeting: START [hi|hey|hello|sorry|thanks|cheers|ok|yes|no|welcome|morning|evening] WHO END

# ---- Rules of the house
occasion: DAY|MEAL|party|guests?|N (people|ppl|of us)
hosting: (having|invited|inviting) ... (over|round)|dinner party
never_for_me: START no FOOD ([,] [and|or] FOOD)* for me END
no_stock: (theres|there is|there are|have|got|weve) no|left|no FOOD in (house|flat|kitchen) END
house: |
  (this|my|whole|entire|in|for) (house|household|flat|apartment|kitchen|home|table) !(END) |(this|whole|entire|in|my) (house|household|flat|apartment) END|for (table|household|house|flat)|(never|always|ever) ... (this|my) group
  (DIET|free|no FOOD) (house|household|flat|home|kitchen|zone|table)|(house|household|flat) rule|START (house|household|flat|table) (is|has|must|needs)|WHO here|<nobody> [here] (can|should|may|is allowed)|WHO in (house|flat|group|family)
# What follows is said of the table
we: START [and] (were|we|weve|<nobody>|neither of us|<all>) [all|both] !(want|need|would|fancy|had)
# A regular expression for words that say when a meal is wanted or by whom, and nothing of what it is to be like.
no_wish: '(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:days?)?|weekend|flat|house(?:hold)?|group|table|people|guys|folks|gang|team|every(?:one|body)|any(?:one|body)|lot|votes?|propose|proposal|counter|thoughts?|thinking|starving|hungry|reckon|rules?|instead|deal|obviously'

# A regular expression. With one of these, a dish for a planned day is a change to the plan, and no proposal.
editing: '(?i)\b(?:put|pin|plan|swap|switch|change|replace|make (?:it|\w+day))\b'

# Another, for a plan of more than dinners.
whole_days: '(?i)\b(?:all (?:of )?(?:our |the |three |3 )?meals|every meal|(?:three|3) meals a day|(?:full|whole) days?)\b'

# ---- In private. The first is a regular expression for a quick look.
portion_hint: '\b(?:group|flat|family|house|room|shared|housemate|flatmate|portion|helping|how much)'
portion: |
  (what size|how big a) (portion|helping|serving) (is mine|(do|should) i (have|get|take))
  how much of (DAY [s] MEAL|MEAL DAY|MEAL) (should|do|can) i (have|eat|get|take) [DAY] END|how much do i get [for|at] (DAY|MEAL)+ END
  (whats|what is|what are|how big is|how big are|show|show me|tell me) my portions? [size] [for|of|at|on] [DAY] [s] [MEAL] [DAY] END
  (my|me|i) ... (portions?|servings?|share|helping) ... <groups> [DAY] (MEAL|meals?|plan|menu|FOOD|dish|DAY|END)
  how (much|many _) ... (should|do|can) i (have|eat|get|take) [of|from|at|for|on|in] [DAY] [MEAL] [of|from|at|for|on|in] [my] <groups> (MEAL|meals?|plan|menu|FOOD|dish)
  how much of [DAY] [my] <groups> ... (should|do|can) i|my (group|flat|family|household) (portions?|servings?)
  (whats|what is|what are|what did|what has) [my] (group|flat|household|house|family|room) (having|eating|cooking|decided?|pick\w*|chosen|choose|settled?)
