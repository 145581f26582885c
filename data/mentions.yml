# How to tell when a recipe's title or steps bring in a food that its list of ingredients leaves out.

# Regular expressions for words that hold a food's name and use none. They see lower case, without apostrophes.
not_food:
  - \w++(?:[- ](?:sized|shape[ds]?|style)|-size|-like| size(?! of))
  - (?:no|without|mock|instead of|in place of|(?:size|thickness|shape) of(?:\san?)?|looks? like|resembles?|consistency of) \w+
  - (?:vegan|vegetarian) (?:chicken|beef|pork|lamb|duck|bacon|fish|tuna|crab|meat|eggs?)
  - colou?r of (?:an? )?\w+(?:\sbutter)?
  - \w+ (?:allergy|allergies|intolerance)
  - (?<!the )(?:fish out the|fish (?:it|them) out|squash (?:it|them|together))
  - (?:chocolate|hazelnut|nut|chestnut|caramel|cream|almond)[- ](?:brown|colou?r|colou?red)
  - (?:mince|scallop)(?= the| half| \d)
  - cream(?= together| the| until| well| butter| margarine| shortening| sugar)
  - (?:butter|bread|cheese|steak|egg|pastry|cookie|biscuit|pizza|ice cream|meat|candy|muffin|cake|jelly roll|pie) (?:knife|knives|cutter|brush|blender|grater|beater|machine|maker|pan|tin|stone|wheel|thermometer|mallet|freezer|cloth)s?
  - (?:fish slice|(?:wine|champagne|beer|sherry|brandy) (?:glass(?:es)?|flutes?)(?! of)|cookie sheets?|pie plate|pie dish|pastry bag|muffin cups?|cookie scoop|ice cream scoop)

# A food of several parts that these words name is made by the recipe, as in "make a white sauce".
making: \b(?:make|making|form) (?:a|an|the) (\w+(?:\s\w+){0,2})

# What a recipe makes from its own ingredients, and then calls by the name of a bought food.
made: [base, batter, broth, cake, caramel, cookie, crumb, crust, curd, custard, dough, dressing, flesh, frosting,
       gravy, icing, juice, loaf, meat, meatball, meringue, pastry, patty, pie, pudding, roll, sauce, seed, shell,
       stock, stuffing, syrup, toast]
