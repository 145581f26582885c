# What any table may hold besides its data.

# Cells that give no figure.
blanks: ["", "n", n/a, na, nd, nan, "null", none, unknown, "-", –, —, "?", "#n/a"]
# Rows that add up the others. Case, plurals and punctuation need no entry, here or among the units.
sums: [total, grand total, subtotal, sub total, daily total, day total, weekly total, sum, average, daily average]
# How a line begins that stands alone under a table, in lower case. The last closes a Markdown fence.
footers: '(printed|exported|generated|updated|downloaded|source|end of|confidential)\b|page \d|```'
# What shows that a line of a menu is a heading or a note, in lower case.
no_dishes: ':$|^(notes?|n\.?b|p\.?s|allergens?)\b|^\W*\w{1,3}\W* ?= |\b(ask|please|is|are|may contain|available|subject to)\b(?![^(]*\))'
# Those that may have a row of their own under the header, alone or as in "mmol/L" and "mg per 100 g".
units: ["%", $, £, €, g, gram, kg, kilo, kilogram, mg, milligram, µg, ug, mcg, microgram, ng, pg, oz, lb, lbs, pound, st, stone,
  l, dl, ml, µl, ul, fl, mol, mmol, µmol, umol, nmol, pmol, meq, u, iu, miu, mu, mmhg, bpm,
  kcal, cal, calorie, kilocalorie, kj, kilojoule, m, metre, meter, cm, centimetre, centimeter, ft, feet, in, inch,
  min, minute, h, hr, hour, d, day, mo, month, y, yr, year, per, "100", 100g]
