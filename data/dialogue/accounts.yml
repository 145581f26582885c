# Talk of one's own account with Ladle, by what is asked. Model-written. The notation is that of acts.yml.
# The examples in nlu/ count as "other" too. Plain wordings are told by phrasing/accounts.yml, which needs no training.
slots:
  app: [telegram, slack, matrix, element, telegram, slack, whatsapp]
  device: [phone, laptop, tablet, ipad, computer, work pc, mobile, iphone, desktop]
  folk: [flatmates, housemates, partner, wife, husband, family, friends, roommates, colleagues, girlfriend, sister, team]
  firm: [bank, facebook, gmail, netflix, paypal, amazon, spotify, instagram, email, google, steam, apple, xbox, uber]
  gadget: [printer, wifi, tv, speaker, car, headphones, router, smartwatch, bluetooth]

acts:
  link: |
    link my {app} | connect my accounts | link another app or device | use this on my {device} too | link accounts
    can i use you on {app} as well | i want the same profile on my {device} | sync this with my {device} | pair my {device} with this chat
    how do i get my profile on another device | connect this chat to {app} | merge my two accounts | i have two profiles, can you combine them
    give me a link code | i need a linking code | add another device | add my {device} to my account | carry on this chat on my {device}
    i also talk to you on {app}, can you join them up | i already told you all this on {app} | you know me on the website already
    make {app} and the web share my allergies | move my profile to {app} | transfer my data to my {device} | sign me in on my {device}
    how do i log in on another computer | can my {device} see the same history | hook up my {app} account | get my stuff onto my {device}
    i'd like to continue on {app} | will you remember me on my other {device} | one profile for both my devices | tie my {app} to this profile
    i use ladle in another browser too | does my profile sync between devices | associate my slack user with this one | new link code please
    the link code expired, send another | i'm the same person as on {app} | can i access this from my {device} | set up my second device
  recovery: |
    recovery code | give me a recovery code | i need a backup code | what if i lose this browser | what happens if i clear my cookies
    what if i get a new {device} | i'm getting a new {device} next week, will i lose my profile | how do i get back in if my {device} dies
    will i lose everything if i wipe my browser | how do i keep my profile if i reinstall | make me a new recovery key | generate a restore code
    i don't want to lose my account | is there a password for my profile | can i set a password here | how do i protect my profile from being lost
    i've lost my recovery code, give me another | replace my recovery code | i forgot my backup code | what is my recovery code
    if my {device} is stolen how do i get my data back | about to clear my browser data, will you forget me | i'm switching browsers, how do i keep all this
    set up account recovery | a code to get my profile back later | will you still know me if i delete my cookies | i'm about to factory reset my {device}
    what if this {device} breaks | is there a way to recover my account if something happens | something i can write down to log back in
  enter: |
    i have a recovery code | i have a link code | where do i enter my code | how do i use my recovery code | restore my profile
    i got a code from my other device | i lost my old {device} and want my profile back | recover my account | get my old profile back
    i cleared my cookies and you've forgotten me | where do i type the code | i want to log in to my existing profile | log in | sign in
    you gave me a code on {app}, what do i do with it | my profile is gone after i changed browser | can i paste the code here | i had an account before
  list: |
    where am i signed in | which accounts are linked | what devices am i logged in on | list my linked devices | show my connected apps
    is my {app} linked | am i connected on {app} | how many devices are on my account | who else has access to my profile | my devices
    did the linking work | is anyone else logged in as me | show my active sessions | which browsers can see my profile | linked accounts
    do i have a recovery code | have i set up a recovery code | what's connected to my profile | is my {device} still signed in | where else do i use you
  unlink: |
    unlink my {app} | disconnect {app} | remove my {app} account from my profile | sign me out of {app} | log out my other browser
    i don't want {app} linked any more | detach my {device} | remove my old {device} | unlink my accounts | separate my accounts again
    stop syncing with {app} | revoke access for my {device} | take {app} off my account | unpair my {device} | cut the link to {app}
    log out | sign out | sign me out here | log me out of this browser | unlink this device | disconnect this chat from my profile | undo the linking
    sign out everywhere else | log out all other devices | end my other sessions | kick everyone else off my account | log me out everywhere
    someone else is using my account, get them out | my {device} was stolen, lock it out | i left myself logged in at the library | only keep this device signed in
  cancel: |
    cancel my recovery code | revoke my recovery code | delete the backup code | disable my recovery key | cancel that link code
    i don't want a recovery code any more | someone has seen my recovery code | my code has leaked | make that code stop working
    invalidate my codes | turn off account recovery | i sent the code to the wrong person | get rid of the code you gave me | void the code
  group: |
    start a group | create a group chat | make a new group | invite my {folk} | how do i add my {folk} | set up a room for my {folk}
    can my {folk} join this chat | how do we use this together | i want to share this with my {folk} so we can vote | add you to our group chat
    how do i invite people | send an invite link | give me an invitation link | can i add someone to the group | how do groups work
    how can my {folk} get in here | can we all chat with you at once | open a shared room | bring my {folk} into the conversation
    how do i put you in our {app} channel | can several people use you to decide together | new group | get my {folk} on ladle
    how do others join | add a member | invite someone | can you join our family chat | is there a group mode | i'd like a shared chat with my {folk}
  other.elsewhere: |
    reset my {firm} password | recover my {firm} account | link my {firm} account to my {firm} | i need a recovery code for {firm} | log out of {firm}
    where am i signed in to {firm} | unlink my card from {firm} | my {firm} was hacked | sign in to {firm} | cancel my {firm} subscription
    connect my {device} to the {gadget} | pair my {gadget} | disconnect the {gadget} | sync my {gadget} | which {device} should i buy | my {device} is slow
    link to the news | send me a link to the match | what's the zip code | area code for leeds | a promo code | write some code | the door code | morse code
    how do i clear my cookies | how do i delete a {app} message | is {app} down | who owns {app} | mute a {app} channel | the matrix is a great film
    i lost my {device} charger | fix my {device} screen | invert a matrix | cut me some slack | how do i back up my photos | data recovery for a hard drive
    start a band | book a room | start a facebook group | what's my blood group | group these numbers | invite my {folk} to the wedding | write a party invitation
    i got a new {device} today | call my {folk} on the phone | what's my account balance | open a new account at the bank | the missing link | join the gym
  other.eating: |
    sausage links | something with pork links | a recovery meal after a run | post workout recovery food | what to eat for recovery from flu | a recovery shake
    invite friends for dinner | i'm inviting my {folk} over on saturday | i've invited my {folk} for lunch, what shall i make | we invited the neighbours round
    a group of six | dinner for a big group | something to feed a group | what food group is rice in | a meal to share with my {folk} | my {folk} will join us tonight
    add my {folk} to dinner tonight | add my {folk} to the plan | my {folk} is joining us | count my {folk} in | add my son, he is allergic to egg | cooking for my {folk}
    cod | something with cod | cod in batter | cancel the cod | i want cookies | what if i have no cookies | clear soup | i lost my appetite | what if i lose weight
    here's a link to a recipe | can i send you a link | import a recipe from a link | send me the link for that recipe | save the recipe from this link | the link didn't open
    send the shopping list to my {device} | put the plan on my {device} calendar | sync my plan with my calendar | print this from my {device} | share the list with my {folk}
    export my data | delete my account | download my profile | show my profile | what's in my profile | remove nuts from my profile | add milk to my profile | reset my profile
    take my {folk} into account | is salt linked to blood pressure | what's the link between sugar and diabetes | what pairs with salmon | combine the two recipes | merge the lists
    log my lunch | log my weight | signs of low iron | i'm out tonight | i'm eating out | sign me up for the curry | leave the group | who is in the group | what does the group want
    i'm on my {device} so keep it short | leave room for dessert | what can we cook together | is there room in the budget | my {folk} and i want pasta | start a plan | start over
