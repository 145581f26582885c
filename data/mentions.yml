# How to tell when a recipe's title or steps bring in a food that its list of ingredients leaves out.

# Regular expressions for words that hold a food's name and use none. They see lower case, without apostrophes.
not_food:
  - \w+[- ]free
  - (?:no|without|mock|vegan|instead of|in place of|size of an?|like|resembles?|consistency of) \w+
  - \w+[- ](?:size|sized|shaped?|like|style)
  - cream(?= together| the| until| in| well| butter| margarine| shortening| sugar)
  - (?:butter|bread|cheese|fish|steak|egg|pastry|cookie|biscuit|pizza|ice cream|meat|candy|muffin|cake|jelly roll|pie) (?:knife|knives|slice|scoop|cutter|brush|blender|grater|beater|machine|maker|pan|tin|stone|wheel|thermometer|mallet|sheet|plate|dish|bag|cup|freezer)s?

# What a recipe makes from its own ingredients, and then calls by the name of a bought food.
made: [batter, broth, cake, caramel, cookie, crumb, crust, curd, custard, dough, dressing, frosting, gravy, icing, juice, loaf,
       meat, meatball, meringue, pastry, patty, pudding, roll, sauce, stock, stuffing, syrup, toast]
