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
# "A hundred and forty" is one number, and "between one hundred and two hundred" is two.
'(?<=hundred) and (?=(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-z]+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty)\b(?! (?:hundred|thousand)))': ' '
