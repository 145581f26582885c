join: Hello!
leave: I'm leaving the group

# What a tap says in the transcript
open: Show me {title}
rate: "{stars} for {title}"
backs: I vote for {title}
objects: I'd rather not have {title}
settle: Let's go with {title}
concede: I'd have {title}
another: Something else for {meal}
pin: Keep {meal}
unpin: You may change {meal}
tick: Ticking the list
look_diary: Show my diary
look_plan: Show my plan
look_shopping: Show the shopping list
look_health: Show my results
look_profile: What do you know about me?
look_decision: Where do we stand?
forget: "Forget this: {fact}"
dial: Set the dial to {setting}

# Why a tap changes nothing
passed: That choice has passed, so I've changed nothing.
unanswerable: That button was for a question or a choice that has passed, or for someone else, so I've changed nothing. Tell me in words what you'd like.
no_recipe: I no longer have that recipe to hand. If it was an adapted one, open the original and ask me to adapt it again.
no_candidate: "{title} isn't up for the vote any more. Ask “where do we stand?”, or propose it again."
no_meal: No plan has {meal} still to come, so I've changed nothing. Say “show my plan” to see what there is.
no_fact: I don't hold that any more, so there is nothing to forget.
private: That's one for a private chat, so I've changed nothing here.
no_decision: No meal is being decided just now. Ask “what's for dinner?” to start.

# Buttons
rate_5: Loved it
rate_3: It was fine
rate_1: Not for me
scale: for {servings}
adapt: make it {diet}
accepts: "{who}: OK to {title}"
settle_on: Settle on {title}
