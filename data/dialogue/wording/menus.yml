heading: "A menu for you{people}:"
heading_of: "Your {cuisine} menu{people}:"
changed: I've changed the {courses}.
course: "{number}. {course}: {title} ({figures} a serving)"
has: With {foods}.
links: "What ties the courses together: {links}."
link: "the {course}'s {food} goes with the {its}'s {other}"
unmet: I found no course with {foods}.
lacking: I found no {courses} that fits.
none: I found no menu that fits. Try other foods, or ask for a single meal.
needs_a_main: A menu needs a main and one other course, so I've left it. Send a number to have just that recipe.
range: I can put together {least} to {most} courses.
next: Send a number for its recipe, or say “another starter”, “something else” or “shopping list”.
