# What Ladle takes up in a room without being addressed. Phrases are in the notation of plans.yml, and each is compared
# with one clause. "+1" has become "seconded" and "-1" "opposed", by the rewrites of groups.yml.

# ---- Votes and vetoes
# A clause is bare if it has only these words, beside foods and the candidates' numbers and titles.
bare_words: >-
  seconded opposed 👍 👎 ❤ vote votes voting voted veto vetoes vetoing vetoed second count plus minus
  yes yeah yep yup yea ya yess yas yass yeh aye sure ok okay okey k kk alright fine deal agreed agree absolutely definitely defo def
  no nope nah naw noo not never nothing none neither nor without minus skip avoid hold pass hard against nix
  dont doesnt do does cant cannot can could wont will would wouldnt id im ive i me my mine we us lets let am is are be s its it thats that this
  these those them one ones option options number choice pick idea suggestion dish either both all any anything everything whatever whichever something
  a an the some of for to with on by from in at as and or but except apart other than just only also too either if long , : / # + & w >
  works work sounds sound looks look seems suits suit gets get has have having eat eating go goes going take live stand face bear stomach
  good great perfect lovely nice amazing awesome brilliant excellent cool best better fab ace class lush delicious tasty yum yummy yuck ew eww gross
  happy keen down up game easy fan fancy feeling feel mood like love hate prefer rather want mind fussed bothered sick tired off out way thing ftw wins
  please pls plz pleasee thanks thank thx ta cheers sorry really very so totally quite pretty much big more again else instead then though tho
  oh ooh ah ugh hmm mm um well lol haha tbh honestly actually personally god guys folks yay starving hungry think guess reckon say changed leave keep
  here another raw week = same theyre gimme spicy free mild fed absolute strong sold shout call plan count involving containing preferably ideally maybe atm rn
  tonight today tonite dinner time evening
# So is one that is framed like these, whatever else it has.
framed: |
  START [i|ill|id|im|honestly|literally|ok|happy with|fine with|eat|have|take]* (anything|whatever|something) (but|except|other than|apart from|without|that isnt) [a] FOOD ([,] [and|or] FOOD)* [_ [_ [_]]] END
  START (FOOD|N|NTH) [1] (sounds?|looks?|gets? my|has my|works? for) _ [_] END|START [im|i] (veto|vetoing|vote|voting) [for|on|against] [_] (FOOD|N) [_] END
# Though bare, these say something else.
no_vote: |
  (we|i|ive|weve) (have|has) (no|some|N|FOOD)|(im|we are|were|all|am) out of|START (out of|no more FOOD (in|at))|(at|by|in|until) N END|N (of us|more)
  (going|go|off|im|am|be) (out|off) (END|for|to|tonight|today)|(get|gets) (some|a|an|me|FOOD)|(im|am|i am) (having|eating) (a|an|some)|(take|have|want|like|love) (some|a|an) END
  (thanks|thank you|thx|cheers|ta|sorry) for|START [no] (thanks|thank you|thx|cheers|ta|sorry) END|no way !(FOOD|im|am|i|to|on)|(love|hate) (it|this|that) END|(im|am) (sick|tired) END
  (my|a|an) FOOD (is|are|has|looks?)|FOOD (is|are) (off|in|on|up|down) [again] END|N (FOOD|and N FOOD)
# A question is for the others, but for these.
pleading: START (can|could) we [just] (not|skip|avoid|do without|go without|leave out|have (no|something without|anything but))
# One that names nothing has to be one of these.
answering: |
  START (oh|ooh|ah|ok|okay|yeah|yes|well|hmm|,)* (yes+|yeah?|yep|yup|ya+s*|yeh|aye|sure|o?k+|oka?e?y|alright|fine|deal|agreed?|i agree|absolutely|perfect) [then|thanks|with me|by me|for me|to me] END|START (no+|nope|nah|naw) [thanks|sorry] END
  (sounds?|looks?|works?|good|great|fine|ok|happy) (to|for|by|with) me|START [that|it|all] (sounds?|looks?) [really|so|pretty] (good|great|perfect|lovely|amazing|delicious|tasty|yum|like a plan)|START that works
  (im|i am|count me) (down|game|easy|keen|up for (it|that)|happy with (it|that))|(good|great) (idea|shout)|(dont|do not) mind|not (fussed|bothered)|START (not|none) for me|not keen|rather not|hard (pass|no)|(can|could) live with
  (any|either|all|both|none|neither) (of (these|those|them)|is|are|works?)|(with|whatever) WHO|WHO (idea|pick|suggestion|choice)
# With one of these it is a vote or a veto whenever it is said.
voting: seconded|opposed|👍|👎|vot(e|es|ing|ed)|veto\w*|(option|number|\#) N
# So is one that names a meal or a food, unless it is as loose as these, which may well answer another member.
loose: |
  START (yes|yeah|ok|no|not|just|maybe|,)* (N|NTH [1]) ([,] [or|and] N)* [then|thanks] END
  START [i] [really|just] (love|like|hate|cant stand|dont like) FOOD ([,] [and|or] FOOD)* END|START FOOD [is|are] [so] (gross|yuck|yummy|good|great|best|delicious|amazing) END|START FOOD END
# What is refused of a cup of tea, or has run out
staples: [milk, sugar, tea, coffee, bread, butter, ice, beer, wine, water, cake, biscuit]
# To one who was asked for a concession, this too is an answer.
refusing: START no way END

# ---- Allergies
# Beside the cues for an allergy, a diagnosis or a reaction
intolerance: |
  (cant|cannot|can not|mustnt|must not|not allowed [to]|unable to) (have|eat|do|digest|tolerate|touch|drink|go near|be near) [any|anything with] FOOD !([_] (after|before|until|at|every))|(dont|doesnt|not) tolerate FOOD
  (im|am|is|hes|shes|are|were|theyre|WHO) [strictly|also|now|totally|completely] (FOOD [and FOOD] free|DIET)|(have|has|need|needs|told|told me) to (avoid|cut out|stay off) FOOD
  FOOD ... (makes?|gives?) (me|him|her|them|[my] WHO) ... (ill|sick|unwell|cramps|migraines?|bloated|runs|throw up|vomit)|(dont|doesnt|not) agree with (me|him|her)|(upsets?|wrecks?|destroys?) (my|his|her) (stomach|tummy|gut)
# These go on from an allergy that was just told, or from a question about one. So do foods alone.
echoing: START (me too|so am i|(same|me|i am|so is WHO|WHO) [too]|(and|also|plus) FOOD ([,] [and] FOOD)* [too|as well|for me]|FOOD (too|as well)) END
# A question about someone, whom the room need not know
asking: START (is|isnt|was) _ [still|really|actually] (allergic|intolerant)|START (does|doesnt) _ [still] have [a|an] FOOD allerg\w+
# It is of an animal, of nobody who eats here, or of allergies at large.
of_nobody: |
  (my|his|her|their|your|a|WHO [s]|took|START) [old|new|poor] (cats?|dogs?|pupp(y|ies)|pup|kitten|rabbit|hamster|horse|parrot|vet|wallet|bank account|laptop|printer|car|plants?) !(allerg\w+|hair|fur|and)
  (article|documentary|podcast|study|studies|research|essay|lecture|episode|movie|film|novel|character|headline|statistics|percent|awareness)
  (guy|bloke|woman|man|lady|kid|someone|somebody|WHO|passenger|customer) (on|at|in) [my|a] (tv|telly|news|plane|flight|train|bus|tiktok|youtube|reddit|show|restaurant|next table)
  START [apparently|did you know|i read|i heard] [that] (most|many|some|lots of|loads of|more|so many) (people|kids|adults|WHO)|allerg\w+ (are|is) (so|more|getting|on) (common|rise|more)
  START (imagine|what if|if i (was|were)|i wish|wish|glad|thank god|pretend\w*)|(pretend\w*|faking|fake|lied|claims?) ... allerg\w+
# A reaction that is none: "that curry nearly killed me", "I'd kill for a pizza"
overstated: (kill|killed) (for|it)|(nearly|almost|gonna|going to) (kill|killed)|(that|this|those|these) [_] FOOD ... (kill|dangerous|deadly|numb)|itching (for|to)|(are|is) (dangerous|deadly) END
# An allergy to something on show, or to a food that is not named
unnamed: allergic to (it|that|this|those|these|them|N|NTH|(number|option) N|something in) !(kind|sort|_ END)|(have|has|got) [a|some|several|severe|serious|few|bad]* food (allerg\w+|intoleran\w+)

# ---- Emergencies. Regular expressions, for the whole text in lower case.
# Signs that nobody uses as a figure of speech
alarming: 'anaphyla|epi ?pen|adrenaline|allergic reaction|(throat|tongue|lips?|airway)\b.{0,30}\b(swell|swol|clos|tight|puff)|(face|mouth)\b.{0,30}\bswelling|(swollen|swelling).{0,12}(throat|tongue|lip)|(turning|going|gone) blue'
# Other symptoms count beside one of these, and without laughter.
in_earnest: '\b(ambulance|999|911|112|help|hives|rash|wheez\w+|allerg\w+|reaction|reacting|(ate|eaten|eating|had) (a |an |some |the )?(\w+ )?(\w*nuts?|prawns?|shrimps?|shellfish|sesame|eggs?|satay))\b'
laughing: '[😂🤣💀😆😹😅]|\b(lo+l|lmf?ao+|rofl|(ha){2,}h?|laugh\w*|funny|hilarious|jk|joke|joking|meme)\b'
