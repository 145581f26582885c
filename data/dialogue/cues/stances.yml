# How people say where they stand on a food. The notation is described in grammar.yml.

allergic:
  - (allergic|intolerant|anaphylactic|sensitive|hypersensitive)
  - (react|reacting|reacted) [badly]
allergy:
  - (allergy|allergen|intolerance|sensitivity|hypersensitivity|anaphylaxis|epipen|epi pen|allergic reaction|reaction)
# A diagnosis that names its own food.
diagnosis:
  gluten: ["(coeliac|celiac|coeliacs|celiacs) [disease]"]
  red meat: ["alpha gal [syndrome]"]
  broad bean: [favism, g6pd deficiency, g6pd deficient, g6pd]
  dairy: [cmpa, galactosaemia, galactosemia]
# A refusal that names its own subject.
refusal:
  heat source: ["(no|without|without any|zero) (cook|cooking)", no kitchen, "(dont|do not) want to cook anything hot"]
  oven: [no bake, without baking]
  egg: [eggless]
  flour: [flourless]
# Adjectives that ask for a food, and names that only a chat uses so.
food:
  {cheese: [cheesy], chocolate: [chocolatey, chocolaty], egg: [eggy], fish: [fishy], fruit: [fruity], garlic: [garlicky],
   herb: [herby], lemon: [lemony], meat: [meaty], nut: [nutty], tomato: [tomatoey], citrus: [citrusy],
   naan: [nan bread], salt substitute: ["[potassium] salt substitute"], leafy green: ["green (veg|veggie|vegetable)"]}
# Words that name a food only when the talk is of allergies.
allergen: {sesame: [til], mustard: [rai], flour: [flower], chickpea: [gram], mussel: [muscle]}
mood:
  child-friendly: ["(toddler|kids|child|children|son|daughter|little one) (will|would|might) [actually] (eat|like|love|enjoy)"]
  cosy: ["warm (me|us) up", hug in a bowl]
  fancy: [to impress, show off]
diet:
  soft-food:
    - (cant|cannot|can not|can barely|can hardly|unable to|not able to|struggle to|struggling to|hard to|difficult to|painful to|hurts to) [really] chew [well|properly|much]
    - (trouble|difficulty|problem|pain) [with] chewing
    - (dont|doesnt|does not|do not|wont|shouldnt) (have to|need to|need|require|take) [much|any] (chew|chewing)
    - (teeth|tooth) (out|pulled|removed|extracted|extraction)
    - (lost|without) (my|his|her|their) (teeth|dentures)
    - (nothing|not anything|cant manage anything|cant eat anything|cant have anything) [too] (chewy|hard or chewy|hard or crunchy|crunchy or chewy|hard to chew)
    - (easy|gentle) on [the|my|his|her|their] (teeth|gums|jaw)
    - (chewing problem|chewing difficulty|no teeth|few teeth)
    - (easy to chew|no chewing|little chewing|without chewing|no need to chew|soft textured|fork mashable)
    - (soft|mushy) (food|diet|meal|dish|texture|recipe|option|stuff|thing)
    - (something|anything) [really|very] (soft|mushy)
    - softer
  liquids-only:
    - (liquid|pureed|puree|liquidised|liquidized|blended) (diet|food|meal|only|texture)
    - (pureed|liquidised|liquidized|drinkable|no lumps|lump free|without lumps|completely smooth|totally smooth|blended smooth|something smooth)
    - (only liquids|liquid only|through a straw|jaw wired|jaw is wired|something liquid)
dysphagia:
  - (dysphagia|iddsi|thickened fluids|thickened drinks|thickened liquids|minced and moist|soft and bite sized|aspiration risk|choking risk)
  - (trouble|difficulty|problem|issue) [with|in] swallowing
  - (cough|choke) on [thin|his|her|my|their] (liquid|drink|fluid|food|water|solid)
  - (go|goes|going|went) down the wrong (way|pipe|hole)
  - level (3|4|5|6|7) (puree|pureed|diet|food|liquidised|minced)
  - (easy|easier|hurts|painful) to swallow
  - find it (hard|difficult) to swallow
  - swallowing (trouble|difficulty|problem|issue|disorder)
  - (struggle to swallow|struggle with swallowing)
# The end of a soft or liquid diet.
recovered:
  - (can eat|eat|eating|can chew|chew|chewing) (normally|properly|normal food|solids|solid food) (again|now)
  - (can chew again|back on solids|back to solids|back to solid food|back to normal food|back on regular food|back on normal food|back to regular food)
only_in_plural: [date, bailey]
cuisine:
  {chinese: [from china], french: [from france], greek: [from greece], indian: [from india], italian: [from italy],
   japanese: [from japan], korean: [from korea], lebanese: [from lebanon], mexican: [from mexico], moroccan: [from morocco],
   spanish: [from spain], thai: [from thailand], turkish: [from turkey], vietnamese: [from vietnam]}
not_food:
  - (cat|dog|pet|horse|animal|pollen|grass|dust|dust mite|mould|mold|latex|nickel|wool|perfume|smoke|sun|bee|wasp) [sting|hair|fur|dander]
  - (penicillin|antibiotic|amoxicillin|aspirin|ibuprofen|codeine|sulfa|medicine|medication|drug|allergy season|hay fever|hayfever|seasonal)
reaction:
  - (hives|rash|itchy|itch|itching|swell|swelling|swollen|swelled|wheeze|wheezy|wheezing|tingle|tingly|welts|eczema|numb|ambulance|blotchy|blotches|blisters|itched|tingled|tingling|antihistamine|benadryl|piriton)
  - (blew up like|puffed up|broke out|flared up|set off my asthma|asthma flared|ended up in a & e|red spots|red bumps)
  - (mouth|throat|lip|tongue) (feel|felt|go|went) (funny|weird|strange|fuzzy|scratchy)
  - (blow up like|asthma flare|asthma attack|trigger my asthma|into shock|in spots|medical bracelet|medic alert|medical alert|close up|closes|closed up|puff up|puffy|break out|flare up|set me off|in hospital|in the hospital|to hospital|to the hospital|in a & e|the er)
  - (could|would|will|can|might|nearly|almost) (kill|killed)
  - (hospitalised|hospitalized|nearly died|almost died|to a & e)
  - (deadly|fatal|dangerous|danger|poison|life threatening|anaphylactic shock)
discomfort:
  - (not|never been) (great|good) with
  - (wreck|destroy|floor|upset|bother) (me|him|her)
  - (sick|unwell|bloat|bloated|bloating|gassy|nauseous|nausea|vomit|throw up|diarrhoea|diarrhea|cramps|migraine|the runs|heartburn)
  - (upset|wreck|hurt|destroy|ruin|mess with|mess up|irritate) [my|his|her|their] (stomach|tummy|gut|belly|digestion)
  - (stomach|tummy|belly) (ache|pain|trouble|problem|issue|upset)
  - (disagree|dont agree|doesnt agree|does not agree|do not agree) with
  - (dont|doesnt|does not|do not) suit
  - (problem|issue|trouble) with
  - (me|him|her|us|them|feel|get|very|really|so|violently|quite) (ill|poorly)
  - (go|goes) (straight|right) through (me|him|her)
  - (bad stomach|bad tummy|sore tummy|upset tummy)
cannot:
  - (cant|cannot|can not|mustnt|must not|unable to|not able to|not allowed to|not supposed to|can no longer|can never|must never) (have|eat|do|take|drink|digest|tolerate|touch|consume|go near|be near)
  - (have to|has to|need to|must|told to|told me to|said to|says to) (avoid|cut out|stay off|stay away from|steer clear of|give up)
  - (can|could) (eat|have|tolerate) neither
  - (isnt|arent|is not|are not) (allowed|to have|meant to have|supposed to have)
  - (not allowed|dont tolerate|doesnt tolerate|do not tolerate)
never:
  - (never|dont|doesnt|do not|does not|dont ever|no longer) (eat|drink|touch|consume|take|do)
  - never again (with|will i eat|will i have|will i touch|will we eat|am i eating|shall i eat)
  - never (have|want|suggest|give me|show me|recommend|offer|include|use)
  - (gave up|given up|giving up|stopped eating|quit eating|quit|abstain from|stop suggesting|stop showing me|dont ever suggest|forbid|forbidden)
like: ["(like|love|adore|enjoy|luv|prefer|liking|loving|favourite|favorite|fave|fav|lover|addict|delicious|yummy|the best|❤)", "(fan of|fan|keen on|fond of|partial to|crazy about|nuts about|bananas about|mad about|obsessed with|obsessed w|come round to|come around to|big on|into|care for|sucker for|cant get enough of|cannot get enough of|cant resist|cant live without)"]
dislike:
  - (hate|hated|dislike|detest|loathe|despise|abhor|gross|disgusting|revolting|vile|nasty|horrible|awful|yuck|yucky|ew|eww|the worst|grim|the ick|give me the ick|hater)
  - (cant|cannot|can not|couldnt) (stand|bear|abide|stomach|handle|deal with|cope with)
  - (cant|cannot) be doing with
  - (wont|will not|refuse to) (eat|touch|go near)
  - (not my thing|not for me|not my cup of tea|never liked|gross me out|make me gag|taste like soap|taste soapy|aversion to)
want:
  - (want|wanted|wanna|need|crave|craving|wish|gimme|suggest|recommend|order|try|after a|after some|after something)
  - (would|id|wed|should) (like|love|prefer|rather)
  - (i|we|really|quite) fancy
  - (feel like|feeling like|feeling|in the mood for|up for|looking for|hungry for|go for|how about|what about|keen for)
  - (give|get|show|find|bring) (me|us)
  - (can|could|may|shall) (i|we) (have|get)
  - (ill|lets|let us|i will|we will) (have|take|do|get|make|cook|go with|go for|try)
  - (bring on|use up|using up|leftover|left over|to use|wouldnt mind|wouldnt say no to|cant say no to)
with: [with, w, w /, add, adding, extra, featuring, topped with, that has, which has, out of]
make: [make, making, give, giving, cause, causing, trigger, bring, prepare]
adapt: {"": [adapt, modify, rework, tweak], vegan: [veganise, veganize], vegetarian: [vegetarianise, vegetarianize]}
free: [free, freee]
out: [out, "off", away, aside, no go, off limits, off the table, off the menu, a no no, broken, broke, packed in, packed up, not working, isnt working, doesnt work, died, bust, on the blink, a miss]
ok: ["(has|have) grown on me", fine, ok, okay, alright, all right, allowed, safe, no issue, no bother, no problem, not a problem, acceptable]
fine:
  - (fine|ok|okay|alright|good|happy) with
  - (no|never had a|never had any|dont have a|dont have any|do not have any) (problem|issue|trouble) with
  - (can|could) (eat|have|tolerate|do) 
  - (dont|do not|doesnt) mind
  - (started|back to) eating
  - (i eat|we eat|i do eat|do eat|still eat|allow|happy to eat)
forget: [forget, remove, delete, erase, clear, drop, scrap, unlist, ignore, lift, cancel, never mind, nevermind, cross off, disregard]
optional: ["(doesnt|does not|dont) (have|need) to (be|have)", neednt be, not necessarily]
similar: ["like (that|this|it|those|these|the)", similar, similar to, something like, anything like, same, same as, more like, make it, make that, make this, version]

# What is happening now and needs care. `habit` shows that a symptom is being described and not suffered.
symptom:
  - (throat|tongue|lip|mouth|face|airway|chest) [is|are|has|have|feels|feel|keeps|just|went|feels like its|feel like theyre|feels like it is] [been|getting|going|starting to|started|started to|beginning to|all|really|very|so|kind of|a bit] (swelling|swollen|swelled|closing|tightening|tight|blue|puffing up|drooping)
  - (throat|tongue|lip|mouth|face|airway) (is|are) (starting|beginning) to (swell|close|tighten)
  - (swollen|swelling|tight) [of|in] [my|his|her|the] (throat|tongue|lip|airway)
  - (cant|cannot|can not|can barely|can hardly|struggling to|hard to|unable to|difficult to|fighting to) (breathe|breath|swallow)
  - (cant|cannot|can not) even (breathe|swallow)
  - (stuck|lodged) in (my|his|her|their|the) (throat|windpipe|gullet)
  - (trouble|difficulty|problem|not|stopped|isnt|barely|hardly) breathing
  - (short of breath|gasping|turning blue|going blue|unconscious|unresponsive|passed out|passing out|collapsed|convulsing|overdosed)
  - (is|am|im|hes|shes|are|started|keeps) (choking|wheezing)
  - (having|going into|gone into|in) [a|an] [severe|bad|serious] (anaphylaxis|anaphylactic shock|anaphylactic reaction|allergic reaction|seizure|stroke|heart attack)
  - (used|injected|given|gave him|gave her|took) [my|the|his|her|an] (epipen|epi pen|adrenaline)
  - (no can|cant|cannot|not able to) (breath|breathe|make a sound|stay awake|wake him|wake her)
  - (gone|went|going|is|turned|turning|looks) (floppy|limp|grey|gray|blue)
  - (drank|drunk|swallowed|ate|eaten) [some|the|a] (bleach|detergent|dishwasher tablet|laundry pod|button battery|weedkiller|antifreeze|rat poison)
  - (chest pain|pain in my chest|chest hurts|slurred speech|vomiting blood|coughing up blood|throwing up blood|black stool|call an ambulance)
  - (pain|pains|pressure|tightness) (in|across) (my|his|her|the) chest
  - (vomited|vomit|threw up|thrown up|puking|puked|coughed up) [some] blood
  - (blood in my vomit|blood in his vomit|blood in her vomit|tarry stool|tarry poo|black poo|black poop|melaena|melena)
  - (stool|poo|poop) (is|are|was|were|has been|have been|looks|look|turned|has gone) [very|jet] (black|tarry)
  - (speech|words) (is|are|has gone|went|sounds) (slurred|slurring)
  - (face|mouth) [has|is] (dropped|drooped|fallen|lopsided|droopy) on [the] (one|left|right)
  - (hes|shes) barely making [any] sense
  - (took|taken|injected|swallowed|given myself|gave him|gave her) [way|far] (too much|too many|a double dose of|double my|an overdose of) [of] [my|his|her] (insulin|warfarin|lithium|tablet|pill|medicine|medication|paracetamol)
  - (took|taken) an overdose
  - (slurring|slurred) (my|his|her) (words|speech)
  - (weak|numb|weakness|numbness|paralysed) (on|down) (one|my left|my right|his left|his right|her left|her right) side
ate:
  - (just|accidentally|already|mistakenly) (ate|eaten|swallowed|had some|had a bite of|bit into)
  - (ate|eaten|swallowed) by (accident|mistake)
habit: [when i, when he, when she, when they, whenever, every time, each time, last time, year ago, month ago, once, used to, tend to, history of, in the past]
now: [now, help me, just had, minute ago, accidentally, by accident, by mistake]
clinician: ["(doctor|doc|gp|allergist|dietitian|dietician|nurse|consultant|cardiologist|nephrologist) (say|said|told|has told|wants|advised|orders)"]
