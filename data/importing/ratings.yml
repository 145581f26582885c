# The headings of a table of ratings. Case, spaces, punctuation and anything in brackets do not count. Of two columns,
# the one whose heading is listed first is read.
users: [user, user id, username, uid, person, person id, member, member id, customer, customer id, reviewer, reviewer id,
  rater, author id, users]
recipes: [recipe id, recipe identifier, recipe number, recipe no, item id, meal id, dish id, recipe, item, recipe ids]
ratings: [rating, ratings, stars, star rating, star, user rating, my rating, rating value, score, rate]
dates: [date, rated on, rated at, date rated, rating date, review date, date submitted, cooked on, date cooked, eaten on,
  date time, timestamp, created at, created, day, when, time]

# What stands in a cell for no rating, or no date.
blanks: ["", "-", "–", "—", "?", "n/a", "#n/a", na, nan, nat, "null", none, '\n', unrated, not rated, unknown]
