# `ladle plan --people`

# Why a row has no plan
urgent: "needs a clinician now, and not a menu: {causes}"
infant: is under a year old, and Ladle's recipes are not written for babies
other_energy: "{asked:,.0f} kcal a day is not advised for them; the guidelines give {kcal:,.0f}"
limit_set_aside: "their limit ({limit}) is against a guideline; if a clinician set it, put “prescribed” in the column's heading"
diet_refused: "{diet} is not advised with {causes}"
impossible: no plan of Ladle's recipes can meet {causes}
none_found: no plan was found that meets {causes}
all_of_it: all that is asked
failed: Ladle failed on this row ({error})
unreached: the run stopped before this row

# What to know of a plan
unchecked: "To check: Ladle does not know {things}, and went by the diet order."
other_allergies: "Not allowed for, as it is no food: {allergies}."
unread: "Not allowed for, as it was not understood: the like or dislike {tastes}."
assumed: Their {things} is not given, so the calories are a usual figure.
referral: A clinician should know of {causes}.
warns: Their prescriber should agree to {diet} first, because of {causes}.
short: It is short of {nutrients}.
over: It is high in {nutrients}.
check_labels: It goes by the listed ingredients, and brands differ, so check the labels.
without: no {food}

# The run
report_columns: row, name, id, bed, planned, cause, page, kcal a day, allergies, diet, dislikes, health, notes
planned: "yes"
unplanned: "no"
checking: Checked {done:,} of {of:,} people
serving: Served {done:,} of {of:,} days
planning: Planned for {done:,} of {of:,} people
tally: Planned for {planned:,} of {people}, from {start} for {days}.
written: The plans are in {folder}; report.csv there shows how each row was read.
variants: The kitchen cooks {mean:.1f} main dishes a meal, and {most} at most.
to_check: "A dietitian should check {rows}, with a medicine or diagnosis that Ladle does not know: see the notes."
no_allergies: The list records no food allergy. If anyone has one, add a column “allergies”.
occupied: "{folder} is not an empty folder, and what is there is never overwritten: name another"
bad_meals: "--meals takes some of {meals}, between commas"
both: --workers is for this machine; a cluster uses all of its own
unreachable: no Dask scheduler answers at {address} ({error})
no_workers: the scheduler at {address} has had no worker for {seconds} s
unfit_worker: a worker could not load Ladle ({error}); install the same version on each
other_version: a worker has another version of Ladle or of its data
other_money: a worker has already planned with another currency or other prices; restart the workers
lost: the run stopped, as the workers failed or were lost ({error})
