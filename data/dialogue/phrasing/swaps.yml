# How people ask to change a recipe. These are regular expressions for whole words. They see a message in lower case,
# without apostrophes or articles, where FOOD stands for a list of foods, DIET for a diet or "nut-free", DISH for a dish
# and IT for "it", "the second one" or the title of one of the person's recipes.

# A question that needs no recipe.
asks:
  - (?:substitutes?|substitutions?|subs?|replacements?|replacers?|alternatives?|stand in|swaps?) (?:for|to|of) FOOD
  - FOOD (?:substitutes?|substitutions?|subs?|replacements?|replacers?|alternatives?)
  - ^how (?:much|many) FOOD (?:instead of|in place of) FOOD
  - (?:what|whats|what is|anything|something) (?:like|similar to|close to|closest to) FOOD$
  - (?:what|whats|which|anything|something else|^is there|any ideas?) .*(?:instead|in place of|in its place|replaces?|substitute|swap|sub|stand in)
  - what (?:else )?(?:(?:can|could|do|should|shall|would|to) (?:i |we |you )?(?:use|put|go in)|(?:would |will )?works?)
  - (?:can|could|may) (?:i|we|you) (?:just )?(?:use|put|substitute|sub|swap|replace) .*FOOD .*(?:instead|in place of|for FOOD|with FOOD)
  - (?:is|are|would|will|does|do|can|could) FOOD (?:be )?(?:ok|okay|fine|work|do|used|replace|stand in)

# With no request open, these ask for a stand-in too.
lacks:
  - (?:have no|ive no|weve no|got no|theres no|there is no|dont have|do not have|havent got|havent|out of|cant find|cant get|couldnt find|missing) FOOD
  - no FOOD (?:left|at home|in house|here)
  - FOOD (?:\w+ ){0,3}(?:gone off|gone bad|run out|expired|mouldy|rotten)

# An order that can only be about a recipe.
adapts:
  - (?:adapt|adapted|modify|vegani[sz]e|vegetariani[sz]e|rework|tweak|alter)
  - ^(?:can you |could you |how do i )?(?:make|turn) DISH DIET$
  - '(?:make|turn|convert|change|adjust) (?:IT|DISH)(?: \w+){0,2} (?:safe|suitable|work|ok|okay|edible|fit|suit)'
  - (?:convert|change|adjust|fix) (?:IT|DISH) (?:for|to|so) .*(?:DIET|allerg\w+|diet|can eat|can have)

# An order that changes a recipe when one is singled out, and otherwise the request.
changes:
  - '(?:make|made|turn|do|done|cook|get|have|be) (?:IT|DISH|\w+ DISH|FOOD one|IT \w+ DISH)(?: DISH)?(?: \w+)? (?:into )?(?:DIET|without FOOD|with no FOOD|with FOOD|for DIET)'
  - (?:be made|be done|made|be) (?:DIET|without FOOD)
  - DIET (?:version|variant|take)
  - '^(?:and |now |also |but )*DIET(?: too| as well| instead| then| pls| plz| thanks| can you)?$'
  - (?:IT|DISH) (?:but |, )?(?:DIET|without FOOD|minus FOOD)$
  - '(?:swap|replace|substitute|sub|switch|change|leave out|take out|omit|skip|remove|drop|lose)(?: out)? FOOD'
  - (?:leave|take) FOOD out
  - (?:FOOD instead|FOOD rather|instead of FOOD|in place of FOOD|use FOOD)
  - (?:only have|only got|just have) FOOD$
  - ^FOOD (?:ok|okay|alright)$
  - (?:work|ok|okay) with FOOD$
  - DIET option|use DIET ones?
  - (?:do (?:i|we) (?:really )?(?:need|have to (?:use|add|put))|can (?:i|we) do without) FOOD
  - '(?:change|adjust|fix|sort|swap)(?: IT)?(?: pls| plz)?$'
  - what (?:should|can|do|could) (?:i|we) (?:put in|use|change|swap)$

# These want nothing in the food's place.
omits:
  - (?:leave out|take out|omit|skip|remove|drop|lose|ditch|hold) FOOD
  - (?:leave|take) (?:FOOD|IT|them) (?:out|off)
  - do (?:i|we) (?:really )?(?:need|have to (?:use|add|put)) FOOD

# Of a recipe that has been adapted.
back:
  - (?:original|unadapted|as IT was|how IT was)
  - (?:change|put|switch|swap) IT back
  - (?:normal|regular) (?:ones?|version|recipe)

# The same, of a food that was swapped out.
restores:
  - '^(?:\w+ )?(?:keep FOOD|put FOOD back|bring back FOOD|i found FOOD)(?: in| after all)?$'

# The whole of a message that follows a swap: another stand-in, or with "I meant" another food to go.
another_try:
  - '(?:(?:ok|sorry|no|oops|,|or|maybe|what about|how about|ive got|i have|i meant|i mean) )*FOOD(?: then| maybe)?'

# Any of these wants other meals.
elsewhere:
  - (?:something|anything|one|ones|meals?|ideas?|recipes?|more) (?:like|similar|that|with|without|DIET)(?! (?:i|we) (?:can|could) use)
  - (?:like IT but|FOOD again|similar|another|other options|different|(?:what|which) (?:\w+ ){0,2}(?:can|could|should) (?:i|we) (?:make|cook|eat|have))

# Which food goes out, and which comes in. The first to claim a food has it.
parts:
  - (?:substitute|sub) (?P<instead>FOOD) (?:in )?for (?P<out>FOOD)
  - '(?:swap|replace|substitute|sub|switch|change|trade)(?: out)? (?P<out>FOOD)(?: out| in IT| in DISH)? (?:for|with|to|by) (?P<instead>FOOD)'
  - (?:can|could|would|will|does) (?P<instead>FOOD) (?:replace|stand in for|work for|do for|be used for) (?P<out>FOOD)
  - use (?P<instead>FOOD) for (?P<out>FOOD)
  - (?:dont|do not|cant|cannot|never) (?:use|put|add) (?P<out>FOOD)
  - do (?:i|we) (?:really )?(?:need|have to (?:use|add|put)) (?P<out>FOOD)
  - (?:instead of|in place of|rather than|without|minus|no|not|out of|dont have|do not have|havent got|havent|cant find|cant get|couldnt find|missing) (?P<out>FOOD)
  - (?:substitutes?|substitutions?|subs?|replacements?|replacers?|alternatives?|stand in|swaps?|use) (?:for|to|of) (?P<out>FOOD)
  - '(?:swap|replaces?|substitute|sub|switch|change|leave out|take out|omit|skip|remove|drop|lose)(?: out)? (?P<out>FOOD)'
  - (?P<out>FOOD) (?:out|substitutes?|substitutions?|subs?|replacements?|replacers?|alternatives?|has run out|ran out|is finished|is off|went off|has gone off)
  - (?P<instead>FOOD) (?:instead|in place|rather than|(?:be )?(?:ok|okay|fine|work|do))
  - (?:use|using|put|with|only have|only got|do have|have|got|try|what about|how about) (?P<instead>FOOD)(?! DISH| IT)
