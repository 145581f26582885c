# When low intake is pointed out. It is a prompt to see a professional, and no screening: the tools below also weigh BMI,
# weight loss and illness. They were read in reprints and summaries, and not in the original papers.

# NRS-2002 (Kondrup et al. 2003) looks at the preceding week.
within_days: 7

# MUST has intake recorded for three days to tell whether it is adequate.
least_days: 3

# Of what was served or, on a day with every main meal logged, of the energy need. NRS-2002 calls 25 to 50% of the normal
# requirement moderate, and GLIM (Cederholm et al. 2019) takes 50% or less.
low_share: 0.5

# Likewise. NRS-2002 calls 25% or less severe.
grave_share: 0.25

# Of the need, from which a day is not low however much was left. NRS-2002 scores nothing above 75%.
enough_share: 0.75

# Before it is said again, unless it has become grave. Ladle's own rule.
rest_days: 4

# The conditions with which no meals are offered. Dense food is mostly dry, and Ladle cannot judge textures.
no_meals_with: [trouble swallowing]
