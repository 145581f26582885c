# `ladle leftovers`, `ladle train leftovers` and `ladle evaluate leftovers`

# Questions in place of a number
no_food: no food is seen. Is it a photo of the meal, taken from above with the whole tray in view?
covered: all that is seen is covered. Can you take the photos again with the lids off?
different_tray: the two photos do not seem to show the same tray. Are they of one meal?
reversed: the second photo has more food than the first. Are they the wrong way round?
unfamiliar: it is unlike what the site's model was trained on. Can you give the before photo too?
dish_covered: It is covered. How much of it is left?
dish_missing: It is not in the after photo. Was it finished, or taken away?
dish_unfamiliar: It is unlike what the site's model was trained on. How much of it is left?

# Photos that were not paired
no_before: no before photo has the same name, or is alone in the same folder
no_after: no after photo has the same name, or is in the same folder
no_moment: neither its name nor its folder's says whether it is before or after
several_befores: more than one photo could be the before photo of this tray

# Estimating
not_fetched: >-
  photos cannot be read until {model} is fetched from huggingface.co, which `ladle train` or the next photo will try
  again. The cause: {cause}
needs_before: >-
  one photo is not enough: give the before photo too (`ladle leftovers BEFORE AFTER`), or train a model on this site's
  weighed photos (`ladle train leftovers TABLE`)
no_photos: there are no photos in {folder}
marked_as_jpeg: "the marked photo is a JPEG: end its name in .jpg"
exists: "{path} exists, and is never overwritten: choose another name"
left_of_ten: Left, of 10
whole_tray: Whole tray
tray_columns: before, after, tray left, dish, left, x, y, w, h, question
tally: "{trays} estimated, and {failures:,} not"

# The table of weighings
skipped: "{rows} could not be used"
unread_columns: "columns that were not read: {headings}"
no_rows: none of its rows can be used
looking: Looked at {done:,} of {of:,} photos
no_tray: no plate, bowl, cup or food is seen

# Training
too_many_lost: "{lost:,} of its {all:,} rows or photos cannot be used, which is too many: mend those, or take them out"
scarce: "not learnt, for want of {photos} photos in amounts that span half of the scale: {dishes}"
trained: "The site's model is trained on {photos}. On portions that were held back from it in turn:"
error_columns: n, MAE (0 to 10), named rightly
no_site: there is no site's model
removed: Removed the site's model.

# Evaluating
no_befores: the shipped model needs a column "before photo"
nothing_to_evaluate: there is no site's model to evaluate, and the shipped one needs a column "before photo"
trained_on: the site's model was trained on {photos} of these, which it is not evaluated on
all_trained_on: the site's model was trained on all of its photos, so evaluate it on others
written: the plots and each estimate are in {folder}
site_model: The site's model, from the after photo alone, against weighing (0 to 10, and 10 is untouched)
both_model: Both models together, as a pair of photos is read here, against weighing (0 to 10, and 10 is untouched)
shipped_model: The shipped model, from the before and after photos, against weighing (0 to 10, and 10 is untouched)
by_eye: Visual estimates of the same dishes, against weighing
welch: Welch's test of the absolute errors, on the dishes that have both estimates
confusion: Weighed (down) against the model's estimate (across)
named: Told no menu, it named {named:,} of the {all:,} dishes rightly.
total: Total
agreement_columns: n, weighed, estimated, MAE, RMSE, R², difference, P, limits of agreement
limits: "{low:z.2f} to {high:z.2f}"
welch_columns: model's MAE, visual MAE, t, df, P
trial_columns: photo, dish, weighed, estimated, why not
unestimated: "{count:,} of the {all:,} dishes got no estimate, and are not in these figures:"
why_no_food: no food is seen
why_covered: it is covered
why_missing: it is not in the after photo
why_different_tray: the two photos seem to show different trays
why_reversed: the after photo has more food
why_unfamiliar: the photo is unlike those that the model was trained on
why_not_found: the model did not know it in the photo
why_not_trained: the model was not trained on this dish
why_not_matched: it cannot be told which dish in the photo it is; a box would settle that
why_no_before: it has no before photo
why_unopened: a photo cannot be opened

# Plots
plot_model: Model (n = {n:,})
plot_eye: Visual estimates (n = {n:,})
plot_mean: mean {mean:z.2f}
plot_limits: "± 1.96 SD: {low:z.2f} to {high:z.2f}"
plot_average: Mean of estimated and weighed (10 is untouched)
plot_difference: Estimated less weighed
plot_estimated: Estimated (10 is untouched)
plot_weighed: Weighed
