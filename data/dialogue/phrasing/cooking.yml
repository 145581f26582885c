# How a cook's remark on the open recipe is told from a request for other meals. The notation is that of swaps.yml.

asking: ['^(?:ok |and |so )?(?:can|could|should|will|would|does|do|is|what|how|why)']
telling: ['^(?:my )?FOOD (?:is|are|has|wont|isnt)']

# With one of these it may want other meals after all, or take something back.
moving_on:
  - (?:some|any)thing|else|other|another|instead|different|similar|like IT|ideas?|recipes?|make with
  - undo|back|re(?:vert|verse|store)|cancel|forget|ignore
