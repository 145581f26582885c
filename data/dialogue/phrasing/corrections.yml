# How people correct a recipe. These are regular expressions that ignore case, tried on a sentence as it was typed.

opening: "^(?:(?:oh|oops|ok|okay|sorry|well|so|ah|um|no|please|just|actually|typo|correction|my bad|my mistake|can you|could you|you can)\\b[\\s,:.!-]*)*"
# Without `old` it answers Ladle's question, and without `new` it takes the line out.
lines:
  - (?:replace|change|swap|correct|fix|make|read|treat|count) (?P<old>.+?) (?:with|to|for|as|into) (?P<new>.+)
  - (?:.+, )?(?:remove|drop|delete|leave out|ignore|take out|get rid of|skip|bin|scrap|omit|forget) (?P<old>.+)
  - (?:.+, )?(?:leave|take) (?P<old>.+) out
  - (?:by |when i (?:said|wrote) |for )?(?P<old>.+?),? (?:i meant?|is|are|was|were|means?|meant|should (?:be|read|say|have been)) (?P<new>.+)
  - (?P<old>it|that|they|those|.+?(?=['’]))['’]?(?:s|re) (?P<new>.+)
  - (?P<old>.+?) ?(?:=|->|→|:) ?(?P<new>.+)
  - (?:use |i meant? )?(?P<new>.+?),? (?:instead of|not|for) (?P<old>.+)
  - (?:use |i meant? )?(?P<new>.+)
# Words around the name of a food that are no part of it.
padding: "^(?:(?:just|really|actually|basically|only|simply|supposed to be|meant to be|to be|(?:meant|supposed) to say|to say|(?:another|our|my|a) (?:name|word) for|(?:what|how) (?:\\w+ ){1,3}(?:calls?|says?)|(?:\\w+['’]s|his|her|their) (?:name|word) for|(?:a )?(?:misspelling of|nickname for)|the same as|an? \\w+ made (?:from|of)|plain|ordinary|a typo for|short for|an? (?:kind|type|sort|brand) of|an?(?= \\w+$| \\w+ \\w+$))\\s+)+|[\\s,]+(?:please|thanks|sorry|actually|instead|only|really|basically|lol|btw|obviously|of course)$"
# Where the words after it may be mere talk: "butter, sorry", "butter in our house".
aside: ',| - | (?:in|at|from|around|round|where|as|but|that|which|i|we) '
the_line: (?:it|that|this|they|those|them|(?:that|this|the) (?:one|line|ingredient))
# A line that was read, but is wrong. `new` has an amount, and its food or `old` says which line is meant.
amendments:
  - (?:change|correct|fix|make|update) (?:the )?(?P<old>\D+?) (?:to )?(?P<new>\d.*)
  - (?:the )?(?P<old>\D+?) (?:should (?:be|read|say|have been)|(?:is|are|was|were) (?:meant|supposed) to be) (?P<new>\d.*)
  - '(?:(?:it|that)(?:[''’]?s| is| was| should be| should say)|should be|i meant?) (?P<new>\d.*?)(?:,? not .+)?'
  - (?:the )?(?P<old>\D+?) (?:should be|is actually|is really|was meant to be) (?P<new>\D+)
# A line that was forgotten.
additions:
  - '(?:i forgot,? )?(?:it|this|the recipe|there)(?:[''’]s| is| are)? also (?:has |needs |uses |takes |contains )?(?P<new>.+?)(?: in it)?'
  - (?:i forgot to |also )?add (?P<new>.+) to the (?:ingredients|recipe|list)
  - '(?:(?:i forgot to |also )?add|i forgot(?: the)?|i missed(?: out)?) (?P<new>\d.+)'
title: >-
  (?:(?:rename|retitle)(?: (?:the|this|that) recipe| (?P<old>.+?))? (?:to|as)|(?:rename|retitle) (?:it|that|this)|(?:call|name) (?:it|that|this|the recipe)|(?:it|that|this)(?:['’]?s| is) called|change the (?:name|title) to|the (?:name|title) (?:is|should be)) (?P<title>.{1,100})
saved_as: '(?:save|keep|store)(?: it| this| that)?(?: one| version)? as (?P<title>.{1,100})'
servings: '(?P<subject>(?:it|that|this|the recipe) (?:actually |really |only )?)?(?:serves|feeds|makes|is for|[''’]?s for) (?:about )?(?P<count>\w+)(?: people| servings| portions)?'
minutes: \btakes (?P<time>[^?]+)$
