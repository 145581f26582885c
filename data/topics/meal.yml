breakfast: {also: [brekkie, brekky, brunch, morning meal, nashta]}
lunch: {also: [luncheon, lunchtime, midday meal, tiffin]}
dinner: {also: [supper, tea, teatime, dinnertime, evening meal, main course, main meal, main dish, entree]}
snack: {also: [nibble, starter, appetiser, appetizer]}
side: {also: [side dish]}
dessert: {also: [pudding, pud, afters, sweet course, sweet dish, sweet treat, something sweet]}
