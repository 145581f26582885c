# Phrases by the role they play in a sentence. (a|b) is a choice and [a] is optional.
# Case, apostrophes, hyphens and plurals do not matter, and the longest phrase wins.
# A role with a table gives each phrase a value.

stop: [".", "!", "?", ";", "…"]
comma: [","]
and: [and, "&", "+", "n", plus, as well as, along with, and also]
or: [or, nor, "/", and / or, and or]
but: [but, however, though, although, whereas, yet, otherwise]
because: [because, cos, coz, cuz, since, so, then, anyway, btw, by the way, fyi, as im, as i am, as i have, cause im]
except: [except, except for, apart from, other than, aside from, besides, save for, bar from, unless its, "(anything|everything|nothing|none|all|any) (but|bar)"]
to: [to, towards, toward, ":", "=", against, namely]
be: [is, are, am, be, was, been, being, r]
have: [have, has, had, got, gotten, having, have got, suffer from, suffering from, diagnosed with, developed]
for: [for]
of: [of]
article: [a, an]
only: [only, just, nothing except]
too: [too, way too, far too, overly, excessively]
also: [also, as well, either, aswell, in addition, additionally]
please: [please, pls, plz, kindly, thanks, thank you, thx, cheers, ta]
it: [it, them, that, this, those, these, that one, this one, the stuff, its, thats, theyre]

# Words that neither end a list nor stop a negation from reaching it.
filler:
  - (the|any|some|all|both|every|each|really|actually|even|a single|at all|in|on|do|does|did|known|particular|particularly)
  - (anything|something|thing|stuff|food|dish|meal|recipe|option|idea|suggestion|cuisine|style|product|item|topping|form)
  - (eat|eating|use|using|put|contain|containing|include|including|involving|based|made|cook|cooking|go|much|many)
  - to (my|our|the) (profile|account|record|file)
  - (a little|a little bit|a bit|a touch)
  - (kind|sort|type|trace|taste|texture|smell|flavour|flavor|piece|bit) of
  - (raw|fresh|cooked|whole|sliced|chopped|fried|grilled|dried|added|big|huge|can|could|will|should|must)
  - (tho|ya know|you know|im afraid|pretty|quite|terribly|super|kinda|as such|to report|to declare|to speak of|to mention|bruh|bro|fr|ngl|regular|normal)
  - (salam|salaam|namaste|hola|ciao|bonjour|howdy|ugh|oh|um|uh|hmm|erm|well|hi|hey|hiya|hello|yo|lol|haha|tbh|honestly|basically|etc|yaar|mate|such as|especially|eg|according to)

negation:
  - (no|not|never|without|wo|w / o|sans|minus|nothing|none|neither|zero|nil)
  - (dont|doesnt|didnt|isnt|arent|aint|wasnt|havent|hasnt|wont|wouldnt|shouldnt|mustnt)
  - (hold|skip|omit|exclude|excluding|avoid|avoiding|lose|ditch|nix|swap|swap out|replace|substitute)
  - (neither of us|none of us|nobody|no one) [here] [has|have|is]
  - (leave|take|keep|cut|rule) (out|off)
  - (clear of|free of|free from|instead of|rather than|in place of|hold off on|easy on|lay off|stay away from|steer clear of|get rid of)
  - (sick|tired|bored|fed up|had enough) (of|with)
  - (ran|run|im|am|are|were|all|completely|fresh) out of
  - (cant|cannot|couldnt|could not) (find|buy|get hold of)
  - forgot to (buy|get)
  - (dont|do not) [really] fancy
  - (no more|not any more|enough with|no need for|no need of|no longer|do without|go without|im off|gone off)
rejection: ["(not|none of|neither of) (those|these)"]
falsity:
  - (wrong|false|untrue|incorrect|a lie|a mistake|lying) (to say|to claim|to think|if i said|that)
  - (not|isnt) (true|the case|correct|right to say|like i|that i|that im|that we)
  - (never|didnt|did not|cant|cannot|wouldnt|would not|not) (say|said|saying|claim)
  - (dont|do not) (think|believe)
ceased: [anymore, any more, any longer, outgrew, outgrown, grew out of, grown out of, "is [now|officially|completely] gone", long gone, went away, cleared up, used to be, quit being, stopped being, gave up being, given up being]
hedge:
  - (might|may|maybe|possibly|possible|perhaps|probably|suspect|suspected|potentially|if|whether|unsure|seem to)
  - (not|im not) (sure|certain)
  - (cant|cannot|can not|havent|have not) (rule|ruled) out
  - (i think|i reckon|i guess|could be|being tested for|idk|dunno|dont know if|do not know if)

today: [tonight, today, tonite, this time, for now, right now, this evening, this morning, this once, for once, for a change, at the moment, this week, tomorrow]
always: [always, ever, from now on, in general, generally, usually, normally, as a rule, in future, in the future, going forward, ever again, never again, for good, permanently, every meal, per meal, remember]
daily: [a day, per day, daily, each day]
correction: [i meant, i mean, meant to say, meant to type, typo, correction, should have said, typed wrong, wrong word, misspoke, my mistake, my bad, meant, autocorrect, no wait, wait no, no sorry make that, sorry make that]
oops: [oops, whoops, sorry, wait, hang on]

"yes": ["(yes|yeah|yep|yup|yea|ya|y|aye|sure|correct|confirm|confirmed|definitely|absolutely|👍)", i do, i am sure, im sure, go ahead, do it, thats right]
"no": ["(nope|nah|naw|nay|👎)"]

# Phrases that hold a cue or a food, and mean neither.
idiom:
  - (drive|driving|drove) (me|us|him|her) (nuts|bananas|crackers)
  - (go|going|gone|went|im|am|hes|shes|youre|thats|you are) (nuts|bananas)
  - (piece of cake|bread and butter issue|spill the beans|cup of tea|couch potato|cold turkey|in a pickle|in a jam|traffic jam|holy cow)
  - (hate|love|like) it when
  - clear (liquid|fluid) [diet]
  - (allergy|allergen) friendly
  - (oil change|engine oil|motor oil)
  - (its|it is|so|bit|feeling) chilly
  - (no|not a) (idea|clue|worries|preference)
  - (dont|do not|didnt) (know|forget)
  - (not only|not just|cant wait|cant decide|cant think|not bad|would not mind)
  - (havent|have not|not) had
  - never (made|cooked|baked|tried)
  - (one|a) (second|sec)
  - how long (does|will|would|can) (it|this|that|they) (keep|last)
  - (go|goes|going) off
  - (meat|fish|big|good) eater
  - (as|when i was|since i was) a (child|kid|baby|toddler|teenager|teen|boy|girl)
  - (could|should|can|shall|would|do|how do|what do) i do
  - (first|last) (time|thing|night|week|year|month|minute)
  - (at last|at first|first of all|so much|so far|or so|so so|on my side|on our side|so good|and all|what about me)
