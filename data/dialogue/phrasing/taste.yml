# How people move the dial between taste and health, and ask about taste. The notation is that of verdicts.yml, and in
# each table the first that matches wins.

dial:
  usual:
    - (?:reset|default|normal|usual|original) (?:\w+ ){0,3}(?:dial|balance|health|healthiness)
    - (?:dial|balance|health|healthiness) (?:\w+ ){0,4}(?:default|normal|usual|was)
  lowest:
    - (?:taste|flavou?r|tastiness) (?:comes )?(?:first|only|alone|is (?:all|everything))
    - (?:only|just) (?:\w+ ){0,2}(?:about|by|on|for) (?:the )?(?:taste|flavou?r)
    - (?:dont|do not|couldnt) (?:really )?(?:care|give a \w+|bother|worry) (?:\w+ ){0,4}(?:health|healthy|healthiness|nutrition)
    - (?:forget|ignore|screw|sod|stuff|never mind|to hell with|not bothered about|not fussed about) (?:about |the |being |eating )*(?:health|healthy|healthiness)
    - (?:health|healthiness|nutrition) (?:doesnt|does not) matter
  highest:
    - (?:health|healthiness|nutrition) (?:comes )?(?:first|above all|is (?:all|everything|my (?:top |main )?priority))
    - (?:only|just) (?:\w+ ){0,2}about (?:my )?health
    - as healthy as (?:possible|you can|it gets)|max(?:imum)? health\w*|health\w* (?:\w+ ){0,3}(?:max|maximum|all the way)
    - (?:dont|do not) (?:really )?care (?:\w+ ){0,3}(?:tastes?|flavou?r)
  down:
    - (?:less|too|so|not as|overly) (?:\w+ )?(?:healthy|virtuous|health\w*)(?! (?:is|are))(?<!so something healthy)
    - '(?:taste|flavou?r) (?:\w+ ){0,2}(?:more|over|before|than|above|ahead)(?: \w+){0,4} health\w*'
    - (?:taste|flavou?r) (?:matters|counts|is) more|(?:health|healthiness|nutrition) (?:matters|counts|is) less
    - (?:more|towards?|prioriti[sz]e|favou?r) (?:about |on |for |to |weight on |weight to )?(?:taste|tastiness)(?! (?:of|like))|tastier
    - (?:ease|lay|back|tone|turn|dial) (?:it )?(?:off|up on|down|back) (?:on |with )?(?:the )?health\w*|health\w* (?:dial )?down
    - 'care more about (?:the )?flavou?r'
    - '(?:stop|quit|enough|no more|sick of|tired of|fed up) (?:\w+ ){0,3}health(?:y| food| stuff)'
  up:
    - '(?:health\w*|nutrition) .*(?:more|over|before|above|ahead|beats).* (?:tast|flavo)\w+'
    - '(?:health|nutrition) is (?:the|my|a) priority'
    - healthier|more (?:healthy|healthily|nutritious|wholesome|health)|(?:eat|eating) (?:better|cleaner)
    - (?:too|less) unhealthy|not healthy enough
    - (?:health|healthiness|nutrition) (?:\w+ ){0,2}(?:more|over|before|above|ahead)|(?:taste|flavou?r) (?:matters|counts) less
    - (?:more|towards?|prioriti[sz]e|favou?r|up|focus) (?:about |on |for |to |the |my |weight on |weight to )*(?:health|healthiness|nutrition)|health\w* (?:dial )?up
far: ["(?:much|lot|lots|way|far|loads) (?:more|less|healthier|tastier|too)"]
# "Healthier" of one meal, or with these, is today's mood.
passing: ["something less|(?:one|option|version|alternative|healthier than|make (?:it|this|that))s?"]

# Requests that lean on what they have rated.
by_taste:
  alike:
    - '(?:like|similar to) (?:the|that|what) (?:\w+ ){0,4}(?:i|we) (?:\w+ )?(?:loved|liked|rated|enjoyed|gave|made|cooked|had)'
    - '(?:like|similar to) (?:my|our) (?:favou?rites?|top rated|best rated)'
  new:
    - '(?:havent|have not|not|never) (?:\w+ )?(?:tried|had|made|cooked|rated|eaten)(?: (?:yet|before))?$(?<!it yet)'
    - '(?:something|anything|some \w+) (?:\w+ )?new|new to (?:me|us)|different (?:from|to|than) (?:what i usually|my usual)'
  favourite:
    - '(?:one|1) of (?:my|our) (?:\w+ )?favou?rites|(?:my|the) usual$|(?:an )?old favou?rite|(?:something|meal|dish) (?:i|we)(?:ve| have)? (?:loved|liked|rated highly)'
  suiting:
    - '(?:based on|going by|from|using) (?:my|our) (?:ratings|taste|history)'

intents:
  quick_start:
    - quick ?start|quiz|taste test|questionnaire|calibrate
    - (?:learn|lean|know|figure out|work out|find out|discover) (?:\w+ ){0,2}(?:my tastes?|my palate|what i like)(?<!know what i like)(?<!know about my tastes)(?<!know about my taste)
    - ask me (?:\w+ ){0,3}(?:dishes|questions|meals|what i like)
    - (?:dishes|meals|recipes|things|something) to rate|(?:let me|can i|want to|like to) rate (?:some|a few|more)
  show_ratings:
    - (?:my|our) (?:\w+ )?(?:ratings|reviews|scores)
    - (?:what|which|things|meals|dishes|recipes|everything) (?:\w+ ){0,4}(?:i|we|ive) (?:\w+ )?(?:rated?|banned|blocked)
    - what (?:did|have) (?:i|we) (?:give|given|cooked?|made)
    - never again list
    - ^(?:have|did) (?:i|we) (?:given?|rated?) (?:any )?(?:stars|ratings|anything)
    - 'what (?:has|have|did) (?:\w+ ){1,2}(?:rated?|eat|eaten|think of)|^who (?:liked|loved|rated)|^did (?:\w+ ){1,2}(?:like|enjoy) (?:it|that|this)|how many stars (?:did|does|has|have)'
    - '(?:my|our) (?:favou?rite|top rated|best rated) (?:meals|recipes|dishes)|^(?:show |list )?(?:me )?my favou?rites'
    - '(?:scores|stars|marks) (?:\w+ )?(?:i|ive|we) (?:\w+ )?(?:given?|gave)'
  show_profile: ['(?:where|what|whats|wheres)(?: is)? (?:my|the) (?:health )?dial']
  ask_popular:
    - (?:whats|what is|anything|something|most) (?:most )?(?:popular|trending)
    - 'what (?:are|do|is) (?:other people|others|people|everyone(?: else)?) (?:\w+ )?(?:cooking|making|eating|like)'
