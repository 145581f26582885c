# Captions, and talk of what was left of a meal. These are regular expressions over the words as typed, in any case.
# <name> stands for one of `parts`, here or in diary.yml.

parts:
  not: '(?:did(?:n''?t| not)|ha(?:s|ve)(?:n''?t| not)|could(?:n''?t| not)|would(?:n''?t| not)|was(?:n''?t| not) able to|never(?! (?:finish|eat|touch|drink|manage|leave|waste|want|have|get)\b))(?: even| really| actually| quite)?'
  eat: '(?:eat(?:en)?|ate|drink|drunk|drank|have|had|want)'
  hedge: '(?:(?:about|around|roughly|approx\w*\.?|maybe|perhaps|probably|like|more like|closer to|nearer|say|only|just|still|actually|really|a good|at least|at most|i think|i''?d say|i reckon|exactly|completely|totally|basically|pretty much)\s+|~\s*)*'
  vessel: '(?:cup|glass|mug|bowl|plate|portion|serving|helping)(?:ful)?'
  count: '(?:<number>|an?|a few|a couple(?: of)?|several)'
  is: '(?:\s(?:was|were|is|are|has been|should be|should have been|should say|went|came back|got)\b|''s(?= )|\s*[:=–—-])'
  owner: '(?:the|my|his|her|their|our|that|those|this|these|(?:my )?[^\W\d]+''s)'
  doer: '(?:(?P<self>i|we)|(?P<pronoun>s?he|they)|(?:my |our |the )?(?P<other>[^\W\d]+(?: [^\W\d]+)??))??(?:''?(?:ve|s|d))?\s*\b(?:<adverb> )*?'
  mouthful: '(?:(?:small|little|tiny) )?(?:spoon(?:ful)?s?|mouthfuls?|bites?|sips?|fork(?:ful)?s?|gulps?)\b'
  photo: '(?:photos?|pics?|pictures?|images?|shots?|snaps?)'

# Without one of these, a message is looked at only beside a photo or in talk of one.
hints: ['between|left|leave|half|third|quarter|fourth|fifth|tenth|%|nibbl|all (?:of )?(?:the|my|his|her) |\d/\d|touch|finish|manage|only|just ate|barely|hardly|picked|pecked|most|bit of|little of|n''?t (?:eat|drink|face)|not (?:eat|drink)|none of|except|apart from|but the|wasted|uneaten|spoon|mouthful|bites?|sips?|thr[eo]w|bin|waste|(?:sent|went|came) back|refus|turned|stomach|through|saved|eaten|dent|near|pushed|chuck|toss|scrap|spat|gave|fed|stopped|plate|bowl|percent|photo|pic(?:s|tures?)?\b|snap|camera|ordered|shared|split|halves|the rest|\dml| ml\b']
# A word that is not English, and is one slip from one of these, is taken for it.
spelt: [left, leave, half, third, thirds, quarter, quarters, most, finish, finished, touch, touched, untouched, manage, managed, eaten,
        only, about, maybe, barely, hardly, nearly, almost, spoonfuls, mouthfuls, shared]

cuts: ['(?P<stop>(?<!\bmr)(?<!\bmrs)(?<!\bms)(?<!\bdr)(?:(?<!\d)\.|\.(?!\d))|[!?;\n…]+)|,?\s+(?P<but>but(?: for)?|except(?: for)?|apart from|other than|bar(?= the))\s|,?\s+(?:and(?! a half| after| before)|&|though|although|so(?! far)|plus|because|(?<!far )(?<!much )as(?= i | s?he ))\s|,(?!\d)|(?<!\bi)(?<!he)(?<!\bwe)(?<!ly)(?<!ve)(?<!just)\s(?=(?:had|ate) about (?:half|a (?:third|quarter))\W*$)|\s(?=not\s)(?<!did )(?<!was )(?<!\bis )(?<!has )(?<!were )(?<!are )(?<!could )(?<!would )(?<!''s )(?<!have )']
loose_end: ['^\W*(?:(?:and|but|so)\b\W*)?|(?:\W*\b(?:and|but|so|though|instead\W*))?[\s,]*$']
lesser_cuts: ['\s*:\s*|\s+[–—-]+\s+', '(?<=\d) (?=[^\W\d])']  # each is tried in turn
tail: ['(?:\s+(?:actually|really|completely|entirely|though|again|in the end|after all|at all|i think|i guess|i reckon|i''?m afraid|or so|tops|at most|this time|too|as well|either|sorry|sadly|unfortunately|please|pls|thanks|lol|tho|later(?: on)?(?<!for later)|over|behind|up|off|for (?:later|tomorrow)|(?:on|in) (?:<owner> )(?:plate|tray|bowl|cup|glass)))*[^\w%]*$']

# Of an amount, with `way` as the verb or the words after it say.
shares:
  0.95: ['all but a (?:bit|little|mouthful|bite|spoonful|sip)']
  0.9: ['(?:almost|nearly|practically|virtually) (?:all|everything|the (?:whole )?lot)']
  0.6: ['(?:three|3)[ -]fifths', '(?:a (?:bit|little) )?(?:more than|over) (?:a )?half']
  0.4: ['(?:two|2)[ -]fifths', '(?:a (?:bit|little) )?(?:less than|under|nearly|almost|barely|not even|not quite) (?:a )?half']
  0.75: ['(?:three|3)[ -](?:quarters|fourths)', '¾']
  0.667: ['(?:two|2)[ -]thirds', '⅔']
  0.5: ['(?:an? |one[ -])?half(?:[ -]?(?:ish|way))?', '½']
  0.333: ['(?:an? |one[ -]|1 )?third', '⅓']
  0.25: ['(?:an? |one[ -]|1 )?(?:quarter|fourth)', '¼']
  0.2: ['(?:a |one[ -])fifth', 'not (?:very )?much']
  0.05: ['(?:the |a few )?(?:dregs|crumbs|scraps)']
  0.1: ['(?:a |one[ -])tenth', '(?:hardly|barely|scarcely) (?:any(?:thing)?|a thing)', '(?:almost|nearly|next to|practically|virtually) (?:none|nothing)', 'very little', 'a (?:tiny|wee) (?:bit|amount)', 'a (?:drop|scrap|taste|nibble|corner|sliver|smear|morsel)']
  0.15: ['a (?:little|small) (?:bit|amount)', 'a (?:bit|little|handful)']
  0.8: ['(?:four|4)[ -]fifths', 'most(?:ly)?', 'the (?:majority|bulk)', 'much']
  0.7: ['a lot', 'lots', 'loads', 'quite a (?:lot|bit)']
  1: ['all', 'both', 'everything(?! else)', 'every (?:last )?(?:bit|bite|scrap|drop)', 'the (?:whole )?lot', '(?:the |my |his |her )?(?:whole|entire)(?: thing)?']
  0: ['not (?:a|one)(?: single)? (?:drop|scrap|bit|bite|crumb|sip|mouthful|thing)', 'none', 'nothing', 'no(?! \d)', 'zero', 'any(?:thing)?', 'a thing']
figure: ['^(?:(?P<percent>\d{1,3}) ?(?:%|percent|per cent)|(?P<points><number>) ?(?:/|out of|of) ?(?:10|ten)\b|(?P<fraction>[1-9]/[2-9]\b|0\.\d+))']
bare_points: ['^(?:an? )?(?P<points>10|\d(?:\.\d)?)$']
mouthfuls: ['^(?:(?P<count><count>) )?<mouthful>(?: or two)?']
counts: {a few: 3, a couple: 2, several: 4}
amount: ['^(?:<number> ?(?:g|grams?|ml)|<count> (?:slices?|pieces?)|<number>(?= of <owner>\b| [^\W\d]))(?: of the <number>\b)?']
some: ['^(?:some|part|(?:a (?:bit|little|lot) |much |way )?(?:more|less))\b']
hedge: ['^<hedge>']
hedges: ['\b<hedge>$']
it_all: ['^(?P<it>it|them) all$']
untouched: ['\s+(?:completely )?(?:untouched|uneaten)$']
of_a_vessel: ['^\s*(?:of )?an? <vessel>\b']
of: ['^\s*(?:of\b)?\s*']

# The first that matches counts. With `is_all`, nothing else was eaten. With `may_name` and no amount, it may only say what was served.
# `share` holds where none is said, and null there means that it must be asked.
# `needs` is what must be at hand for it to be about leftovers: nothing, the meal just logged, or a photo of it.
verbs:
  - {says: '<not> (?:manage|get through|<eat>) more than', way: eaten, share: null, needs: share}
  - {says: '<not> (?:finish(?:ed)?|manage(?:d)?|get through|<eat> all)(?: (?:eating|drinking|all))?', way: left, share: null, needs: nothing, denies: true}
  - {says: '<not> (?:leave|left|waste)', way: eaten, share: 1, needs: nothing, denies: true}
  - {says: '<not> touch(?:ed)?', way: left, share: 1, needs: nothing, denies: true}
  - {says: 'could(?:n''?t| not) (?:eat|drink|face)', way: left, share: 1, needs: nothing, denies: true}
  - {says: '<not> <eat>|refused|skipped', way: left, share: 1, needs: someone, denies: true}
  - {says: '(?:could )?(?:barely|hardly|scarcely) (?:touch(?:ed)?|ate|eat(?:en)?|drank|drink|drunk|had)(?: (?:any(?:thing)?|much|a thing)(?: of)?)?|(?:picked|pecked)(?: at|$)|(?:only|just) (?:picked|pecked)(?: at|$)|(?:only|just) nibbled(?: at| on)?', way: eaten, share: 0.1, needs: nothing}
  - {says: 'left|sent back|(?<=did )leave|had to leave|(?<=up )leaving', way: left, share: 1, needs: nothing}
  - {says: 'wasted|threw (?:away|out)|binned|spilt|spilled', way: left, share: 1, needs: entry}
  - {says: '(?:could )?(?:only|just about) (?:ate|eaten|eat|had|drank|drunk|drink|finish(?:ed)?|manage(?:d)?(?: to (?:eat|drink|finish))?|got through|get through|took|wanted)|(?:ate|had|drank|managed) (?:only|just)|(?:was|were) only able to (?:eat|drink|manage)', way: eaten, share: 1, needs: nothing, is_all: true}
  - {says: '(?:only|just)(?= <count> <mouthful>)', way: eaten, share: 1, needs: entry}
  - {says: 'managed(?: to (?:eat|drink|finish))?|got through', way: eaten, share: 1, needs: share}
  - {says: 'finished|cleared|cleaned|emptied|polished off|demolished|(?<=did )finish', way: eaten, share: 1, needs: photo}
  - {says: 'ate|eaten|drank|drunk|had|took|(?<=did )(?:eat|drink|have)', way: eaten, share: 1, needs: photo, may_name: true}
doubting: ['^(?:i (?:think|reckon|guess|believe|meant?)|i''?d say|looks like|it seems|in fact|turns out|(?:(?:hm+|er+m?) )?no(?= (?:the|s?he|they|there|number|dish|\d|a|half|about|more like|two|three)\b)|wrong)\W+']

# After an amount, or alone. With `is_plain`, it cannot be said of what is in the fridge.
states:
  - {says: '(?:nearly|almost|practically|virtually) (?:full|untouched)', way: left, alone: 0.9}
  - {says: '(?:nearly|almost|practically|virtually) (?:empty|gone|finished)', way: eaten, alone: 0.9}
  - {says: 'spil(?:t|led)|binned|thrown (?:away|out)|(?:went|ended up) in the (?:bin|trash)|went (?:back|to waste)', way: left, alone: 1, is_plain: true}
  - {says: '(?:still )?(?:left(?: ?over)?|remain(?:s|ing|ed)?|there|full|uneaten|wasted)', way: left, alone: 1}
  - {says: 'untouched|not (?:been )?(?:touched|eaten|drunk)|as (?:it was )?served', way: left, alone: 1, is_plain: true}
  - {says: '(?:hardly|barely) touched', way: left, alone: 0.9, is_plain: true}
  - {says: 'eaten(?: up)?|gone|finished|drunk|empty|consumed|done|clear(?:ed)?|clean', way: eaten, alone: 1}
linking: ['<is>\s*']
was: ['<is>\s*$']
there_was: ['^(?:there(?:''s| is| was| are| were)|it(?:''s| is| was)|that(?:''s| is| was)|they were|make (?:it|that))\s+']
all_gone: ['^(?:an? )?(?:clean|empty|cleared) (?:plate|tray|bowl)$']

# Where no verb or state fits a whole fragment, the cue nearest to its amount gives the way. `alone` is the share where none is said.
# With `is_complete`, its denial means that some was left, and not all. With `complains`, it only says that an estimate is wrong.
cues:
  - {says: '(?:hardly|barely|scarcely) (?:been )?(?:touched|ate|eaten|drank|drunk|made a dent)|(?:push|mov)(?:ed|ing)(?=.* (?:a?round|about)\b)|(?:picked|pecked|nibbled) at|played with|toyed with', way: left, alone: 0.9, needs: nothing}
  - {says: '(?:almost|nearly|practically|virtually|pretty much) (?:empty|gone|finished|cleared)', way: eaten, alone: 0.9, needs: entry}
  - {says: '(?:almost|nearly|practically|virtually|pretty much) (?:full|untouched)', way: left, alone: 0.9, needs: entry}
  - {says: 'untouched|uneaten|(?:went|came|sent) (?:\S+ ){0,3}?back(?! from)|(?:on|off) (?:the|my|his|her|their) (?:plate|tray)|in (?:my|his|her|their) (?:bowl|cup|glass|mug)', way: left, alone: 1, needs: nothing}
  - {says: 'refused|rejected|turned (?:\S+ )?down|turned (?:my|his|her) nose up|spat|pushed (?:\S+ )?(?:away|aside)|want nothing to do with', way: left, alone: 1, needs: someone}
  - {says: '(?:in|into) the (?:bin|trash|garbage|compost)|down the (?:sink|drain)|binned|chucked|tossed|thr(?:ew|own)(?! up| together)|scraped|dropped|on the floor|stole|nicked|pinched|wasted|to waste|spil(?:t|led)|(?:gave|fed|went)(?=.* (?:to|away)\b)|(?:the (?:dog|cat|nurse)|some(?:one|body) else) (?:got|had|ate|drank)|saved|for later|took (?:\S+ ){0,4}home|boxed', way: left, alone: 1, needs: entry}
  - {says: 'gave up|stopped|defeated me|beat me|abandoned|got (?:about |only )?(?=half ?way)', way: eaten, needs: nothing, needs_a_dish: true}
  - {says: '(?:got|get|made it) (?:\S+ ){0,7}?(?:through|down)|manage[ds]?|stomach(?:ed)?|could (?:only|barely|hardly)|able to (?:eat|drink)', way: eaten, alone: 1, is_complete: true, needs: nothing, needs_a_dish: true}
  - {says: 'finish(?:ed)?|cleared|clean|emptied|empty|polished|demolished|devoured|scoffed|wolfed|downed|licked|gone(?! off| bad| cold)', way: eaten, alone: 1, is_complete: true, needs: entry}
  - {says: 'touch(?:ed)?|(?:go|went) near|got a?round to', way: eaten, needs: nothing}
  - {says: 'start(?:ed)?|begun|open(?:ed)?|want(?:ed)?|fancy|bother(?:ed)? with', way: eaten, needs: photo}
  - {says: 'ate|eat|eaten|drank|drink|drunk|consumed|swallowed|sipped', way: eaten, needs: someone}
  - {says: 'left(?: ?over)?|leave|leaving|remain(?:s|ing|ed)?|still (?:in|on|there|got|has)|(?<=there''s )still|(?<!''m )(?<!am )(?<!so )(?<!too )(?<!i was )(?<!he was )(?<!got )full', way: left, needs: entry}
  - {says: 'wrong|incorrect|too (?:high|low)|(?:way|bit|is|looks|seems) off', way: left, needs: photo, complains: true}
  - {says: 'had|have|took|tried|tasted', way: eaten, needs: photo}
idle:  # words that add nothing to a cue
  - '\b(?:\w+n''t|(?:did|could|would|was)nt|(?:i|s?he|they|we|it|that|there)(?:''?(?:s|ve|m|d|re))?|them|this|these|the|an?|my|his|her|their|of|in|on|at|to|for|from|with|into|up|off|out|over|away|down|back|through|than|as|so|or|is|are|was|were|be|been|has|did|does|could|would|got|went|not|never|all|any|more|much|way|even|only|just|still|yet|now|then|here|too|very|quite|about|a?round|like|maybe|perhaps|\w+ly|think|reckon|guess|say|looks?|seems?|checked|end|bottom|side|inside|whole|thing|rest|<vessel>|tray|food|meal|dog|cat|tomorrow)(?:''s)?\b'
negation: ['\b(?:\w+n''t|(?:did|could|would|was|is|has|have)nt|not|never|cannot|unable)\b']
at_most: ['\bmore than\b']  # after a negation, which then denies nothing
unreal: ['\b(?:if|unless|will|shall|should(?! (?:be|say|have been))|gonna|going to|want to|wish|^leave|alone|(?<!for )tomorrow|(?:was|were) (?:(?:my|his|her) \w+''?s|\w+''s)$|usually|normally|always|often|sometimes|every (?:\w*day|night|time)|used to|never (?:finish|eat|touch|drink|leave)(?:e?s)?|\w+''ll|(?:do|does|wo|ca)n''?t|last (?:week|month|year|time)|ago|allerg\w+|intoleran\w+|can|what|how|why|which)\b']
# Of food that is kept or cooked, and is on nobody's plate.
stored: ['\b(?:fridge|freezer|cupboard|house|pantry|oven|pan|hob|counter|overnight|at home|car|bus|train|recipes?|cook(?:ing)?|use|using|make (?:with|from)|what (?:can|should|to|goes)|shopping|buy|bought|mould\w*|mold\w*|gone (?:off|bad)|expired|out of date|pack(?:et)?|bag|tin|jar|carton|burnt|raw|i(?: have|''ve)(?: got)? (?!eaten|left|had|only|finished)|we have)\b']
of_eating: ['\b(?:ate|eaten|drank|drunk|plate|tray|bowl)']
everything: ['\b(?:everything|anything|meal|food|tray|all of them|whole lot)\b']
referring: ['(?<!all of )\b(?:it|them|that|those)\b(?! all)']
clock: ['\d ?[ap]m\b|\d[:.]\d\d|o''?clock|noon|morning|evening|night']
telling_a_meal: ['\b(?:had|ate|made|cooked|ordered|bought|given|served)\b']  # of which "it" is then all
only: ['^(?:only|just)\b']
doer: ['^(?:.*?\b(?P<pronoun>s?he)\b|(?P<self>i|we)\b(?! (?:think|checked|looked|reckon|guess|mean|would|just (?:checked|looked)|gave (?:her|him))|''d))']
naming_lead: ['^(?:<owner>|dish|number|item|#\d)$']
cut_short: ['\||\b(?:of|on|in|with|and|the|an?|all|half)$|^(?:\d+|of|with|and|on|in)\b|\s\d+(?:\s|$)']
tableware: ['\b(?:<vessel>|tray|bin|trash|sink|side|bottom|<photo>|after|before)\b']  # which is no place to eat at
a_vessel: ['^<vessel>$']
no_food:
  - '\b(?:<photo>|is|are|was|were|be|been|has|had|have|did|went|came|got|get|ate|left|still|should|looks?|seems?|it|this|that|they|i|s?he|we|you|my|his|her|their|at|as|to|for|from|by|into|down|up|off|out|back|away|a?round|about|over|through|before|after|than|again|here|there|now|today|too|very|really|not|\w+n''t|\w+ly(?<!jelly)(?<!chilly)(?<!belly)|wrong|right|closer|untouched|uneaten|eaten|finished|plate|tray|bin)\b(?!-)'
after_points: ['^\W*(?:$|(?:left|for|on|i''d|i think|or so|ish|please|maybe|not|instead)\b)']

# What was served, in other words than the diary's. What is `provided` may never have reached a plate.
serving: ['^(?P<subject>.{0,30}?)\b(?:ordered|(?:was|were|got) (?:given|served)|(?P<had>had)|(?P<given>gave|served|brought|offered)|(?P<provided>made|cooked|^did|bought|got|heated up|packed)) (?P<rest>.+)$']
a_person: ['^(?:me|us|myself|him|her|them)$']
measured: ['^(?:an? )?<number> ?(?:g|ml)(?: of)? (?P<name>[^\W\d].*)$']
second_sitting: ['^<doer>(?:had|ate|finished(?: off)?) (?:the (?:rest|other half|remainder) of (?:<owner> )?|(?:<owner> )?left ?over )(?P<foods>.+)$']
sharing: ['^<doer>(?:shared|split|went halves on|(?:had|ate|drank)(?= .* between (?:us|(?:the )?<number> of us))) (?P<what>it|them|(?:<owner>|an?|some|<number>) .+?)(?: (?P<among>(?:with|between|among(?:st)?) (?:<owner>|an? (?:friend|mate|colleague)|<number>|us|him|them|friends|(?-i:[A-Z])\w*|mum|mom|dad)\b.*|<number> ways))?$']
with_me: ['\b(?:me|i) and (?:\w+ ){1,2}(?:shared|split|went halves)\b']
a_count: ['\b<number>\b']
with_several: ['\b(?:with|between|among(?:st)?) (?:(?:<owner> )?(?:\w+[^\Wsu]s|children|family|team|office|everyone|them|us)\b|(?:<owner> )?\w+ and (?:<owner> \w+\W*$|(?-i:[A-Z][a-z])))']

# What an amount is of.
whole: ['^(?:it(?: all)?|mine|his|hers|theirs|that|this|them(?: all)?|those|each|everything|anything|(?:<owner> )?(?:whole )?(?:meal|food|plate(?:ful)?|tray|portion))?$']
the_rest: ['^(?:(?:all )?the rest|(?:everything |anything )?else|the others?|the other \w+)$']
a_meal: ['^(?:<owner> )?(?:<meal>|snack)$']
eaten_tea: ['\b(?:ate|eat|eaten|picked)\b.* (?:my|his|her|their) tea$']
numbered: ['^(?:(?:dish|number|no\.?|item|nr) ?|#)?(?P<number>\d\d?)$', '^(?:dish|number|item) (?P<word>one|two|three|four|five|six)$']
ranked: ['^the (?P<rank>first|second|third|fourth|fifth|sixth)(?: one| dish)?$']
ranks: [first, second, third, fourth, fifth, sixth]
definite: ['^(?:(?P<owner><owner>) (?:whole )?)?(?:<vessel> of (?=\w))?']
indefinite: ['^(?:an?|some|\d+)\b']

# Putting a name right.
renames:
  - '^(?P<what>.+?)(?:<is>)(?: (?:actually|really|in fact))? (?P<to>.+?)(?: (?:instead of|rather than) .+)?$'
  - '^(?:change|rename|call|make|correct) (?P<what>.+?) (?:to|as|into) (?P<to>.+)$'
  - '^(?P<what>(?:#|number )?\d)\W? (?P<to>[^\W\d].+)$'
instead: ['^(?:<hedge>)(?:it was |it''s |that''s )?(?P<to>.+?) (?:instead of|rather than) (?P<what>.+)$']
denial: ['^(?:(?P<what>it|that|this|they|\d)(?:''s| is| was| were| are)(?: not|n''?t)|not) (?P<old>.+)$']
no_name: ['\b(?:wrong|right|correct|fine|good|bad|nice|cold|hot|too|not|very|off|ok|okay|mine|his|hers|lovely|awful|delicious|horrible|better|best|more|less|empty|there|missing|covered|\w+ly)\b']
removals:
  - '^take (?P<what>.+?)(?: out| away)?$'
  - '^(?:remove|scrap|scratch|cancel|unlog|drop|delete|ignore|skip|forget|don''?t (?:log|count)|leave out|there (?:was|is|were|are)(?: no|n''?t any)|there''s no) (?P<what>.+)$'
  - '^(?P<what>.+?)(?:''s| is| was)(?: not|n''?t) (?:food|mine|his|hers|part of (?:it|the meal))$'
  - '^(?P<what>.+?) (?:does|should|do)(?: not|n''?t) (?:count|be (?:logged|counted))$'
  - '^(?P<what>.+?)(?:''s| is| was) (?:mine|my own|(?:someone|somebody) else''s)$'
  - '^(?P<what>.+?)(?:''s| is| was) (?:just |only )?(?:an? |the )?(?:napkin|serviette|tissue|spoon|fork|lid|wrapper|packet|decoration|garnish)$'

# Answers.
agreeing: ['^(?:y|ye[sp]|yeah|yup|ok(?:ay)?|sure|correct|right|fine|go (?:ahead|on)|(?:that''?s|that is|looks|sounds|all|the rest is|otherwise) (?:right|correct|fine|good)|(?:yes )?(?:please )?(?:log|save) (?:it|them|that|those|these)(?: all)?)(?: please)?$']
confirming: ['^(?:ye[sp]\W*)?(?:(?:the|those|your) (?:names|guesses) (?:are|were) (?:all )?(?:right|correct|fine|ok)|(?:please )?log (?:the|those|my) (?:guesses|tray|<photo>))$']  # however much later
approving: ['^(?:(?:that''?s|that is|(?:that )?looks|sounds|seems) (?:about )?(?:right|correct|fine|good)|correct|spot on|ye[sp]|ok(?:ay)?)$']
refusing: ['^(?:n|no|nope|nah|wrong|not (?:quite|really|right)|that''?s (?:wrong|not right))$']
dropping: ['^(?:skip|cancel|never ?mind|forget|leave|ignore|scrap|discard|don''?t (?:log|bother)|do not log|(?:i )?(?:don''?t|do not) (?:know|remember)|(?:i )?(?:can''?t|cannot|couldn''?t) (?:tell|see|say|remember)|no idea|no clue|not sure|dunno)(?: (?:it|that|them|this|anything|(?:the|that|those) <photo>))?$']
# Of a tray's dishes, and not understood. It must not pass for a rating or a request.
unclear: ['\b(?:left|leave|ate|eaten|drank|drunk|full|empty|half|touch\w*|finish\w*|spil\w+|estimate\w*|numbers?)\b']
disputing: ['^\W*(?:no\W+)?(?:(?:that|this|it)(?:''?s| is| looks)|those are|they''re) (?:all |completely |way |a bit )?(?:wrong|off|not (?:right|correct)|incorrect)\W*$']
new_meal: ['\b(?:new|different|another|separate|next)\b']
same_meal: ['\bsame\b']
ways:
  left: ['^(?:(?:that''?s|that is|that was|it was|it''?s|i meant) )?(?:(?:what|how much)(?:''s| is| was| i| s?he)? )?(?:left(?: ?over)?|remaining|the (?:latter|second))$']
  eaten: ['^(?:(?:that''?s|that is|that was|it was|it''?s|i meant) )?(?:(?:what|how much)(?: was| i| s?he)? )?(?:eaten|ate|had|drank|drunk|gone|the (?:former|first))$']

swapping: ['\b(?:wrong|other) (?:way (?:a)?round|order)\b|\b(?:back to front|reversed|backwards)\b|\b(?:swap|switch|flip)(?:p?ed)? (?:them|the <photo>)|\bmixed (?:them |the <photo> )?up\b']
# The first that matches counts. The last two are asked of the estimates on show.
asking:
  keeping: ['^\W*(?:do|will|are|is|where|how long|what happens|who)\b(?=[^.?!]*\b<photo>\b)(?![^.?!]*\b(?:recipe|report|lab)s?\b)[^.?!]*\b(?:keep|kept|stored?|saved?|deleted?|happens to|can see|private)\b']
  how:
    - '^\W*(?:can|could|may|do|does|how|what (?:if|happens))\b[^.?!]{0,40}\b(?:send|take|upload|use|log|read|look at|understand|estimate|work)\b[^.?!]{0,40}\b(?:<photo> of (?:my |a |the |her |his |\w+''s )?(?:plate|tray|meal|food|<meal>|left ?overs)|(?:meal|food|tray|plate) <photo>|(?:my |you )(?:an? )?<photo>\W*$|(?:from|with|by) (?:an? )?<photo>\W*$)'
    - '^\W*(?:how|can|help|i want to)\b[^.?!]{0,40}\b(?:log|track|record|estimate)\b[^.?!]{0,40}\b(?:left ?overs|plate waste|what(?:''s| is| was| i| s?he)? (?:left|didn''?t eat))'
  scale: ['^\W*(?:what|is|does)\b[^.?!]*\b(?:(?:of|/) ?10|the (?:numbers?|scale|scores?)|10|0)\b[^.?!]*\b(?:means?|eaten or left|left or eaten)\b', '^\W*what(?:''s| is| are) the (?:scale|numbers)\W*$']
  accuracy: ['^\W*(?:how (?:accurate|reliable|precise|sure)|(?:is|are) (?:this|that|it|these|those)(?: \w+)? (?:accurate|reliable)|can i (?:trust|rely on) (?:this|that|it|these|those))\b']
# Beside talk of leftovers, only these ask for a meal.
wanting: ['\?|\b(?:<asks>|ideas?|recipes?|options?|<meal>|snack|dessert|cook|make|quick\w*|cheap\w*|light\w*|else|instead|next|tonight|tomorrow)\b']

# Whose meal it is.
titled: ['(?-i:\b(?:Mrs?|Ms|Miss|Dr)\.? [A-Z][^\W\d]+)']
an_age: ['\b(?:my|our) \w+[ -](?P<child>(?:year|month)[ -]old)']
their_meal: ['^ (?:<meal>|snack|tea|tray|plate|meal|food|left ?overs)\b']
no_owner: ['^(?:it|that|here|what|there|today|yesterday|tonight|s?he|\w+day|night|morning|evening|christmas|easter|thanksgiving|ramadan|eid|diwali|ladle)$']
before_kin: ['\b(?:my|our|for|gave|brought|served) $']
onlooker_before: ['\b(?:by|from|with|(?<!served )(?<!given )(?<!brought )to|at|not) (?:my |our |the )?$']
onlooker_after: ['^ (?:made|cooked|baked|brought|bought|sent|took (?:this|these|the <photo>)|says?|said|thinks?|reckons?|served|gave|stole|nicked|pinched|packed|famous|homemade|special|recipe)\b']

# Captions. The first role that is named is that of the first photo.
roles:
  before: ['\bbefore\b(?: (?:eating|(?:i|s?he|they|we) (?:ate|eats?|starts?|started)))?|\bas served\b|\b(?:about|going) to (?:eat|have|start)\b|\b(?:just )?(?:served|arrived|starting)\b|\btucking in\b|\bpre\b']
  after: ['\bafter(?:wards)?\b(?: (?:eating|(?:i|s?he|they|we) (?:ate|finished)))?|\bwhat(?:''?s| is| was| i| s?he| they)?(?:''?(?:ve|s))? (?:left(?: ?over)?|remain\w+)|\bleft ?overs?\b(?! [^\W\d]+(?<!from)(?<!of)(?<!for)(?<!photo)(?<!pic)\b)|\b(?:the )?remains\b|\b(?:all )?(?:done|finished)(?: eating| now)?\b|\bleft\b|\bpost\b|\bas (?:far|much) as\b|\bthe rest\b|\b<not> (?:finish|eat|manage)|\b(?:came|went|sent) back\b|\b(?:i''?m|s?he''?s) (?:full|stuffed)\b|\baftermath\b']
whose: ['\b(?:my |our )?(?P<owner>(?!(?:it|that|here|what|there|today|yesterday|tonight|s?he|\w+day|night|morning|evening)''s)[^\W\d]+)''s\b|\b(?P<relative>mums|dads|moms)\b|\bfor (?:my |our )?(?P<other>[^\W\d]+)\b|^(?:my )?(?P<first>[^\W\d]+)\b(?=\W*$|\s+(?:<meal>|before|after))']
own: ['\b(?:my|mine|for me)\b']
theirs: ['\b(?:his|hers?|theirs?)\b']
meal: ['\b(?:<meal>|snack)\b']
lead: ['^(?:which (?:was|is)|here(?:''?s| is| are)|(?:it|this|that|these|those|they|(?:the|that) (?:\w+ )?(?:stuff|thing|one|bit|blob|liquid))(?:''?s| is| was| are| were)(?: actually| really)?|was|is)\b\s*']
# A caption in free words has one of the first, or names someone; and it has none of the second.
of_a_photo: ['\b(?:this|these|that|here|<photo>|tray|plate|bowl|meal|<meal>|served?|brought|gave|got|ate|eat(?:en|ing)?|had|having|left\w*|finish\w*|before|after|made|cooked|it''?s|it was|think)\b']
not_a_caption: ['\b(?:allerg\w+|intoleran\w+|(?:can|should|may|shall) (?:i|s?he|we)|safe|ok (?:for|to)|recipes?|suggest\w*|recommend\w*|ideas?|something|plan|quick|cheap|vegan|vegetarian|like this|make|i have|i''ve got(?= \w+ left| left)|fridge|hates?|loves?|likes|tomorrow|weighs?|takes|diagnos\w+)\b']
about_a_person: ['\b(?:is|has|was|needs|can''?t)\b']
own_eating: ['\b(?:i (?:ate|eat|had|left|got|managed)|did i|my (?:<meal>|plate|tray)|for me)\b']
eating: ['^(?:(?:i|s?he|they|we)(?:''?(?:m|s|re))? )?(?:am |is |are )?(?:having|eating|had|got|was served|were served)\b\s*']
filler: ['(?:\b(?:an?|the|my|his|her|their|our|mine|hers|theirs|this|that|these|here|is|are|was|it|of|for|me|from|and|then|now|first|second|one|two|both|same|new|different|another|just|<photo>|tray|plate|meal|food|please|pls|log|track|look|at|see|check|how|much|did|i|s?he|eat|can|could|you|estimate|attached|sending|again|ok|yum+y?|thanks)\b|\W)*']
framing: ['^(?:\W|(?:an?(?= <photo>)|the|my|his|her|their|our|of|from|<photo>|tray|plate|left ?over)\b)+|(?:\W|\b(?:for|from|of|the|my|his|her|<photo>|and))+$']
