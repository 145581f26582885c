# How the name of a photo, or of its folder, says when it was taken. A word of an earlier list wins, so that
# "post-op bed 3 before.jpg" is a before photo.
moments:
  - before: [before, before meal, before eating]
    after: [after, after meal, after eating]
  - before: [served, untouched, food image]
    after: [leftover, leftovers, left over, left overs, returned]
  - before: [pre, pre meal, premeal]
    after: [post, post meal, postmeal]

# What a camera calls a photo, followed by numbers. Such a name says nothing of whose tray it is.
cameras: [img, dsc, dscn, dscf, pxl]
