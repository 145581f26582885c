# How people talk of health. Each entry is a regular expression, or a list of them, over whole words in lower case
# without apostrophes. Numbers are figures. Where a part says "by kind", these stand for what was recognised:
# CONDITION, MEDICINE, TEST, RESULT, BUILD (age, height…), NUTRIENT, FOOD, DISH, DIET, MEAL and WHO (someone else).
# A group named `it` is the part that is meant, where the rest only shows that it is.

# What <name> stands for below.
shorthand:
  n: '\d+(?:\.\d+)?'
  i: 'i|im|ive|id|me|we|were|weve|WHO(?: whos?)?'
  my: 'my|our|WHO'
  spouse: '(?:wife|wifey|missus|partner|girlfriend|gf|fiancee|other half)(?: ?s)?'
  woman: '<spouse>|(?:daughter|sister|friend|mum|mom|in law|guest)(?: ?s)?'
  height: '(?:height|ht|stands?)(?: is| of| :| =)?'
  weighs: '(?:weighs?|weighed(?: in(?: at)?)?|weighing(?: in at)?|weigh in(?: at)?|weights?|wt|scales? (?:says?|said|reads?|show(?:s|ed)?))(?: today)?(?: is| was| of| :| =)?(?: now| about| around| only|(?: has)? (?:gone|dropped|come)(?: up| down)? to)?'
  waist: '(?:waist|waistline)(?: size| measurements?| circumference)?'
  waist_is: '<waist>(?: today| now| this morning)?(?: is| was| s| of| measures| measured| :| =)?(?: now| about| around| only| still|(?: has)?(?: gone| dropped| come)?(?: up| down) to)?'
  inches: 'inch(?:es)?|ins|"|in(?! (?:my|the|a|20\d\d|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*)\b)'
  weight: '(?:(?:body )?w(?:ei|ie)g(?:ht|th)s?|<waist>)(?! loss| gain| goal| target| watchers| <n>| BUILD)|weigh ins'
  draw: 'graph|chart|plot|draw'
  named: 'CONDITION|MEDICINE'
  doctor: 'doctor|doctors|dr|doc|gp|physician|clinician|consultant|specialist|diet[ai][tc]ian|nutritionist|nurse|midwife|pharmacist|surgeon|\w+ologist|clinic|hospital|(?:renal|kidney|diabetes|care|medical|heart|liver|transplant) (?:team|unit)'
  # What may stand between someone and what they have.
  having: 'am|is|are|will|be|been|being|have|has|got|having|a|an|any|the|some|also|still|now|currently|already|just|recently|newly|really|actually|very|quite|pretty|so|bit|little|of|lot|both|mild|mildly|severe|severely|bad|chronic|terrible|awful|slight|slightly|heavily|borderline|known|diagnosed|with|as|suffer|suffers|suffering|from|living|live|lives|get|gets|getting|feel|feels|feeling|keep|keeps|often|always|sometimes|take|takes|taking|use|uses|using|inject|injects|on|put|started|prescribed|do|does|daily|regular|low|dose|stage|<n>|weeks?|months?|mg|units'
  # And between a part of the body and what is wrong with it.
  feeling: 'is|are|was|has|have|been|feels?|felt|looks?|gets?|goes|gone|went|going|keeps|doing|really|very|so|quite|all|a|bit'
  results: 'results?|labs?|bloods|bloodwork|blood (?:work|tests?|reports?|values|numbers|panel)|readings?|(?:lab|test|medical|pathology) (?:values|report)'
  eat: 'eat|eating|drink|drinking|have|having|take|use'
  edible: 'FOOD|DISH|DIET'
  good: 'ok|okay|safe|fine|alright|all right|allowed|good|bad|harmful|dangerous|risky|suitable|a problem|off limits'
  foods: 'foods?|food items|things|fruits?|vegetables|veg|FOOD'
  # What only a person is, has or does. AFFLICTED is a word such as "diabetic".
  affected: '(?:(?:who|that|also|still|now) )?(?:(?:is|are|whos|has|have|got|has got|gets|suffers|might|may|could)(?: <having>)* (?:allergic|intolerant|anaphylactic|epipen|AFFLICTED|(?:FOOD )*(?:allergy|allergies|intolerance|intolerant))|(?:has|have|got|has got|suffers from|with|diagnosed with|is on|are on|on|takes?|is taking)(?: <having>)* (?:<named>)|allergic|reacts|(?:cant|cannot|mustnt|doesnt|wont) (?:eat|have|stand|tolerate|like)|hates|dislikes)'
  name: 'NAME|STRANGE'
  clause_start: '^|[,.!?:;] |(?:and|but|so|as|because|cos|also|btw|that|hi|oh|ok|FOOD|MEAL|<named>|AFFLICTED|DIET) '
  medicines: 'medicines?|medications?|meds|tablets?|pills?|drugs?'

# ---- Emergencies, beside the cues named `symptom`.
crisis:
  - '(?<!not )(?<!nt )(?:want|wants|wanna|going|gonna|planning|plan|tried|trying|about|ready) (?:to )?(?:kill (?:myself|himself|herself)|end (?:it all|my life|his life|her life)|hurt (?:myself|himself|herself)|take my (?:own )?life)'
  - '(?:thinking|thought|thoughts) (?:of|about) (?:suicide|killing myself|ending (?:it|my life)|hurting myself)|(?<!not )suicidal|self harm(?:ing)?|(?:been|keep) (?:cutting|hurting) myself'
  - '(?:dont|do not) want to (?:be here|live|be alive|exist|wake up|go on)(?: any ?more| any longer|$)|(?:i|just) (?:want to|wanna) die(?! for| happy| of)|wish i (?:was|were) dead|better off dead|no (?:reason|point) (?:to live|in living|living)'
overdose: '(?:took|taken|swallowed) (?:about |like |over )?(?:1[2-9]|[2-9]\d|a (?:whole )?(?:packet|pack|box|bottle) of|all (?:of )?my)(?: of my)? (?:paracetamol|acetaminophen|tylenol|aspirin|ibuprofen|painkillers|sleeping (?:pills|tablets))|(?:took|taken|swallowed) (?:about |like |over )?(?:1[2-9]|[2-9]\d) (?:pills|tablets)'
# A symptom of then is none of now, unless it has come back.
long_ago: '(?<!ive )(?<!have )(?<!has )had(?: \w+){1,5} (?:last year|(?:years?|months?) ago|(?:back )?in (?:19|20)\d\d)(?!.* (?:again|back|returned|now|still|same)\b)'
# By kind: a clause that tells only of one of these symptoms, and since when. Unless a food or a medicine may be behind it,
# the guidelines judge it, however it sounds.
judged_by_rule: [swollen legs]
only_a_symptom: '^(?:(?:<my>|<i>|<having>|the|and|but|so|,|noticed|think|look|looks|both|more|than|usual|much|badly|worse|again|lately|today|tonight|yesterday|since|for|over|in|this|last|past|few|couple|all|morning|evening|night|days?|weekend|\w+day|up|too|CONDITION)(?: |$))+$'
bereaved: 'miscarried|miscarriage|stillborn|stillbirth|lost (?:the|my|our|her) baby'

# ---- The body. Groups name the unit of each figure. Of two that overlap, the first here wins.
figures:
  - '(?:lost|gained|put on) <n> (?:kgs?|kilos?|lbs?|pounds)(?: (?:,|and|so))*(?: (?:im|i am|now))+ (?P<bare>\d{2,3}(?:\.\d+)?)(?= now|$)'
  - '<waist_is> (?:(?P<waist_cm><n>) (?:cms?|centimet\w+)|(?P<waist_in><n>) (?:<inches>)|(?P<bare_waist>\d{2,3}(?:\.\d+)?)(?! kg| lbs?| pounds))'
  - '(?:(?:have|has|got) an? )?(?:(?P<waist_cm><n>) (?:cms?|centimet\w+)|(?P<waist_in><n>) (?:<inches>))(?: (?:a?round|at) (?:the|my))? waist(?! <n>| is| :)'
  - '(?:<height> )?(?P<cm>(?:[4-9]\d|\d{3,4})(?:\.\d+)?) (?:cms?|centimet\w+)(?: tall)?'
  - '(?:<height> )?(?P<m>[012]\.\d+) (?:m|mtrs?|met(?:er|re)s?)(?: tall)?'
  - '(?:<height> )?(?P<ft>[2-7]) (?:ft|foot|feet)(?:(?: and)? (?P<inch>(?:1[01]|\d)(?:\.\d+)?)(?! st)(?: inch(?:es)?| ins| in(?! (?:my|the|a) ))?)?(?: tall)?'
  - '(?:<height> )?(?P<inch>[3-8]\d) inches(?: tall)?'
  - '<height> (?:(?P<cm>[12]\d\d)|(?P<m>[12]\.\d+))'
  - '(?<=\d kg )(?P<cm>1[4-9]\d)$'
  - '(?:<weighs> )?(?P<stone>\d\d?(?:\.\d+)?) (?:stones?|st)(?:(?: and)? (?P<lb>1[0-3]|\d)(?! ft| foot)(?: lbs?| pounds?)?)?'
  - '<weighs> (?:(?P<lb><n>) (?:lbs?|pounds?)|(?P<kg><n>)(?: kgs?| kilos?| kilograms?)|(?P<bare>\d{2,3}(?:\.\d+)?)(?! g| grams?| oz| ounces?))'
  - '(?P<kg>\d{2,4}(?:\.\d+)?) (?:kgs?|kilos?|kilograms?)'
  - '(?P<lb>\d{2,4}(?:\.\d+)?) (?:lbs?|pounds)'
  - '^(?P<bare>(?:[4-9]\d|[1-3]\d\d)\.\d)(?= (?:this morning|today|yesterday)$)'
  - '(?:(?:aged?)(?: is| :| =)? )?(?P<years><n>) (?:years? old|yrs? old|years of age|years?|yrs?|yo|y / o|y)(?! ago)'
  - '(?P<months>\d\d?) months? old'
  - '(?:aged?(?: is| :| =)?|turned) (?P<years>\d{1,3})(?! degrees| minutes)'
  - '(?:(?:born(?: in)?|birth year(?: is)?|dob) |^(?=\d+$))(?P<born>(?:19|20)\d\d)'
  - '(?P<years>\d\d) (?:/ )?(?:(?P<female>f)|(?P<male>m))'
  - '(?:(?P<female>f)|(?P<male>m))(?: / | )?(?P<years>\d\d)(?! kg| cm| lb)'
  - '(?:(?:sex|gender)(?: is| :| =)? )?(?:(?P<female>female|woman|lady|girl|f)|(?P<male>male|man|guy|bloke|boy|gentleman|m))'
  - '(?P<years>1[01]\d|\d\d?)'
# Straight after a weight or a waist, this is its figure put right.
figure_corrected: '^(?:(?:sorry|oops|whoops|oh|no|wait|typo|actually|correction|i meant|meant|it was|its|thats|make that|should be|[,:]) )+(?P<bare>\d{2,3}(?:\.\d+)?)(?: ,)?(?: not <n>)?$'
between_figures: '[,;/&.:]|and|an?|about|around|roughly|approx|old|at|of|dry|weight'
roughly: 'currently|nearly|almost|probably|still|already|maybe'
# Alone, these describe someone only after "I'm" or in answer to a question.
weak_figures: ['<n>', '<n> (?:m|pounds|years?|yrs?|y|inches|cm|ft|foot|feet|st)', 'man|guy|bloke|boy|girl|lady|m|f']
# These say what they are.
labelled_figures: 'waist|waistline|height|ht|turned|scales?|weighed|weighs?|weighing|weights?|wt|age|aged|born|dob|sex|gender|tall'
# What follows a figure that is not the body's own.
no_figure_before: 'overweight|underweight|heavier|lighter|over|under|down|up|too|short|ago|late|sober|into|away|CONDITION since|bags?|sacks?|tins?|pans?|trays?'
# Beside this, a weight with no unit is in kg.
metric_height: '\d{3}(?:\.\d+)? (?:cms?|centimet\w+)|[12]\.\d+ (?:m|met(?:er|re)s?)|<height> (?:[12]\d\d|[12]\.\d+)'
# These lead up to a weight that has a day, as in "I was 85 kg on 3 January".
weighed_then: '(?:i|im|(?:my |our )?WHO(?: \w+)?|my|it|and)(?: (?:was|am|is|were))?(?: (?:about|around|roughly|only|just|still|back|at|(?:down|up) to))*$'
before_a_day: '^(?:as of|back|on(?= (?:last )?\w+day$))'
# These say that a WEIGHT is the present one, that it is of a day which is not given, or that it is nobody's yet.
weighed_now: '(?:im|i am|WHO is|hes|shes)(?: now| finally| back)* (?:down|up|back) (?:to|at) WEIGHT|^(?:now |finally )?(?:back )?(?:down|up|back) (?:to|at) WEIGHT|(?:today|todays|mornings?|weeks|current|latest|new) WEIGHT'
weighed_once:
  - '(?:used to|once|birth|starting|highest|heaviest|lowest|pregnancy|(?:i|WHO) was)(?: be)? WEIGHT'
  - 'WEIGHT (?:(?:when|before)(?! breakfast| bed| eating| i woke| i got up| i last)|at (?:birth|my (?:wedding|heaviest|lightest)|school|uni\w*|christmas|the start)|back (?:then|when)|as a (?:child|kid|teen\w*)|(?:\w+ ){1,2}ago|last (?:spring|summer|autumn|fall|winter|christmas)|on (?:the )?\d+)'
weight_wished: '(?:get|getting|bring|keep|want|need|like) (?:my|WHO|my WHO) WEIGHT|(?:would|want to|wanna|like to|should|if i|goal|target|ideal)(?: be)? WEIGHT|WEIGHT (?:tomorrow|by (?!the way)\w+|next)'
weight_then: '(?:what|how much) (?:did|was) (?:my )?\w+(?: \w+)? (?:weigh|weight|<waist>)|what was my (?:weight|<waist>)|since'  # on the day that is named
series:
  weight: 'weights?|weigh|weighed|weigh ins?|weighins?|have i (?:lost|gained) any(?:thing)?|how much (?:have|has|did) (?:my )?\w+ (?:lost|lose|gained|gain|put on)'
  waist: '<waist>'

goal:
  lose:
    - '(?:want|wants|wanna|need|needs|like|trying|try|tryna|hoping|looking|aiming|have|has|got|ought|told \w+|help \w+|how(?: can| do)?(?: i)?|goal(?: is| :)?|aim(?: is| :)?|should|must|calories|eat)(?: to)? (?P<it>(?:lose|loose|drop|shed|shift|reduce)(?: (?:some|a few|a bit of|a little|my|about|a|like|around|another|more|the|this|last|<n>))* (?:weight|pounds|lbs?|kgs?|kilos?|stone|belly fat)(?! of (?!weight|fat))|get thinner|get down to <n> (?:kgs?|kilos?|lbs?|pounds|stone))'
    - 'slim down|(?:calorie|caloric) deficit|(?:im|am|is|hes|shes) (?:dieting|on a diet)'
    - '(?:goal|aim)(?: is| :)? (?:weight|fat) loss'
    - '^(?:lose weight|weight loss)$'
    - '(?P<it>(?:weight|fat) loss|slimming)(?: calorie)? (?:targets?|goals?|calories)|(?:targets?|calories|macros|intake) (?:be )?(?:for|to) (?P<it>(?:weight|fat) loss|los(?:e|ing) weight|slimming)'
  gain:
    - '(?:want|wants|wanna|need|needs|like|trying|try|hoping|looking|aiming|have|has|told \w+|help \w+|how(?: can| do)?(?: i)?|goal(?: is| :)?|should|must|calories|eat)(?: to)? (?P<it>(?:gain|put on|increase)(?: (?:some|a few|a bit of|a little|my|about|a|<n>))* (?:weight|pounds|lbs?|kgs?|kilos?|stone)|put (?:some |more )?weight (?:back )?on|bulk up|bulk$)'
    - '(?:goal|aim)(?: is| :)? weight gain'
    - '^gain weight$'
  maintain: ['(?:maintain|keep|hold)(?: my| his| her| the same| current)+ weight|maintain weight|stay the same weight']
# Tried before the rest.
no_goal: '(?:not|dont|doesnt|no longer|never|stopped) (?:\w+ ){0,3}(?:lose|losing|gain|gaining|put on) (?:any |more )*(?:weight|\d[\d.]* ?(?:kg|kilos?|lbs?|pounds|stone))'
activity:
  bedridden: ['bedridden|bed ?bound|bed ridden|confined to bed']
  sedentary: ['sedentary|(?:not|isnt) (?:very |that |really |at all )?active|(?:im|am|is|hes|shes) (?:\w+ )?inactive']
  very active: ['(?:very|extremely|highly|really|super) active']
  light: ['(?:lightly|slightly|somewhat|a bit|a little|moderately|fairly) active|(?:light|moderate) (?:activity|exercise)']
  active: ['(?:quite|pretty|physically|im|am|hes|shes) active']
# Jobs and habits, which count only beside other talk of health.
habits:
  very active:
    - '(?:im|am|is|hes|shes|as) an? (?:\w+ )?(?:builder|labou?rer|farmer|athlete|bricklayer|roofer|scaffolder|lumberjack|miner|triathlete)'
    - 'manual (?:labou?r|job|work)|(?:building|construction) site|in construction|(?:run|training for|train for) (?:a )?(?:marathons?|triathlons?|ironman)'
    - '(?:train|trains|training|gym|run|runs|running|swim|swims|swimming|lift|lifting|work out|workout|exercise) (?:hard )?(?:twice a day|every day|daily|[67] (?:days|times|x) (?:a |per |/ )?week)'
  active:
    - '(?:gym|run|runs|running|jog|swim|swims|swimming|cycle|cycling|lift|lifting|train|trains|training|work out|workout|exercise|exercises|sport|football|tennis) (?:\d to )?[345] (?:days|times|x) (?:a |per |/ )?week'
    - 'on (?:my|his|her) feet all day|cycle to work|(?:exercise|work out|run|swim) (?:regularly|a lot|most days)|active (?:job|lifestyle)|^active$'
    - '(?:im|am|is|hes|shes|as) an? (?:nurse|waiter|waitress|postman|postie|cleaner|carer|gardener|plumber|mechanic|chef|runner)'
  light:
    - 'walks?(?: the dog| a bit| to work| for \w+(?: \w+){0,2}| <n> \w+)? (?:daily|every day|most days|a day|every morning)|walk (?:the dog|to work|a bit)'
    - '(?:gym|run|jog|swim|yoga|exercise|work out) (?:once|twice|[12] (?:times|x)) (?:a |per |/ )?week|(?:im|am) an? (?:teacher|student|driver)'
  sedentary:
    - '(?:desk|office|sitting) (?:job|work|worker)|(?:work|sit) (?:at|in|behind) an? (?:desk|office)|sit (?:down )?(?:all|most of the) day|couch potato|wheelchair|housebound'
    - '(?:no|dont|doesnt|do not|never|rarely|hardly|barely|little) (?:do |get )?(?:any |much )?(?:exercise|work out|move)|^inactive$'

# ---- Names, beside those of data/health and data/labs. The keys are those of data/health/conditions.yml.
conditions:
  type 1 diabetes: ['(?:type 1|t1)(?! of| flour)']
  type 2 diabetes: ['(?:type (?:2|ii)|t2)(?! of| flour)']
  early kidney disease: ['(?:ckd|kidney disease)(?: \S+){1,5} (?P<it>stage [12])(?! hyper| cancer)']
  later kidney disease: ['(?:ckd|kidney \w+|renal \w+|nephrologist)(?: \S+){1,5} (?P<it>stage [345](?: [ab])?)(?! \w+ cancer| cancer)']
  diabetes: ['(?:also has|am having|is having) (?P<it>sugar)(?= and| since| ,| \.|$)', '(?:have|has|having) (?P<it>(?:high )?sugar) (?:since|and (?:bp|thyroid|pressure|blood pressure|cholesterol))', '(?:have|has|having|with) (?P<it>high blood sugar)']
  hypertension: ['(?:take|takes|taking|on)(?: \w+){1,3} for (?:my|his|her) (?P<it>blood pressure|bp)', '(?:have|has|having|and) (?P<it>bp|(?<=sugar and )pressure)(?= and| also| since| ,| \.|$)']
  high cholesterol: ['(?:am having|is having|i have)(?: \w+ and)? (?P<it>cholesterol)(?= and| since| problem| ,| \.|$)']
  eating disorder: ['(?:from|have|had|with) an (?P<it>ed)']
  thyroid disease: ['(?:have|has|having|and|for|in) (?P<it>thyroid)(?= and| since| ,| \.| \?|$)']
  heart disease:
    - '(?:had|survived|after|since|from|died of)(?: an?| my| his| her| <n>| small| mild| major)+ (?P<it>heart attacks?)'
    - '(?P<it>heart attack) (?:in \d+|last \w+|<n> \w+ ago)'
  past stroke: ['(?:had|survived|after|since|died of|died from)(?: an?| my| his| her| <n>| small| mild| mini)+ (?P<it>strokes?|tia)(?! of)', '(?P<it>stroke) (?:in \d+|last \w+|<n> \w+ ago)']
  pregnancy:
    - '(?:im|am|is|shes|whos|were|are|<woman>)(?: also| now)? (?P<it>expecting)(?= and| so| but| ,| \.| !| -| in| again| too| btw| (?:our|her|my|their) (?:first|second|third|1|2|3)|$)'
    - '(?:im|i am|<spouse>(?: is)?)(?: now| about)? (?P<it><n> weeks)(?= and| so| ,| \.| !|$)'
    - '(?<!like )(?:im|am|is|shes)(?: now| about)? <n> (?:weeks|months) (?P<it>along|gone)'
    - '(?:im|am|is|shes) (?P<it>due (?:in|on|next) (?:<n> \w* ?)?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|month)\w*)'
    - '(?:week|plan|meals|dinners) (?P<it><n> weeks pregnant)'
    - '^(?:.* [,.!] )?(?:my |our )?(?P<it>baby(?:s| is)? due)(?= in| on| next| soon| any)'
    - 'baby on the way|bun in the oven|mum to be|mom to be'
  breastfeeding: ['(?:im|am|is|shes|still) (?P<it>nursing)(?= and| ,| \.| a newborn|$)']
  trying for a baby: ['(?:want|hoping|planning|trying) to (?:be|become|get|fall) pregnant']
  tiredness: ['(?:been|feel|feeling|get) (?:so |very |really )?(?P<it>tired|exhausted|drained) (?:lately|for weeks|for months|a lot)', '(?:no|low on|lack of) energy (?:lately|these days|at all)']
  nausea: ['(?:feel|feels|feeling) (?P<it>sick) (?:all the time|all day|every (?:day|morning)|most (?:days|mornings)|in the mornings?)']
  reflux: ['(?:have|has|having|from|get) (?P<it>acidity)']
  poor appetite: ['(?:hardly|barely) eats|off (?:my|his|her) food']
  unexplained weight loss: ['(?P<it>lost (?:a|half a|<n>) (?:stone|kgs?|kilos|lbs|pounds))(?: \S+){0,4} (?=hardly eats|barely eats|without trying)\w+']
  stomach ulcer: ['an (?P<it>ulcer)(?! on)']
  hair loss: ['hair (?:keeps|has been|is really) (?:falling out|thinning)']
  kidney disease: ['(?:my|his|her) (?P<it>kidneys (?:(?:arent|are not|dont|do not)(?: \w+)? (?:great|good|right|working|work)|are(?: \w+)? (?:bad|poor|weak|failing|damaged|packing up)))']
  organ transplant: ['(?:had|got|have|has|after|since) (?:an?|my|his|her) (?P<it>transplant)']
  fever:
    - '(?<!oven )(?<!oil )(?<!water )(?<!internal )(?<!core )(?<!outside )(?<!to )(?:temp|temperature)(?: (?:is|was|of|at|now|up|to|gone|has|:|=))* (?:(?:3[89]|4[0-2]|10[1-7])(?:\.\d)?|100\.[4-9])(?: degrees)?(?: [cf])?(?! outside| out| today so| min\w*| for <n> min\w*| in the)'
    - '(?:have|has|got|running|with) a (?P<it>(?:high )?(?:temperature|temp))(?= and| since| too| today| ,| \.|$)'
  collapse: ['(?<!yeast )(?<!starter )(?<!dough )(?:wont|will not|isnt|is not) (?:wake|waking)(?: up)?(?: properly| at all|$)|(?:cant|cannot|couldnt) (?:wake|rouse) (?:him|her|them)(?: up)?(?= and| ,| \.| !|$)']
  confusion: ['(?<!you )(?:seems?|acting|suddenly|gone|become|became)(?: <feeling>)* (?:muddled|confused|delirious)(?! about| by| with| up)']
  chest pain: ['tight chest|(?:my|his|her) chest(?: <feeling>)+ (?:tight|heavy|crushed)']
  palpitations: ['(?:my|his|her) heart(?: <feeling>)* (?:racing|pounding|fluttering|skipping|thumping|irregular|funny)(?: beats)?|(?:funny|uneven) (?:heart ?)?beats']
  severe belly pain:
    - '(?:(?:really|very|so) bad|severe|intense|extreme|excruciating|unbearable|worst)(?: \w+)? (?:stomach|belly|tummy|abdominal) (?:pains?|ache)'
    - '(?:stomach|belly|tummy|abdominal) pains?(?: \w+){0,3} (?:to|into) (?:my|his|her|the) back|doubled over (?:in|with) pain'
  swollen legs: ['(?:ankles?|(?<!chicken )legs|feet)(?: <feeling>)* (?:swollen|puffy|swelling|swelled|puffed)(?: up)?', '(?:swollen|puffy) (?:ankles|feet|legs)|swelling (?:in|of|around) (?:my|his|her|the|both) (?:ankles|feet|legs)', '(?:put on|gained) (?:[2-9](?:\.\d)? (?:kgs?|kilos?)|(?:[4-9]|1\d) (?:lbs?|pounds)) (?:overnight|since \w+day|in (?:[2-5]|a few|a couple of) days)']
  missed dialysis: ['(?P<it>missed|skipped|couldnt (?:get to|make))(?: (?:my|his|her|a|<n>|todays|yesterdays|sessions?|of))* dialysis']
  missed periods: ['periods?(?: \w+)? stopped|(?:no|not had a|havent had a|hasnt had a) periods? (?:for|in|since)']
  acne: ['(?:lots of|bad|get|getting) (?P<it>spots|breakouts)(?! on (?:the|a|it))']
# These leave it unconfirmed.
suspected:
  coeliac disease: ['(?:positive (?:for )?)?co?eliac (?:disease )?(?:blood )?(?:tests?|screen|screening|antibod\w+|serology|panel|bloods)|positive for co?eliac(?: disease)?']
# These say that it is over.
ended:
  pregnancy: ['(?:had|lost) (?:the|my|our|her) baby|(?<!when i )gave birth|given birth|baby (?:was|is|has been) born|baby has arrived|miscarried|had a (?:miscarriage|stillbirth)']
# These speak of it, and claim nothing.
loosely:
  heart disease: ['heart (?:healthy|friendly|health|smart)|(?:for|protect) (?P<it>(?:my|the|his|her|your) heart)(?! attack| disease| failure| condition| problem)']
  high cholesterol: ['cholesterol (?:lowering|friendly)|(?:(?:foods?|to|that|which|what|helps?|will) (?:lowers?|reduces?)|for|bring down) (?P<it>(?:my )?cholesterol)']
  kidney disease: ['(?:kidney|renal) (?:friendly|safe|diet|health)|(?:for|on|protect) (?P<it>(?:my|the|his|her|your) kidneys)']
  liver disease: ['liver (?:friendly|health)|(?:for|on|protect) (?P<it>(?:my|his|her|your) liver)(?! disease| problem)']
  osteoporosis: ['bone health|(?:for|protect) (?P<it>(?:my|his|her|strong|stronger|healthy) bones)']
  joint pain: ['for (?P<it>(?:my|his|her|the) joints)']
  poor sleep: ['(?:helps?(?: me| you| with)?|for(?: better)?) (?P<it>sleep)']
  poor memory: ['for (?P<it>(?:my |the )?(?:memory|brain))']
  hair loss: ['for (?P<it>(?:my |healthy )?hair)(?! loss| fall)']
  indigestion: ['(?:for|help|helps) (?P<it>(?:my )?digestion)']
# Tests, by their keys.
tests:
  systolic pressure, diastolic pressure: 'blood pressure|bp'
# The classifier hears every test and medicine, and each condition that is no English word, as one that it has learnt from.
heard_as: {test: ferritin, medicine: warfarin, condition: gout}
# These only look like a food or a cuisine.
no_food: 'meds|bloods|my sugars|blood (?:tests?|results?|work|reports?|values|counts?|panel|levels?|numbers|analysis)|(?:kidney|liver) (?:function|tests?|enzymes|panel|results?|numbers)|(?:take|takes|taking)(?: \w+){0,3} (?P<it>fish oil|cod liver oil)|(?P<it>glucose) (?:tolerance )?tests?|of blood|my (?:kidneys|liver|blood)'
# In talk of food, a test stands for what is usually wrong with it.
stands_for:
  {systolic pressure: hypertension, diastolic pressure: hypertension, glucose: diabetes, hba1c: diabetes, total cholesterol: high cholesterol,
   ldl cholesterol: high cholesterol, triglycerides: hypertriglyceridaemia, uric acid: gout}
# Words that look like a name that Ladle does not know.
unknown:
  condition: ['(?!hypnosis|metamorph|osmosis|symbiosis|bohemia|academia)\w{3,}(?:itis|[^g]osis|a?emia|opathy)', '\w+ (?:disease|syndrome|disorder)', '\w{3,}(?:ectomy|ostomy)|(?:gall ?bladder|spleen|bowel|colon|pancreas) (?:taken )?(?:out|removed)']
  medicine: ['\w{2,}(?:pril|sartan|olol|statin|mab|tinib|azole|mycin|cillin|dipine|gliptin|flozin|glutide|oxetine|azepam|triptan|floxacin)']
# By kind, in a clause that sounds like talk of health.
unknown_after:
  condition: ['(?:diagnosed with|suffers? from|suffering from|<i> (?:have|has|got|have got)|ive)(?: an?)? (?!loads|lots|plenty)(?P<it>\w+(?: \w+)?)$']
  medicine: ['(?:<i> (?:take|takes|taking|am taking|is taking|on|am on|is on)|prescribed(?: me)?|put me on) (?P<it>\w+)(?: <n> mg| for \w+| daily| every \w+)*$']
# What is left of a message on health, by kind. STRANGE is a word that is not English, N a figure, SLASHED one such as 2/20,
# and UNHEARD what an earlier match took.
jargon: [nkda, nka, nkfa, od, bd, bid, tds, tid, qds, qid, prn, mane, nocte, xr, xl, sr, mr, meds]  # which names no medicine
unheard_medicine:
  - '(?:takes?|taking|added|adding|started|starting|prescribed|given|injects?|called|(?:switched|changed|swapped)(?: \w+){0,2} to|(?:<i>|is|am|are|now|also|still|been|home) on)(?: (?:me|WHO|on|some|an?|also|N mg(?: of)?))* (?P<it>STRANGE)'
  - '(?:takes?|taking|prescribed)(?: an?| some)? (?P<it>NUTRIENT)(?= and| ,| \.| too| daily| every| for| supplements?|$)(?! for MEAL)'
  - '(?:MEDICINE|UNHEARD)(?: N(?: mg| mcg| units)?)?(?: ,| and| plus| &)* (?P<it>STRANGE)(?= ,| and| \.| too| for| N m| daily| MEDICINE|$)'
  - '(?P<it>STRANGE)(?: ,| and)+ MEDICINE|(?P<it>STRANGE) N (?:mg|mcg|units)(?! /)'
unheard_result: '(?P<it>(?:(?:STRANGE|TEST)(?: is| was| of| :| =)?|it was) N)(?= ,| and| \.| RESULT| STRANGE| TEST|$)'
unheard_size: '(?<!lose )(?<!by )(?<!to )(?P<it>N (?:(?:ft|foot|feet|stone|st)(?: N)?|cms?|kgs?|kilos?|lbs?))(?! of| FOOD| DISH| \w+ FOOD)'
unheard_day: '(?:from|in|last|dated|on) (?:N (?:\w\w )?)?(?:january|february|march|april|may|june|july|august|september|october|november|december|jan|feb|aug|sept?|oct|nov|dec)|(?:N|an?|few) (?:days?|weeks?|months?|years?) ago|last (?:week|month|year|spring|summer|autumn|winter)|SLASHED(?= :| ,| RESULT|$)'
idioms:
  - 'heart attack (?:on a plate|in a bowl|waiting to happen)|(?:gave|give|giving|nearly had|almost had) (?:\w+ )?a (?:heart attack|stroke)'
  - '(?:an?|small|slight|shallow|the great) depression|tropic of cancer|im a cancer|pregnant pause|(?:diabetes|cancer) (?:on a plate|in a (?:bowl|cup|glass))'
  - '(?:look|looks|feel|felt) (?:<n> months )?pregnant|sweaty (?:cheese|onions?|kitchen)|(?:hay|cabin|night|football|cup) fever|fever (?:tree|pitch|dream)|(?:mouth|tongue|lips?) tingling|lip smacking'
# Around a word such as "iron", by kind, these make it the test.
level_before: ['(?:my|WHO|normal|serum|blood|range for|normal for|range of|value of|level of|levels of|test for)(?: last| latest| own| the| a| an| fasting)*$', 'explain(?: the)?$', '(?:what is|whats|what does|what means)(?: an? (?:good|healthy))?$']
level_after: 'levels?|results?|tests?|readings?|ranges?|trend|history|count|values?|in (?:the )?blood'
intake_after: 'targets?|limits?|intake|goals?|needs?|allowance|budget|cap|requirements?|content|rich|free|FOOD|DISH|MEAL|tablets?|pills?|supplements?|like|good|per'
gestation:
  - '(?P<weeks><n>) (?:weeks?|wks?|w)(?! ago)|week (?P<week>\d\d?)|(?P<months>\d) (?:th |rd |nd )?months?(?! ago| old)'
  - '(?:(?P<first>first|1 st)|(?P<second>second|2 nd)|(?P<third>third|3 rd|last)) trimester'

# ---- Whose it is, by kind.
# Words that the cues do not know stand for people here. NAME is a given name, NAMES one with an s, and STRANGE a
# word that is not English.
introduced:
  name:
    - '(?:<clause_start>)(?P<it>NAME)(?= (?:also |still |just )?(?:had|has|is|was|gets|got|came|comes|needs|takes|eats|likes|loves))|(?P<it>max)(?= <affected>)'
    - '(?:for|called|named|name is|WHO(?: is)?) (?P<it>NAME)(?! FOOD| DISH| NAME)'
    - '(?P<it>(?<!my )(?<!the )(?<!a )NAME|(?<!my )(?<!our )(?<!the )(?<!a )STRANGE)(?: ,)? (?:<affected>|(?:is|are)(?: an?| also| strictly)? (?:DIET|<named>)|is(?: only| nearly| just)? \d\d?(?= and| ,| \.| years?| months?| NAME| WHO|$)|(?<=NAME )to FOOD)'
    - '(?P<it><name>)(?=(?: , <name>)* and (?:<name>|WHO)(?: both| all)? (?:<affected>|are(?: both| all)? DIET))'
    - '(?:<clause_start>)(?P<it>NAMES) (?:<having> )*(?:<named>|AFFLICTED|DIET|RESULT|TEST|allergic|(?:FOOD )?allerg(?:y|ies))'
    - '(?:is|are|its|thats) (?P<it>NAMES)(?= not| ,|$)'
    - '(?P<it>mrs? \w+)'
    - '(?P<it>(?:miss|ms) \w+)(?: ,)? (?:<affected>|is DIET|RESULT|TEST)'
  household: '(?:my|our)(?: (?:elderly|old|older|younger|little|big|best|new|poor|dear|step|foster|great))* (?P<it>\w+)(?: <name>)?(?: ,)? (?:<affected>|(?:is|are)(?: an?| strictly)? DIET)'
  guest:
    - '(?:<clause_start>)(?:an?|the|this|one of (?:the|my|our))(?: (?:elderly|old|young|new|other))* (?P<it>lady|ladies|woman|man|men|gentleman|gent|chap|guy|bloke|person|patients?|students?|pupils?|customers?)(?: (?:in|at|from|on|of|next|i|we)(?: \w+){1,3}?)? <affected>'
    - '(?:cook|cooking|MEAL|meals?|something|plan|is|its|asking) for (?:an?|the|this)(?: (?:elderly|old|young))* (?P<it>lady|gentleman|gent|chap|patient|customer)(?: in \w+ \w+| of mine)? <affected>'
    - 'WHO (?P<it>teacher|tutor|classmate|playmate|mate|babysitter|childminder|coach)(?! says| said)'
# These only say which person is meant.
which_one:
  - '(?:my|our|the|WHO) (?P<it>little|big|older|elder|younger|elderly|old|poor|teenage|adult)(?= WHO)'
  - 'WHO (?P<it>of (?:mine|ours)|(?:that |who )?(?:i|we) (?:look after|care for|cook for|mind|support|visit|teach|babysit|nanny|work with|live with)|in (?:room|bed|flat) \w+)'
owner: ['\w+ (?:has|takes|is on|is|was diagnosed with)(?: an?| <n> \w+)? (?:<named>|BUILD)', '\w+s (?:RESULT|TEST|<named>)']
pets: '(?:FOOD|DISH) (?:is looking|looks?|is|are)(?: a bit| rather| so)? CONDITION$|(?:my|our|the) (?:\w+ )?(?:cats?|dogs?|pupp(?:y|ies)|kittens?|pets?|horses?|rabbits?|hamsters?)(?: (?:is|has|had|takes|weighs|was|on)|(?= <named>| TEST| RESULT))'
oneself: '(?:im|i am|as)(?: also)? an?(?: \w+){0,2} (?P<it>WHO)|^(?:\w+ ){1,2}(?P<it>WHO) here'
# After a name, this says whose it is.
is_for: '(?:is|are|was|were)(?: actually)?(?: for)?(?: my)? WHO$'
# On the text as typed, after a result: someone else's figure for the same test.
and_theirs: '(?:mine|hers|his|\w+[''’]s|(?<=my )\w+s) (?:is|was|came back)(?: at| only)? (?P<figure>\d+(?:[./]\d+)?)[.,!]?(?= and|$)'
dose: 'MEDICINE (?:\w+ )?<n> (?:mg|mcg|units)|<n> (?:mg|mcg|units)(?: of)? MEDICINE'
one_guest: '(?:^|and |but )(?P<it>1|one|another|the other)(?: of them)? (?:is|has) CONDITION'
# Whoever was named before these only brought the news: "mum got my results, ferritin 8".
my_results: 'my (?:<results>)(?!.* WHO)'
# What is to be forgotten is then on the speaker's chart, though it is someone else's.
misfiled: '(?:its|it is|it was|thats|that is|that was|theyre|they are|those are|those were)(?: actually)?(?: my)? WHO'
# Their results are read, and not stored.
strangers: '(?:my|a|this) patients?(?: has| is| with| had|(?= RESULT))'
no_name: '<doctor>|<results>|<medicines>|problem|issue|trouble|reason|diagnosis|conditions?|tests?|reports?|scan|history|treatment|todays|yesterdays|patient|cause|main|current|latest|\w+days|mornings|weeks|years|takes|shows|says|gets|needs'

# ---- The stance on a name, by kind. The words before it end at $. The first stance that fits wins.
before:
  family:
    - '(?:family history|fhx|history in (?:my|the) family|in (?:my|the|our) family)(?: of| :| is| we have| there is| theres)?$'
    - '(?:died|passed away|passed) (?:of|from|with)(?: an?)?$|late WHO(?: had| was| an?)*$'
  mentions:
    - '(?<!sure )(?<!know )(?<!wonder )(?<!wondering )(?:if|when|whenever|while|before|in case|unless|suppose|supposing|imagine)(?: (?:<i>|you|youre|someone|was|had|ever|<having>))*$'
    - '(?:prevent|preventing|avoid getting|ward off|dont want|do not want|risk of|scared of|afraid of|cause|causes|people with|someone with|anyone with)(?: getting| to get| an?)?$'
  denies:
    - '(?:no|not|never|dont|doesnt|isnt|arent|aint|havent|hasnt|wasnt|without|non|neither|nor|no longer|free of|clear of|negative for|ruled out)(?: (?!just)(?:<having>|had|longer|more|history|signs?|<named>|or|nor))*$'
    - '(?<!not )(?<!nt )(?<!never )(?:stopped|quit|finished|discontinued|dropped|(?:came|come|im|am|is|hes|shes|been|went|me|WHO) off|done with|(?:switched|changed|moved) from|got rid of|cured of)(?: taking| using| having| being| with)?(?: my| the| WHO)?$'
    - '(?<!dont )(?<!not )(?:forget|remove|delete|erase|clear|dont (?:keep|store|remember))(?: (?:about|that|the|my|note|record|i|im|said|mentioned|WHO|<having>))*$'
    - '(?:nobody|no one|none of us|neither of us)(?: (?:here|in|at|my|our|the|house|home|family|<having>))*$'
    - '(?:wrong|mistake|not true)(?: to say| that)+ <i>(?: <having>)*$'
  suspects:
    - '(?:might|may|maybe|could|possibly|possible|probably|perhaps|suspects?|suspected|thinks?|reckons?|worried|wonder|wondering|whether|unsure|not sure|dont know|at risk|query)(?: (?:if|that|about|for|it|its|this|mean|<i>|might|may|could|developing|<having>))*$'
    - '(?:test(?:ed|ing|s)?|check(?:ed|ing)|screen(?:ed|ing)|investigated|referred|biopsy|endoscopy|scan)(?: me| WHO)? for$|(?:signs?|symptoms?) of$'
    - '^(?:so |but )?(?:do|does|am|is|have|has|will|would)(?: (?:my|this|that|it|mean|you|think))* (?:<i>|it|this|that)(?: (?:have|has|got|be|get|an?|need))*$'
    - '(?:am i|do i have|have i got)(?: <having>)*$'
    - '(?:does|do|could|would) (?:this|that|it|they) mean(?: that)? <i>(?: <having>)*$|(?:can|could|may|shall) <i> (?:take|start|try|use)(?: an?| some)?$'
    - '(?:wants?|wanted|going|about|due|planning|plans|supposed) (?:(?:me|WHO) )?(?:to (?:put|start|take|go|try|prescribe|begin)|on)(?: me| WHO| on| taking| an?)*$'
    - '(?:thinking (?:of|about)|considering|offered|suggested|recommended|should i|do i need|will be|ill be)(?: (?:me|start|starting|take|taking|go|going|be|on|to|an?))*$'
  past:
    - 'used to(?: <having>)+$|(?:previous|past|former|formerly|previously|history of|recovered from|got over)(?: an?| had| on)*$'
    - '(?<!ive )(?<!have )(?<!has )(?<!WHO has )had(?: an?| some| mild| bad| <n>)*$|(?:i|WHO) (?:was|took)(?: on| taking| an?)*$'
  has:
    - '(?:<i>|and|but|also|as a|as an|being)(?: (?:<having>|had|was|<named>|BUILD|and|,))*(?<!and)(?<!but)(?<! ,)$'
    - '^(?:(?:about|nearly|almost|now|stage|severe|mild|chronic|bad|<n>|weeks?|wks|months?)(?: |$))+$'
    - '^(?:actually|no|sorry|turns out)(?: ,)? (?:its|it is|it was)(?: <having>)*$'
    - '(?:^no|^none|^nothing|not really|allergies|<named>) (?:just|only)(?: <having>)*$'
    - '<my>(?: own| bad| chronic| daily| morning| new| <medicines> (?:is|are|:))?$'
    - '(?:^|, |BUILD |<named> )(?:(?:(?:is|am)(?= (?:\w+ )?(?:on|taking))|currently|also|now|just|recently|newly|still) )*(?:on|taking|takes?|has|have|got|started|diagnosed(?: with| as)?|living with|suffering from|prescribed)(?: <having>)*$'
    - '(?:sent|discharged|kept|keeping|started|back|home|swapped)(?: \w+){0,3} (?:on|onto|with)$'
    - '(?:diagnosed|confirmed|treated for|medicated for|<medicines> for|MEDICINE for|switched to|changed to|from MEDICINE to)(?: <having>)*$'
after:
  mentions: 'friendly|safe|appropriate|suitable|foods?|meals?|recipes?|MEAL|DISH|menu|options?|cookbook|research|awareness|charity|question|test(?! (?:was|is|came back) positive)|screening|risk|prevention|(?:any ?more |now )?(?:, )?(?:am i|do i|have i)$'
  denies: '(?:(?:is|has|was|have|has been|now|finally) )*(?:gone|cleared(?: up)?|resolved|ruled out|stopped|discontinued|over|ended|went away|better now|negative)|[:=] (?:no|none)|free|(?:off|from) (?:my|the|WHO) (?:profile|list|records?|notes)'
  suspects: '(?:is |was )?(?:suspected|likely|possible|not confirmed|unconfirmed)|maybe|i think|or (?:no|not)$'
  has: '(?:is|are)(?: actually)?(?: for)?(?: my)? WHO$|WHO|here|patient|sufferer|since|for <n> years|<n> (?:mg|mcg|units)'
# After a name, or a list of them.
runs_in_the_family: '(?:(?:<named>|and|or|both|all) )*(?:(?:runs?|running|is|are)(?: common)? in (?:my|the|our|WHO) family|in (?:my|the|our) family|on my WHO side)'
the_chart: '<my> (?:<results>|targets|needs|condition)'
# Beside a name or the chart, these only tie it to the request: "diabetic-friendly".
tying: 'friendly|suitable|suits?|appropriate|safe|good|best|right|helps?|helpful|eases?|relieve|manage|control|lower|raise|improve|bring|down|diagnosed|patients?|sufferers?|stage|results?|levels?|targets?|fits?|condition|woman|women|man|lady|people|weeks?|months?|taking|take'
# Said as a correction, each takes back the other.
instead_of: {prediabetes: diabetes, type 1 diabetes: type 2 diabetes, type 2 diabetes: type 1 diabetes}
year: '(?:in|since) (?:19|20)\d\d(?! NUTRIENT| mg)'
# To have had one of these is to have it.
for_good:
  [heart disease, past stroke, organ transplant, kidney transplant, weight loss surgery, eating disorder, kidney stones, calcium stones,
   uric acid stones, gout, pancreatitis, gallstones, diverticular disease, coeliac disease, type 1 diabetes, vomiting, black stools,
   blood in the stool, severe headache, chest pain, palpitations, bleeding, diarrhoea, dizziness, disturbed vision]
taking: 'takes?|taking|on|prescribed|daily'
allergic_to: '(?:allergic|allergy|allergies|intolerant|sensitive|reacts?|reaction)(?: (?:to|:|is|are|and|or|,|MEDICINE|FOOD|NUTRIENT))*$'
# A complaint that a food brings on is a matter for the reader of allergies.
caused:
  - '(?:<edible>|NUTRIENT|it|they|WHO|that|one) (?:\w+ )?(?:makes?|made|gives?|gave|causes?|caused|triggers?|triggered|leaves?|left|brings?|sets?)'
  - '(?:after|from|when|whenever|if)(?: (?:i|WHO|<eat>|eats|has|had|ate|the|any|some))* (?:<edible>)'

# ---- Results, by kind.
# On the text as typed: "normal" is then no finding.
of_a_range: '^normal|normal (?:ranges?|values?|levels? (?:for|of|in))'
supposed: ['(?:if|suppose|supposing|imagine|goal|target|aim|aiming|want|wants|get|should be|hypothetically)(?: (?:is|of|for|it|its|i|had|have|to|my|an?|was|were|WHO|:))*$', '(?:^is|would|does|what about) an?$']
supposed_after: 'when (?:i|WHO) (?:gave birth|was (?:CONDITION|diagnosed|in hospital|ill|little|younger))|(?:\w+ ){0,2}(?:if someone|for someone|hypothetically|in general)'
# Beside a figure, these make it a further reading of the last test.
further:
  - 'again|repeat|retest|redone|redid|(?:new|newer|latest|second) (?:reading|result|test)|rechecked|retested|yesterday|last night|this (?:morning|evening|afternoon)|(?:after|before) (?:MEAL|eating|bed|food)'
  - '(?<!im )(?<!am )<n> now|now(?: its| it is| is| WHO| WHO is)? <n>|(?:gone|went|come|came|back) (?:up|down) to <n>|WHO (?:is|was) \d+\.\d+'
should_be: '(?:should (?:be|have been|say|read)|its|it is) <n>'
corrects: 'sorry|oops|slip|meant|mean|typo|correction|actually|mistake|mistyped|wrong|should (?:be|have been|say|read)|not \d\S*|no wait|i said'
# By kind, the whole of a message: this medicine was meant, and not the last.
renames: '^(?:(?:oh|no|sorry|oops|wait|actually|,) )*(?:(?:sorry|oops|no|actually)(?: ,)? (?:its|it is)|(?:i )?meant?|make that) MEDICINE(?: ,)?(?: sorry)?$'
skips: '^(?:id |i |ill |lets |just |please )*(?:why do you (?:need|want|ask)|skip|pass|dunno|idk|no idea|not sure|unsure|(?:dont|do not|cant) (?:know|remember|say|tell|want to say)|(?:would )?(?:rather|prefer) not|it doesnt say|never mind|forget it|cancel|none of your business|non ?binary|neither|other)(?: \w+){0,3}$'
seen:
  - '(?<!not )(?<!nt )(?<!never )(?<!to be )(?:seen|saw|been to|went to|spoken (?:to|with)|spoke (?:to|with)|talked (?:to|with)|told|called|rang|phoned|visited|discussed \w+ with|checked by|back from|discharged from)(?: by)? (?:(?:my|the|an?|WHO) )?(?:<doctor>|ae|er|emergency room|urgent care)(?! said| says)'
  - '(?:<doctor>) (?:already |is |are |has |have )*(?:knows?|aware|seen (?:it|this|that|them|me)|saw (?:it|me|WHO)|seen WHO|dealing with|on it|treating|looked at|checked (?:it|that|me))'
  - '^(?:they have|theyve|(?:he|she) has|hes|shes) (?:already )?seen (?:it|that)$|^(?:its|it has) been seen$'
  - '(?:went|been) to a$'  # A&E, which the clause ends in the middle of
  - '(?:its|it is|thats|that is|it was|its been|it has been|thats been) (?:already |being |been )*(?:treated|dealt with|looked at|seen to)'
# The other ways out of an alarm, beside `seen`. Words that may as well take back something else count only just after it.
ways_out:
  slip:
    - 'slip|typo|mis ?(?:typed|read|took)|typing (?:error|mistake)|fat fingers?'
    - '(?:wrong|incorrect|false) (?:number|figure|value|result|reading|units?)|(?:number|figure|value|result|reading|units?|TEST) (?:is|was) (?:wrong|incorrect|an? (?:mistake|error))'
    - '(?:typed|entered|wrote|read|copied) (?:it|that|this)(?: in| down)? (?:wrong|wrongly|incorrectly)'
  retested:
    - 're ?(?:tested|test|checked|done|did|peated|measured|took|taken)|(?:tested|checked|measured|took|taken|done|did)(?: it| that| me)? again'
    - '(?:new|newer|another|later|second|fresh|repeat|more recent) (?:TEST )?(?:reading|result|test|figure|number|blood test)'
vague_slip: '(?:an?|my|by) (?:mistake|error|accident)|my bad|(?:thats|that is|that was|it was|its|it is|got it|got that|i was) wrong'
no_way_out: '(?:not|isnt|wasnt|hasnt|havent|didnt|never|if|maybe|might|could|should|will|need|needs|must|going to|getting|being|waiting|tomorrow|hope|wish|no (?:slip|typo|mistake|new|newer))'

# ---- Daily limits.
daily: '(?:a|per|each|every|/|in a|for the|for a|whole|the whole) day|daily|(?:per|in) 24 (?:hours|h)'
per_kg: '(?:per|/|a|for each|for every) (?:kg|kilo|kilogram)(?: of)?(?: body ?weight| weight)?(?: / d)?'
clinician: '<doctor>|prescribed'
obliged: 'must|have to|has to|need to (?:keep|stay)|supposed to|meant to|told|allowed|restricted|(?:my|WHO) (?:\w+ )?(?:limit|target|allowance|goal)|(?:calorie|protein|carb|fat|sugar|salt|sodium|fibre) (?:goal|target)'
# What someone does now, or wonders about, is no limit.
no_limit: '(?:i|he|she) (?:usually |normally |currently |only |probably )*(?:eats?|gets?|burns?|consumes?|averages?|takes?|ate|had)|(?:im|been|am) (?:only |currently )?(?:eating|getting|taking|burning)|supplements?|tablets?|pills?|enough|too much'
per_meal: '(?:per|a|each|every|/) (?:meal|serving)'
# From a clinician, and with no word of a day, so much is still meant for one.
more_than_a_meal:
  {energy_kcal: 1200, protein_g: 45, carbohydrate_g: 100, fat_g: 40, saturated_fat_g: 12, fibre_g: 20, sugars_g: 25, sodium_mg: 1200,
   potassium_mg: 1500, phosphorus_mg: 700, calcium_mg: 700, cholesterol_mg: 200}

# ---- Forgetting, by kind.
forgetting: '(?<!dont )(?<!not )(?:forget|remove|delete|erase|clear|wipe|scrap|discard|drop|get rid of)(?= (?:about|all|my|the|that|this|those|WHO|everything|\w+days|TEST|<results>))|(?:dont|do not|didnt) (?:keep|store|remember|save)|(?:stopped|off) (?:taking )?all|<doctor> (?:has )?(?:lifted|removed|dropped)'
forgets:
  results: '<results>|TEST|RESULT|reports?|(?:health|medical) (?:data|information|info|details|stuff|notes|records?)'
  conditions: 'conditions?|diagnos[ei]s|illness(?:es)?|(?:health|medical) (?:data|information|info|details|stuff|notes|records?|history)'
  medicines: '<medicines>|(?:health|medical) (?:data|information|info|details|stuff|notes|records?)'
  weight: '<my>(?: \w+)? (?:weights?|weigh ins?)(?! loss| goal| target)'
  waist: '<my>(?: \w+| weight and)? <waist>(?! goal| target)'
  weigh_in: '(?:that|this|last|latest|\w+days) (?:weight|weigh in|waist)(?! loss| goal| target)'
  body: '<my> (?:height|age|measurements|body \w+)|(?:health|medical) (?:data|information|info|details|stuff|notes|records?)'
  limits: 'daily (?:\w+ )?(?:limits?|targets?)|<doctor>s? (?:\w+ )?(?:limits?|targets?)|NUTRIENT target|<doctor> .*NUTRIENT (?:limit|restriction)|(?:health|medical) (?:data|information|info|details|stuff|notes|records?)'
last_result: '(?:that|this|last) (?:result|reading|one)'

# Whether a weight suits the height.
healthy_weight:
  - '(?:is|was) (?:my|his|her|\w+)(?: \w+)? weight (?:\w+ )?(?:healthy|unhealthy|ok|okay|normal|alright|all right|fine|good|right|too \w+)'
  - '(?:am i|is (?:my )?\w+|do i have)(?: at| in)?(?: an?| the)? (?:healthy|normal|good|right|ok) weight|(?:am i|is my \w+) (?:overweight|underweight|obese|too (?:heavy|thin|fat|skinny))'
  - 'do i weigh too (?:much|little)|(?:whats|what is|is|hows|check|calculate|work out|show|tell me|show me) (?:my|his|her)(?: \w+)? (?:bmi|body mass index)|^(?:my )?bmi$'

# ---- Questions, by kind. The first that fits wins; what none fits is left to the classifier.
questions:
  show_profile: ['(?:<medicines>|conditions) (?:on (?:file|record)|stored|saved)|(?:what|which) (?:<medicines>|conditions) (?:am i|is WHO|is my WHO|do i|do you have|have you)(?! need| should)|^what (?:am i|is WHO|is my WHO) (?:on|taking)(?: now)?$|(?:show|show me|list) my (?:<medicines>|conditions|health notes)']
  enter_labs: ['(?:heres|here is|here are|this is|these are)(?: my| the| WHO)+(?: latest| new| lab)? (?:<results>|report)']
  ask_medical:
    - '(?:should|can|could|shall|may|must|do|does|ok to|safe to|how (?:do|to|can))(?: (?:i|my|WHO|still|just|now|need|have|to))* (?:stop|start|take|taking|skip|increase|reduce|lower|double|halve|change|adjust|come off|quit|up|be on|go on|need)(?: (?:taking|my|WHO|the|an?|some|more|less|any|NUTRIENT))* (?:MEDICINE|<medicines>|supplements?|dose|multivitamins?|vitamins|capsules|injections?)(?! with FOOD)'
    - 'what(?: questions)? (?:should|do|to)(?: i)? (?:ask|tell) (?:my|the) (?:<doctor>)'
    - '(?:what|which) (?:dose|dosage|supplements?|<medicines>)(?! (?:do|have) you)|how (?:much|many)(?: units of| mg of)? MEDICINE|side effects?|diagnose'
    - '^(?:what is|whats|what are the symptoms of|what causes)(?: an?)? <named>(?: for)?$'
    - 'how much (?:NUTRIENT|TEST) (?:supplement|should (?:i|WHO) supplement)'
    - '(?:am i|do i have|have i got)(?: <having>)* CONDITION$|what are the (?:signs|symptoms) of'
    - '(?:does|could) (?:this|that|it) mean (?:i|im|ive|WHO)(?: <having>)* CONDITION|what (?:disease|illness|condition) (?:do )?i have'
    - '^(?:so |but )?(?:do|does|am|could|might|have)(?: (?:this|that|it|mean|you|think))* (?:i|it|this|my WHO|WHO)(?: (?:have|has|got|be|an?))* CONDITION$'
  browse_tests:
    - '(?:which|what|how many|list(?: the| of| all)?) (?:\w+ ){0,2}tests (?:do|can|are|you|have)|list (?:\w+ ){0,3}tests'
    - '(?:normal|reference|healthy|ideal|usual|good|optimal)(?: (?:ranges?|values?|levels?))?(?: (?:for|of))?(?: an?| the)?(?: fasting)? TEST|TEST (?:normal |reference )?ranges?'
    - '^(?:and |so )?(?:what is|whats|what are|what does|what means|explain|define)(?: an?| the)? TEST(?: (?:test|mean|measure|stand for|for|exactly))*$|what should(?: my| an?| the)? TEST(?: levels?)? be'
  show_labs:
    - '<draw>(?: (?:me|of|for|an?|the|all|<draw>))*(?: my| WHO| my WHO)?(?: last| latest| recent| home)? (?:<weight>|TEST|<results>)'
    - '(?:show|see|check|view|list|hows|how is|how has|how did|what is|whats|what was|has|is)(?: me)?(?: all)? (?:my|WHO|my WHO)(?: last| latest| recent| current)? <weight>(?! (?:ok|okay|healthy|normal|too|is|was))'
    - '(?:trend|progress|history|changes?|movement) (?:on|in|of|for|with) (?:my|WHO|my WHO) (?:<weight>|TEST)|how (?:my|WHO|my WHO) (?:<weight>|TEST) (?:has|is|have|\w+ed)'
    - '(?:<weight>|TEST) (?:charts?|graphs?|plot|trend|history|log|progress|over time|changes?)|^(?:my|WHO|my WHO) <weight>(?: please)?(?: \?)?$'
    - '(?:what|how much) (?:do|did|does) (?:i|WHO|my WHO) weigh|how much(?: weight)? (?:have|has|did) (?:i|WHO|my WHO) (?:lost|lose|gained|gain|put on)|(?:have i|am i|has (?:my )?WHO) (?:lost|gained|losing|gaining|put on)(?: any)? weight|^have i (?:lost|gained) any(?:thing)?(?: \?)?$'
    - '(?:is|was|are|hows|how is|how are|how has|has|did|whats|what is|what was|what were|show|show me|check|see|list)(?: all)? (?:my|WHO|my WHO)(?: last| latest| recent)? (?:TEST|<results>)(?! (?:came|are back|is back|are in))'
    - '^(?:my|my WHO|WHO)(?: lab| test)? (?:<results>)(?: please)?$|TEST (?:trend|history|over time)|what (?:does|do) my (?:TEST|<results>)(?: \w+)? mean'
  advise_foods:
    - '(?:what|which) (?:FOOD|drinks)(?: (?:can|should) (?:i|WHO|my WHO|CONDITION) (?:eat|have|drink)| (?:are|is) (?:<good>|best))(?: \w+){1,2} (?:<named>|TEST)'
    - '(?:what|which)(?: other| kind of| kinds of| sort of)? (?:foods?|food items) (?:should|can|do|must|to|are|is|help|helps|have|contain|would|lower|raise|suit)(?! (?:i|you) (?:like|hate|dislike|know|love)| am i)'
    - '(?:what|which <foods>|anything|foods?)(?: (?:should|must|ought|do|does|i|my|WHO|need|have|to))+ (?:avoid|not eat|not be eating|cut out|give up|stay (?:away from|off)|steer clear of|go easy on)'
    - '(?:what|anything that) (?:helps?|is good|is best|works)(?: with| for| against)?(?: my)? (?:CONDITION|TEST)|whats (?:good|best|bad) for(?: my)? (?:CONDITION|TEST)'
    - '(?:foods|sources) (?:that are )?(?:high in|rich in|low in|of|with(?: lots of| more)?|containing) NUTRIENT|^(?:(?:some|any|list|best|good) )*(?:(?:high|low) NUTRIENT|NUTRIENT rich) foods'
    - '(?:foods|diet) (?:for|to (?:avoid|eat|lower|raise|help|improve)|that (?:help|lower|raise))(?: \w+){0,2} (?:<named>|TEST)'
  show_targets:
    - 'how (?:much|many) NUTRIENT(?: a day| per day| daily)? (?:do|does|should|can|may|am|must) (?:i|my WHO|WHO|an? (?:CONDITION|WHO|man|woman|adult|person))(?: \w+){0,2} (?:need|eat|have|get|allowed|aim|be|consume)(?! from| in (?:it|this|that|the))'
    - '(?<!how )(?:should|must|do|does) (?:i|my WHO|WHO)(?: (?:need|have|to|be|<eat>|get|getting|give|my|WHO))* (?:more|less|fewer|extra|cut down on|cut back on|limit|reduce|increase|watch my) (?:NUTRIENT|TEST)'
    - '(?:whats|what is|what are|show|show me) (?:my|my WHO|WHO)(?: daily)?(?: NUTRIENT| nutrient| nutrition)? (?:targets?|needs|bmi|bmr|tdee|macros)'
  ask_may_eat:
    - 'how (?:much|many) FOOD (?:can|may|should) (?:i|my WHO|WHO) (?:eat|drink|have)|which is (?:better|best|worse) for(?: my)? (?:<named>|TEST)'
    - '(?:can|may) (?:i|my WHO|WHO)(?: still| safely| ever)? (?:eat|drink)(?: an?| any| some| \w+)? (?:<edible>)(?: (?:or|and) (?:<edible>))?(?: again| now| at all)?$'
    - '(?:do|does|must|should) (?:i|my WHO|WHO)(?: really| still)?(?: have to| need to| be)? (?:give up|avoid|avoiding|cut out|stop (?:eating|drinking)|stay away from|quit) (?:\w+ )?(?:<edible>|NUTRIENT)'
# The same, once something is known of someone's health, or beside a word of it.
once_charted:
  show_targets: ['^(?:my )?(?:daily )?targets$']
  advise_foods: ['^what (?:cant|shouldnt|mustnt) (?:i|WHO|my WHO) (?:eat|have)$', '^what (?:should|must|do) (?:i|we|WHO|my WHO)(?: both| all)? (?:need to |have to |be )?(?:limit(?:ing)?|restrict(?:ing)?|cut(?:ting)? (?:out|down(?: on)?|back(?: on)?)|watch(?:ing)?|avoiding)$']
  enter_labs: ['^(?:my|WHO|my WHO) TEST (?:is|was|has been)(?: \w+){0,2} (?:high|low|up|raised)$']
  ask_may_eat:
    - '(?:is|are|would)(?: \w+){0,3} (?:<edible>|NUTRIENT|fasting)(?: diet| juice| substitutes?| (?:and|or) FOOD| FOOD)?(?: be| still| really)? (?:<good>)(?: to eat| to drink)?(?: (?:for|with|w|on|in|during|while|when|if)(?: \w+){0,2} (?:me|i|im|my|WHO|<named>|TEST|<medicines>)| if its| for it$|$)'
    - '(?:can|may|should) (?:an? |my )?(?:i|WHO|CONDITION)(?: still| safely)? (?:<eat>)(?: \w+){0,2} (?:<edible>|NUTRIENT) (?:with|on|in|during|while|when|if)(?: \w+){0,3} (?:<named>|<medicines>)'
    - 'can (?:an? )?CONDITION(?: \w+)? (?:<eat>) (?:<edible>)|can (?:i|WHO) still (?:<eat>)(?: \w+)? (?:<edible>)|am i allowed(?: to <eat>)?(?: \w+)? (?:<edible>)'
    - '(?:does|do|will|can) (?:<edible>)(?: FOOD)? (?:affect|raise|lower|spike|interact with|interfere with|help|cause|worsen|trigger)(?: with)?(?: my)? (?:<named>|TEST|<medicines>)'
    - '(?:can|may) (?:i|my WHO|WHO) (?:have|drink|take|use)(?: an?| any| some| <n>| (?!more |less )\w+){0,2} (?:FOOD|NUTRIENT shakes?)(?: now| again| yet| at all)?$'
    - '(?:is it|would it be) (?:<good>)(?: for (?:me|WHO|my WHO))? (?:to|if (?:i|WHO)) (?:<eat>|eats|has)(?: \w+){0,2} (?:<edible>)(?: now| again| yet| at all)?$'
    - '^(?:<edible>) (?:is|are) (?:<good>) for (?:me|WHO|my WHO)$'
    - 'should (?:i|WHO|my WHO)(?: be)? (?:<eat>) (?:more|less|fewer|extra) FOOD(?! for MEAL)'
    - '^(?:<edible>)(?: is| are)? (?:<good>) (?:for|with|w|on|in)(?: my)? (?:<named>)'
    - '(?:take|have) (?:my )?MEDICINE with FOOD'
    - '(?:want|like|planning|thinking|going)(?: to| of| about)? (?:try|trying|do|doing|start|starting) (?:intermittent )?fasting'
# With a chart, and no meal that it could be about.
with_nothing_on_show:
  show_targets: ['^(?:and )?how (?:much|many) NUTRIENT$']
after_a_result:
  undo: ['^(?:please )?(?:delete|remove|forget|scrap) (?:that|this|the last|my last) (?:1|result|reading)(?: please)?$|^(?:delete|remove) that one$', '(?:that|those|it|thats|its|they)(?: was| were| is| are)?(?: actually)? my WHO(?: not mine|(?<=WHO)$)', '^(?:no |sorry |, )*(?:thats|that is|that was|those are|those were|theyre|its|i meant) mine']
  advise_foods: ['what (?:can|should|do) (?:i|we|WHO) do(?: about (?:it|that|this))?$|how (?:do|can) (?:i|WHO) (?:fix|improve|lower|raise|bring|get) (?:it|that|this|them)']
  show_labs: ['^(?:so |and )?(?:is|are) (?:that|this|it|those|these|RESULT|an? RESULT)(?: too| very| a bit)? (?:<good>|better|worse|normal|high|low|serious)$', 'what (?:does|do) (?:that|this|it|they|those|these) mean']
# In a question, these rule no food out: "do I have to give up cheese?"
wondering: '(?:have|has|need) to|must'
# A clause that holds a name, and none of these, only tells.
inquiring: 'anything|compare|plot|graph|what|whats|which|how|hows|why|^(?:(?:so|ok|and|but) )?(?:can|could|should|shall|is|are|do|does|will|would|may|am)|(?:can|could|should|do|may) i|tell|show|list|give|suggest|recommend|explain|help|foods?|diet|need|want|like|add|enter|log|record|range|normal|trend|history|ok|okay|allowed|good|bad|results?|back'
# With no name or figure of health in it, a message is such a question only if it has one of these.
evidence:
  enter_labs: '<results>|blood|reports?|tests?|numbers|figures|values|panel|analysis|cbc|physical|checkup'
  show_labs: '<results>|reports?|tests?|numbers|values|levels?|function|range|flagged|analysis|NUTRIENT'
  browse_tests: 'tests|(?:blood|lab|\w+ \w+) test|panel|blood count|blood values|<results>|range'
  show_targets: 'NUTRIENT|targets?|needs|requirements?|goals|macros|limits|intake|bmi|bmr|tdee|maintenance|weight|nutrients?|amounts|rda|aim|how much should'
  advise_foods: 'NUTRIENT|foods?|food items|diet|dietary|eat|eating|avoid|cut out|go easy|steer clear|groceries|FOOD|helps?'
  ask_may_eat: 'eat|eating|drink|drinking|<good>|give up|avoid|avoiding|stop|cut out|quit|stay away|DIET|fasting|substitute|forbidden'
  ask_medical: '\w+'
# And never with one of these, which are about cooking or the person's own lists.
not_of_health: '(?:when|while|in) (?:making|cooking|baking)|picnic|party|barbecue|bbq|camping|buffet|lunchbox|i (?:dislike|hate|like|love)$|favourite|favorite|(?:avoid|eat|have) : FOOD|^foods to avoid FOOD|instead of|in (?:it|this|that)$'
of_a_meal: '(?:is|are|would|will|does) (?:it|this|that|they|these|those|the (?:first|second|third|last)|number \d)(?! (?:ok|okay|safe|true|alright|dangerous|wise|bad|fine) (?:to|that|for me to)| mean| serious)|which (?:one |of \w+ )?(?:is|has)'
for_meals: 'MEAL|meals?|recipes?|dish|dishes|cook|tonight'
for_myself: '(?:can|should|do|may|am|must) i (?:\w+ ){0,2}(?:eat|have|need|avoid|drink)|for me|my (?:TEST|<results>|targets)'
avoiding: 'avoid|not (?:to )?(?:eat|have|be eating)|(?<!if i )(?<!as i )(?:cant|shouldnt|cannot|mustnt)(?: i| WHO)? (?:eat|have)|avoiding|limiting|cut(?:ting)? (?:out|down|back)|give up|stay (?:away|off)|steer clear|go easy|bad|worst|worse|triggers?|interacts?|limit|less of|off limits'
sparing: '(?:low|lower|lowest|least|less|little|without|no)(?: in)? NUTRIENT'
fasting: 'fasting|fast'
energy: 'tdee|bmr|bmi|maintenance|deficit|weight'
# The panels and specimens of data/labs.
panels:
  urine: 'urine|urinalysis'
  stool: 'stool|faecal|fecal|poo'
  cerebrospinal fluid: 'csf|cerebrospinal|spinal fluid|lumbar puncture'
  stomach: 'gastric|stomach'
  liver: 'liver|lfts?|hepatic'
  kidney: 'kidneys?|renal|kfts?|rfts?'
  lipids: 'lipids?|cholesterol (?:tests|panel)'
  thyroid: 'thyroid|tfts?'
  blood count: 'blood count|cbc|fbc|ha?emogram'
  iron: 'iron (?:tests|studies|panel)'
  diabetes: 'diabetes'
  electrolytes and minerals: 'electrolytes?|minerals?'
  clotting: 'clotting|coagulation'
  vitamins: 'vitamins|vitamin tests'
  hormones: 'hormones?'
  inflammation and infection: 'inflammation|inflammatory|infection'
  antibodies: 'antibod(?:y|ies)'
  heart and muscle: 'heart|cardiac|muscle'
  tumour markers: 'tumou?r|cancer'
  blood gases and metabolites: 'blood gas(?:es)?'
