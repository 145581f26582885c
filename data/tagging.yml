# How a recipe that someone brings gets its tags. Cuisines and dishes come from the vocabulary's own names.
# Each entry is a regular expression for whole words, and sees lower case without apostrophes.

# By its steps, or else by its title.
equipment:
  oven: (?<!dutch )(?<!microwave )oven|bakes?|baking (?:dish|sheet|pan|tray|tin)|roast(?:ing)? (?:for|in|until|at|tin|pan)|gas mark
  hob: (?:sauce|frying |stock)?pan over|saucepan|frying pan|skillet|wok|griddle|stove\w*|hob|simmer\w*|boil|fry|saute|sear|poach|steam|(?:low|medium|high) (?:heat|flame)
  grill: grill|broil\w*|barbecue grill
  microwave: microwave
  slow cooker: slow cooker|crock ?pot
  pressure cooker: pressure cooker|instant pot
  air fryer: air ?fryer
  blender: blender|food processor|blitz
  toaster: toaster

# By the dishes and foods in its title, or their kinds.
moods:
  cosy: [soup, stew, curry, gratin, porridge, pasta bake]
  hearty: [stew, curry, roast, gratin, pasta bake, burger]
  refreshing: [salad, smoothie, ice cream]
  indulgent: [burger, pizza, cake, chocolate, ice cream]
  creamy: [cream, cream cheese, coconut milk]
  crispy: [fritter]
  portable: [sandwich, wrap, muffin]
  one-pot: [traybake]

# By its keywords, or else by its title. The first that matches decides; an empty list is for what is no meal by itself.
courses:
  - [[dessert], "(?:cookies?|(?<!fish )(?<!crab )(?<!potato )cake|cheesecake|cupcakes|brownies|fudge|truffles|ice cream|sorbet)$"]
  - [[breakfast], breakfast|brunch|pancakes?|waffles?|oatmeal|porridge|granola|muesli|french toast|overnight oats|smoothie]
  - [[breakfast, lunch], omelet(?:te)?s?|frittata|scrambled?|shakshuka]
  - [[breakfast, snack], muffins?|scones?]
  - [[snack], "appeti[sz]ers?|starters?|snacks?|dips?$|bites$|popcorn"]
  - [[side], "side dish(?:es)?|sides?$|(?:bread|loaf|cornbread|(?<!egg )(?<!cabbage )(?<!spring )rolls|buns|biscuits|slaw|coleslaw)$(?<!meat loaf)"]
  - [[], "drinks?|beverages?|cocktails?$|condiments?|^(?:(?!with|in ).)*(?:sauce|dressing|marinade|rub|seasoning|mix|syrup|frosting|icing|glaze|jam|jelly|chutney|relish|pickles|gravy|stock|crust|dough|butter|punch|tea|coffee|lemonade|martini|margarita|sangria|latte|brine|vinaigrette|pesto)$"]
  - [[dessert], desserts?]
  - [[lunch, dinner], dinners?|lunch|supper|mains?|entrees?]

# Otherwise by what it is made of. It is a dessert from this share of its weight in `sweet`,
sweet: [added sugar, honey, chocolate, fruit, condensed milk, ice cream]
sweet_share: 0.12
# unless it holds one of these,
savoury: [meat, seafood, allium]
# and a main meal if it is one of `main_dishes` or has `main_share` of its weight in `filling`. The rest are sides.
main_dishes: [soup, stew, curry, stir-fry, pizza, burger, sandwich, wrap, rice bowl, fried rice]
filling: [meat, seafood, egg, legume, tofu, pasta, noodle, rice, cheese]
main_share: 0.12
