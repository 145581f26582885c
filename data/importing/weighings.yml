# A site's table of weighed photos. A heading is read word by word, in any order, and one with any other word is unread.

words:
  photo: [photo, photograph, image, img, picture, pic, file, filename, filepath, path, jpg]
  dish: [dish, food, item, component]
  name: [name, label, description]
  before: [before, pre, initial, start, starting]
  served: [served, serving, portion, offered, provided, full]
  after: [after, post, final, end]
  left: [left, leftover, remaining, remains, remainder, uneaten, waste, wasted, returned, residual, residue]
  eaten: [eaten, consumed, consumption, intake, ingested]
  weight: [weight, wt, mass, gross]
  tare: [tare, empty]
  vessel: [plate, bowl, cup, vessel, container]
  box: [box, bbox]
  x: [x]
  y: [y]
  w: [w, width]
  h: [h, height]
  # A heading with one of these may have any other word, such as the name of who looked.
  visual: [visual, visually, estimate, estimated, estimation, eye, guess]
  # These are visual estimates only with a number, as in "dietitian 2": "nurse" alone may say who weighed it.
  rater: [rater, observer, dietitian, dietician, nurse, student]
  machine: [ai, model, ladle, predicted]
  filler: [the, of, in, over, amount, measured, weighed, actual, "true", score, scale, value, meal, tray, menu, eating,
    bounding, px]

grams_in: {g: 1, gr: 1, gram: 1, gramme: 1, ml: 1, kg: 1000, oz: 28.3495, ounce: 28.3495, lb: 453.592}
# What an untouched dish reads as, by a word or a sign in the heading or the cell.
untouched_in: {"%": 100, percent: 100, percentage: 100, pct: 100, fraction: 1, proportion: 1, ratio: 1, tenths: 10}
