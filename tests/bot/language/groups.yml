# What is read in a room, by test_groups.py's summary. Ana speaks, on Monday 1 March.

- name: Votes
  context: deciding
  cases:
    '+1': negotiate; backs
    '2': negotiate; backs 2
    1 or 3: negotiate; backs 1; backs 3
    the dal gets my vote: negotiate; backs dal
    sounds good: negotiate; backs
    👍: negotiate; backs
    +1 for 2: negotiate; backs 2
    first one for me: negotiate; backs 1
    yep the first one: negotiate; backs 1
    I vote 1: negotiate; backs 1
    same: negotiate; backs
    me too 👍: negotiate; backs
    tarka dal: negotiate; backs tarka dal
    I like the first one: negotiate; backs 1
    I'm for number 1: negotiate; backs 1
    1 for me as well: negotiate; backs 1
    my vote is the first: negotiate; backs 1
    Bo's idea sounds great: negotiate; backs Bo's
    I second that: negotiate; backs
    ok: affirm
    'yes': affirm
    'no': deny

- name: Objections and vetoes
  context: deciding
  cases:
    not keen on beef: negotiate; objects beef
    not in the mood for pasta: negotiate; objects pasta
    '-1': negotiate; objects
    rather not 2: negotiate; objects 2
    I'm against number 1: negotiate; objects 1
    no way: negotiate; vetoes
    veto 2: negotiate; vetoes 2
    absolutely not the curry: negotiate; vetoes curri
    veto on number 1: negotiate; vetoes 1
    I veto anything with lamb: negotiate; vetoes lamb
    no way, no fish for me: request_meal; AVOIDS fish
    anything but fish: request_meal; easy; AVOIDS fish
    whatever, just not chicken: request_meal; easy; AVOIDS chicken
    not pork: request_meal; AVOIDS pork
    no mushrooms tonight pls: request_meal; when Mon1 dinner; AVOIDS mushroom
    not pasta, I had it for lunch: request_meal; reason I had it for lunch; AVOIDS pasta
    not 2, we had it yesterday: negotiate; objects 2 reason we had it yesterday
    the first takes too long, something quicker: critique; objects 1; CRITIQUE
    bit pricey, anything cheaper?: critique; CRITIQUE
    none of these: more_meals

- name: Proposals
  context: deciding
  cases:
    how about tacos?: request_meal; WANTS taco
    what if we did a risotto: request_meal; WANTS risotto
    I say lasagne: request_meal; WANTS lasagne
    id rather have pizza: request_meal; WANTS pizza
    could do burgers: request_meal; WANTS burger
    pasta tonight?: request_meal; when Mon1 dinner; WANTS pasta
    pizza on friday?: request_meal; when Fri5; WANTS pizza; ASKS
    lets have beef then: request_meal; WANTS beef
    I want beef for dinner: request_meal; when dinner; WANTS beef; WANTS dinner
    let's go with pasta: negotiate; closes pasta
    I vote pizza: request_meal; WANTS pizza

- name: Concessions and conditions
  context: deciding
  cases:
    fine, I can live with pizza: negotiate; concedes pizza
    ok I'll eat beef as long as there's cheese: negotiate; concedes beef provided cheese
    pizza is fine if we have salad tomorrow: negotiate; concedes pizza later salad later_when Tue2
    chicken's ok provided it comes with rice: negotiate; concedes chicken provided rice
    only if theres spinach in it: negotiate; concedes provided spinach
    fine as long as it has mushrooms: negotiate; concedes provided mushroom
    ok to burgers if we do soup tomorrow: negotiate; concedes burger later soup later_when Tue2
    I'll go along with it if we get salmon on thursday: negotiate; concedes later salmon later_when Thu4
    oh alright, I give in, curry it is: negotiate; concedes curri
    fine, I'll give way, have your curry: negotiate; concedes curri
    I'll do the curry if you do the dishes: negotiate; concedes curri terms you do the dishes
    2 is ok as long as it's nut-free: negotiate; concedes 2 provided no nut
    anything as long as it's quick: request_meal; easy; ASKS; ASKS
    if there's cheese I'll eat beef: negotiate; concedes beef provided cheese

- name: Not minding, following and taking back
  context: deciding
  cases:
    I don't mind: negotiate; easy
    im easy, anything goes: negotiate; easy
    dont care: negotiate; easy
    whatever Bo wants: negotiate; follows leader Bo
    I'll have what bo picks: negotiate; follows leader Bo
    I'm with Will whatever he goes for: negotiate; follows leader Will
    I'll go with the majority: negotiate; follows
    go on then, I'm happy with anything Bo picks: negotiate; follows leader Bo
    take back my veto: negotiate; retracts taking_back veto
    hmm no, I withdraw my vote: negotiate; retracts taking_back vote
    changed my mind, 2 instead: negotiate; retracts; backs 2
    nah scrap my suggestion: negotiate; retracts taking_back proposal
    actually forget what I said, salmon's ok: negotiate; retracts; ALLOWS salmon
    forget the mushroom condition, any chicken is fine: negotiate; retracts mushroom taking_back condition; ALLOWS chicken
    wait I do care actually. no fish: request_meal; retracts; AVOIDS fish
    actually no, I'll choose for myself: negotiate; retracts taking_back following
    forget the salad you promised me: negotiate; releases salad

- name: Closing
  context: deciding
  cases:
    let's go with 2: negotiate; closes 2
    lock it in: negotiate; closes
    'final: tacos': negotiate; closes taco
    final answer, we're having the first one: negotiate; closes 1
    deal. lock in the first one: negotiate; closes 1
    'nobody''s answering so I''m calling it: number 2': negotiate; closes 2
    thats settled, number 2, final: negotiate; closes 2
    Cy's not replied for hours, can we go ahead?: negotiate; closes
    we'll go with number 1, final: negotiate; closes 1
    'sorry Bo, my call: the first one, final': negotiate; closes 1
    hang on, reopen the vote: negotiate; reopens
    I'm deciding, satay. final: negotiate; closes satay

- name: Questions
  context: deciding
  cases:
    where are we at?: show_decision
    what are the options so far: show_decision
    options?: show_decision
    who are we still waiting on: show_decision
    so how do we settle this?: show_decision
    is there a compromise?: show_decision
    show the options again: show_decision
    roll call: roll_call
    who's eating tonight?: roll_call; when Mon1 dinner
    whose allergies don't you know yet?: roll_call
    what allergies do I need to cook around?: roll_call
    list everyone's allergies: roll_call
    is that fair though?: ask_fairness
    who's compromised the most so far: ask_fairness
    I never get what I want, its always Bo's pick: ask_fairness
    which method are you using?: ask_method
    how do you decide between our tastes?: ask_method
    who's cooking when?: ask_cook
    how big is Bo's portion?: ask_portion
    so which one?: show_decision

- name: As in private
  context: deciding
  cases:
    recipe for 2: show_recipe
    why that one?: ask_why
    why not prawns?: ask_why_not; MENTIONS prawn
    how many calories in the curry: ask_nutrition; MENTIONS curry
    plan 3 dinners for us: request_plan
    and the shopping list: shopping_list
    show our plan: show_plan
    more options: more_meals
    has anyone seen my charger: off_topic
    leaving work now, home in 20: off_topic
    so which beef dish do you suggest?: request_meal; WANTS beef
    we had the dal last night, 5 stars: rate_meal; verdict
    delete my data: delete_data
    can we do one dish and add the chicken separately for me?: critique; WANTS chicken
    I've got football at 7 so max 20 mins: request_meal; ASKS
    Bo's throat is swelling up and he cant breathe properly: emergency; has throat swelling of Bo

- name: Who is eating
  context: room
  cases:
    Cy is out tonight: inform; Cy out when Mon1 dinner
    I'm out tonight actually: inform; me out when Mon1 dinner
    count me in tonight: inform; me in when Mon1 dinner
    I'm in. No allergies: inform; me in; NO_ALLERGIES
    I'm in for dinner: inform; me in when dinner
    I'm eating with you lot tonight: inform; me in when Mon1 dinner
    Bo's at his mum's this evening: inform; Bo out when Mon1 dinner
    wont be home for dinner, eat without me: inform; me out when dinner
    not eating tonight: inform; me out when Mon1 dinner
    scratch that, train's on time, I'll be there for dinner: inform; me in when dinner
    skipping dinner tonight: inform; me out when Mon1 dinner
    egg allergy here. btw I'm away on friday: inform; me out when Fri5; ALLERGIC egg
    Bo isn't out tonight, he's eating with us: inform; Bo in when Mon1 dinner
    soy allergy. running late, keep me a plate: inform; me in; ALLERGIC soy
    its only me and Bo eating tonight: inform; me in only when Mon1 dinner; Bo in only when Mon1 dinner
    Bo and Cy are both away tonight: inform; Bo out when Mon1 dinner; Cy out when Mon1 dinner
    count me out for tonight: inform; me out when Mon1 dinner
    im not in tonight: inform; me out when Mon1 dinner
    out tonight, sorry: inform; me out when Mon1 dinner
    we're 5 tonight: inform; when Mon1 dinner; heads 5
    I'm not out: inform; me in
    is Cy out?: roll_call
    Cy might be out: inform
    I'm away until Thursday: inform; me out when Mon1 Tue2 Wed3
    Cy is out and so am I: inform; Cy out; me out
    I'm out on Mondays: inform; me out when Mons lasting
    will is out tonight: inform; Will out when Mon1 dinner
    I will be out tonight: inform; me out when Mon1 dinner
    '@olive is out': inform; Olive out
    priya's away next week: inform; Priya Nair out when Mon8 Tue9 Wed10 Thu11 Fri12 Sat13 Sun14
    Leo and I are both in for dinner: inform; Leo in when dinner; me in when dinner
    my colleague Raj is joining us for dinner: inform; colleague Raj in when dinner
    my mate Raj is coming over for dinner, hes allergic to sesame: inform; friend Raj in when dinner; ALLERGIC sesame of friend Raj
    we've got a guest tonight who is coeliac: inform; guest in when Mon1 dinner; ALLERGIC gluten of guest
    hi im eating too, allergic to fish: inform; me in; ALLERGIC fish
    I'm bringing a +1: inform; guest in
    here: inform; me in
    we're out of milk: adapt_recipe
    everyone's in tonight: inform; table in when Mon1 dinner

- name: Safety
  context: room
  cases:
    heads up, peanuts send me to hospital, properly allergic: inform; ALLERGIC peanut
    no allergies myself but my daughter Mia is allergic to milk, she eats with us: inform; daughter Mia in; NO_ALLERGIES; ALLERGIC milk of daughter Mia
    'no allergies. kids: Sam is allergic to eggs and Lily cant have soy (allergy). both eating tonight': inform; me in when Mon1 dinner; NO_ALLERGIES; ALLERGIC egg of Sam; MAYBE_ALLERGIC soy of Lily; ALLERGIC
      soy of Lily
    Hello, I have not allergies. Today comes my mother Rosa for dinner, she has allergy to the nuts: inform; mother Rosa in when Mon1 dinner; NO_ALLERGIES; ALLERGIC nut of mother Rosa
    no peanuts in this house, ever. its an allergy thing: inform; NEVER peanut of table; ALLERGIC peanut of table
    tonight's table has to be gluten free please: request_meal; when Mon1 dinner; WANTS gluten-free
    Bo forgot to say, he's allergic to sesame: inform; ALLERGIC sesame of Bo
    no allergies myself. keep the whole household sesame free, my niece reacts to it: inform; NO_ALLERGIES; NEVER sesame of table; ALLERGIC sesame of table; ALLERGIC sesame of niece
    someone here is allergic to celery: inform; ALLERGIC celery of table
    nobody can have nuts: inform; MAYBE_ALLERGIC nut of table
    we're vegetarian: inform; FOLLOWS vegetarian of table
    Olive is allergic to nuts: inform; ALLERGIC nut of Olive
    I'm allergic to olive: inform; ALLERGIC olive
    may has diabetes: state_condition; has diabetes of May
    will can't eat shellfish: inform; MAYBE_ALLERGIC shellfish of Will
    bo isn't really allergic, remove that: inform; NO_ALLERGIES of Bo
    nobody here has allergies, give us pasta: request_meal; NO_ALLERGIES of table; WANTS pasta
    thanks Bo, allergic to nuts here: inform; ALLERGIC nut
    no allergies. what are we having for dinner?: request_meal; when dinner; NO_ALLERGIES; WANTS dinner
    no allergies. dinner for us both?: request_meal; when dinner; NO_ALLERGIES; WANTS dinner

- name: Settings
  context: room
  cases:
    yes you can share my allergies: inform; shares
    no, keep my allergies private: inform; shares False
    yes share Bo's allergies, I'm the one cooking: state_condition
    maybe share my allergies: off_topic
    I've moved out, take me off this group: leave_group; me out lasting
    I'm leaving the group: leave_group
    remove Cy from the group: inform; leaving Cy
    call me Annie: inform; name Annie
    make Bo the organiser: inform; organiser Bo
    Bo is also Leo's carer: inform; caring carer Bo of Leo
    I look after Leo too: inform; caring of Leo
    I'll cook on tuesday: inform; cooking when Tue2
    Bo is cooking tonight: inform; cooking name Bo when Mon1 dinner
    I can't cook on friday: inform; cooking when Fri5 cooks False
    use least misery from now on: inform; strategy least_misery
    pick so that nobody is really unhappy: inform; strategy least_misery
    make sure nobody hates it: inform; strategy least_misery
    go with the majority: inform; strategy average
    just go by the average of what we like: inform; strategy average
    switch to average without misery: inform; strategy average_without_misery
    can we do most pleasure instead: inform; strategy most_pleasure
    lets use a borda count: inform; strategy borda
    split us into subgroups by taste: inform; strategy subgroups
    everyone's vote should count the same: inform; weighting uniform
    weight by role, the cook counts more: inform; weighting role
    count the organiser double: inform; weighting role
    give more weight to whoever is most active: inform; weighting activity
    use the family log weighting: inform; weighting family_log
    merge our tastes into one profile instead of combining predictions: inform; strategy merged

- name: Several at once
  context: deciding
  cases:
    no allergies, +1 for the curry but I'm out Friday: negotiate; backs curri; me out when Fri5; NO_ALLERGIES
    I'm with Bo, allergic to nuts though: negotiate; follows leader Bo; ALLERGIC nut
    veto the tacos, I'm allergic to fish: negotiate; vetoes taco; ALLERGIC fish
    2 please, I'm vegan: negotiate; backs 2; FOLLOWS vegan
    not 2 because of my diabetes: state_condition; objects 2; has diabetes of me

- name: Portions in private
  context: private
  cases:
    what's my portion for the flat's dinner: ask_portion; when dinner
    how much should I have of the family plan: ask_portion
    what's the group having tonight: ask_portion; when Mon1 dinner
    what's my portion of the group dinner tonight?: ask_portion; when Mon1 dinner
    a dinner for the family: request_meal; WANTS dinner; ASKS

- name: Talk that only sounds like an act
  context: deciding
  cases:
    Eggs bring me out in hives, I'm allergic: inform; MAYBE_ALLERGIC egg; ALLERGIC egg
    no allergies 👌: inform; NO_ALLERGIES
    If I eat peanuts my lips swell and I struggle to breathe, so please keep them out: ask_may_eat; ALLERGIC peanut
    My son Noah can't have sesame, he's allergic. None for me.: inform; MAYBE_ALLERGIC sesame of son Noah; ALLERGIC sesame of son Noah
    no allergies, throw some dinners at me: request_meal; when dinner; NO_ALLERGIES; WANTS dinner; ASKS
    no allergies, feed me: request_meal; NO_ALLERGIES
    no allergies, three dinners please: request_meal; when dinner; NO_ALLERGIES; WANTS dinner
    Dinner ideas, if you would.: request_meal; when dinner; WANTS dinner
    Which is quicker, the first or the second?: compare
    5/5: rate_meal; verdict
    for 3 people: scale_recipe
    how much protein should I eat?: show_targets
    vegan, allergic to sesame: request_meal; WANTS vegan; ALLERGIC sesame
    I'm making brownies but no eggs in the house, ideas?: request_meal; WANTS brownie; AVOIDS egg
    I'll be 10 mins late: off_topic
    who left the oven on: off_topic
    tofu is gross: inform; DISLIKES tofu
    let me see the third: show_recipe
    not those, others: more_meals
    chicken: request_meal; WANTS chicken

- name: People
  context: deciding
  cases:
    I'm away thursday and friday: inform; me out when Thu4 Fri5
    I've a gig on Friday so count me out: inform; me out when Fri5
    Ben is away at camp this week, dinner for me and Bo: request_meal; Ben out when Mon1 Tue2 Wed3 Thu4 Fri5 Sat6 Sun7; when dinner; WANTS dinner
    my kids are Tom and Mia. Tom is allergic to egg: inform; ALLERGIC egg of child Tom
    does Bo have any health problems: show_profile
    what did Bo tell you?: show_profile
    yeah go on: negotiate; backs
    go on then: negotiate; concedes
    nobody is home tonight: inform; table out when Mon1 dinner
    we are all away this week: inform; table out when Mon1 Tue2 Wed3 Thu4 Fri5 Sat6 Sun7
    none for me tonight: inform; me out when Mon1 dinner
    none for me either: off_topic
    Bo's potassium is 6.6 mmol/L, +1 for 2: state_condition; backs 2; result of Bo

- name: Asked whether to share
  context: asked to share
  cases:
    'yes': affirm
    sounds good: negotiate; backs
    👍: negotiate; backs
    sure, share them: inform; shares
    no, keep them private: inform; shares False
    share them? maybe: unsure

- name: Asked whether to remove
  context: asked to remove
  cases:
    'yes': affirm
    sounds good: negotiate; backs
    no way: deny
    '2': negotiate; backs 2

- name: After an allergy
  context: after an allergy
  cases:
    me too: inform; ALLERGIC egg
    same here: inform; ALLERGIC egg
    scratch that: undo
    '+1': negotiate; backs

- name: In words that no phrase has
  context: deciding
  cases:
    I'd be chuffed with the second one: negotiate; backs 2
    put me on team taco: negotiate; backs taco
    I'm not mad about the curry: negotiate; objects curri
    eh not the biggest fan of 2: negotiate; objects 2
    I'll allow the curry: negotiate; concedes curri
    honestly couldn't care less: negotiate; easy
    where did we land: show_decision
    are we being fair to Cy: ask_fairness
    ha, classic Cy: off_topic

- name: Bargains
  context: deciding
  cases:
    i'd do 2 but only if we have pizza friday: negotiate; concedes 2 later pizza later_when Fri5
    I'll have the curry but you owe me a pizza: negotiate; concedes curri later pizza
    happy with the dal provided we get burgers next time: negotiate; concedes dal later burger
    only if Bo cooks: negotiate; concedes terms Bo cooks
    tacos? hard pass: negotiate; vetoes taco
    2 or 3, not 1: negotiate; backs 2; backs 3; objects 1
    switch me to 3: negotiate; retracts taking_back vote; backs 3
    should we lock it in?: show_decision
    don't lock it in yet: off_topic
    close it: negotiate; closes

- name: Doubt leaves everyone counted
  context: room
  cases:
    I think Cy is out: off_topic
    if Cy is out can we have fish: request_meal; WANTS fish
    I was out yesterday: off_topic
    I'm out at the shops, back by 6: inform; me in
    did you know Bo is out of work: inform
    I'll be away next month: off_topic
    I'll be out until 6: off_topic
    Cy out?: off_topic
    Cy's out cold on the sofa lol: off_topic
    I'm leaving at 6: off_topic
    what happens if I share my allergies?: off_topic

- name: The right person
  context: room
  cases:
    Cy won't be joining us: inform; Cy out
    Bo texted, he can't make it: inform; Bo out
    Bo, Cy and I are out on Saturday: inform; Bo out when Sat6; Cy out when Sat6; me out when Sat6
    everyone except Cy tonight: inform; Cy out when Mon1 dinner
    the kids are at their dad's this weekend: inform; children out when Sat6 Sun7
    I'm in tonight but out tomorrow: inform; me in when Mon1 dinner; me out when Tue2
    Will's allergic to shellfish: inform; ALLERGIC shellfish of Will
    mays allergic to fish: inform; ALLERGIC fish of May
    olive can't have eggs: inform; MAYBE_ALLERGIC egg of Olive
    Hey Bo, I'm allergic to kiwi: inform; ALLERGIC kiwi
    tell Cy I'm allergic to celery: inform; ALLERGIC celery
    I'm allergic to nuts and so is bo: inform; ALLERGIC nut; ALLERGIC nut of Bo
    one of us has a sesame allergy: inform; ALLERGIC sesame of table
    6 of us on Tuesday and one is coeliac: state_condition; when Tue2; heads 6; ALLERGIC gluten of table; has coeliac disease of table
    there's a coeliac in the house: inform; ALLERGIC gluten of table; has coeliac disease of table
    our flat is nut free: inform; NEVER nut of table

- name: A member who goes by Dad
  context: a parent is a member
  cases:
    dad looks after Leo too: inform; caring carer Dad of Leo
    Dad is out tonight: inform; Dad out when Mon1 dinner
    my dad is allergic to fish: inform; ALLERGIC fish of father

- name: Guests, rules of the house and cooks
  context: room
  cases:
    my mum joins us on thursday, she's allergic to fish: inform; mother in when Thu4; ALLERGIC fish of mother
    Bo and I swap wednesday and thursday cooking: "inform; trade names=('Bo', None) days=(datetime.date(2027, 3, 3), datetime.date(2027, 3, 4))"
    ill be home after all: inform; me in
    actually ill be home after all: inform; me in
    Bo is out of milk lol: off_topic
    team lunch friday, 6 ppl, one is halal one is coeliac: request_meal; when Fri5 lunch; WANTS lunch; FOLLOWS halal of table; ALLERGIC gluten of table; has coeliac disease of table
    dinner party saturday for 8, two vegetarians and one allergic to shellfish: request_meal; when Sat6; WANTS fancy; FOLLOWS vegetarian of table; ALLERGIC shellfish of table; ASKS
    one of us is coeliac: inform; ALLERGIC gluten of table; has coeliac disease of table
    my gf is coming tonight, shes allergic to sesame: inform; partner in when Mon1 dinner; ALLERGIC sesame of partner
    my son Leo is allergic to egg and Mia won't touch mushrooms: inform; ALLERGIC egg of son Leo; DISLIKES mushroom of Mia
    no onions for me: inform; DISLIKES onion
    ok remove the no nuts rule: inform; FORGETS nut
    I can't make it friday: inform; me out when Fri5
    Bo cooks monday and wednesday, I do the rest: inform; cooking name Bo when Mon1 Wed3
    I'll do tues and thurs: inform; cooking when Tue2 Thu4
    me, Bo and the kids: inform; me in; Bo in; children in
    everyone is in tomorrow except Bo: inform; Bo out when Tue2
    Dan and Eve are coming too: inform; Dan in; Eve in
    everyone is out tonight: inform; table out when Mon1 dinner
    we're all out: inform; table out
    We're having the Smiths over Saturday. Jo is pescatarian: inform; Jo in when Sat6; FOLLOWS pescatarian of Jo
    Leo is my son too: inform; caring of Leo
    let's go with shakshuka: negotiate; closes shakshuka
    average but drop anything someone hates: inform; strategy average_without_misery
    go with whatever makes someone happiest: inform; strategy most_pleasure
    whoever cooks should get more say: inform; weighting role
    I'm leaving now, home in 20 min: off_topic
    is Bo allergic to anything?: roll_call
    what does the cook need to know?: roll_call
    eating out friday: inform; me out when Fri5

- name: Going on from an allergy
  context: after an allergy
  cases:
    same but for eggs: inform; ALLERGIC egg
    same but for milk: inform; ALLERGIC milk
    sorry i meant Cy is: inform; ALLERGIC egg of Cy
    no I'm not: inform; NOT_ALLERGIC egg

- name: Short and loose talk
  context: deciding
  cases:
    i dont want to follow bo anymore: negotiate; retracts taking_back following
    hey you promised salad!: show_decision
    this plan isnt fair on me: ask_fairness
    meat on the side then: negotiate; backs meat aside
    it's not final: deny
    why not!: negotiate; backs
    why not?: negotiate; backs
    wouldnt say no: negotiate; backs
    pizza again?? 🤮: negotiate; objects pizza
    ramen > pizza: request_meal; WANTS ramen
    i can live without the naan: negotiate; retracts naan taking_back condition
    3 > 1 > 2: negotiate; backs 3
    2 looks expensive: critique; objects 2; CRITIQUE
    id rather die: negotiate; vetoes
    sgtm: negotiate; backs
    yay: negotiate; backs
    Leo says no: negotiate; objects
    Bo says no: unsure
    yes to both: negotiate; backs all
    settle it: negotiate; closes
    bo isnt replying can we just decide: negotiate; closes
    go with it: negotiate; backs
    whos winning: show_decision
    so?: show_decision
    who is blocking it?: show_decision
    ok you two decide, im driving: negotiate; easy
    i gave in yesterday so its my turn: ask_fairness
    nvm: negotiate; retracts
    who hasn't answered?: show_decision
    recipe pls: show_recipe
    just pick: negotiate; closes
    how much sodium is in 1?: ask_nutrition
    forget my condition: negotiate; retracts taking_back condition

- name: A long run of names is read at once
  context: room
  cases:
    Bo Cy Bo Cy Bo Cy Bo Cy Bo Cy Bo Cy Bo Cy Bo Cy Bo Cy Bo Cy Bo Cy Bo Cy Bo Cy Bo Cy Bo Cy Bo Cy Bo Cy Bo Cy Bo Cy are out: inform; Cy out

- name: A question about someone tells nothing
  context: room
  cases:
    Is anyone allergic to nuts?: show_profile
    who's allergic to shrimp: show_profile
    does Bo have diabetes: show_profile
    which of us is vegan?: show_profile
    is Bo allergic to milk: show_profile
    Does Bo have a nut allergy?: show_profile
    Bo are you vegetarian?: show_profile
    anyone here vegan: show_profile
    any vegans here?: show_profile
    do any of you hate mushrooms: show_profile
    does Cy like fish?: show_profile
    Bo is allergic to nuts, right?: inform; MAYBE_ALLERGIC nut of Bo
    am I down as allergic to egg?: show_profile
    is Cy on warfarin: show_profile
    who can't eat gluten: show_profile
    is Bo's cholesterol 240?: show_profile

- name: What is told in a question is kept
  context: room
  cases:
    did you know I'm allergic to nuts?: inform; ALLERGIC nut
    can you note that Bo is vegan?: inform; FOLLOWS vegan of Bo
    what can we eat? I'm coeliac: request_meal; ALLERGIC gluten; has coeliac disease of me
    is anyone else allergic to nuts? I am: roll_call; ALLERGIC nut
    is anyone else allergic to nuts like me?: roll_call; ALLERGIC nut
    is there anything for Bo who is allergic to nuts?: inform; ALLERGIC nut of Bo
    does anyone mind that I'm vegan?: inform; FOLLOWS vegan

- name: Someone who has not written yet
  context: room
  cases:
    Ben and I are both allergic to peanuts: inform; ALLERGIC peanut of Ben; ALLERGIC peanut
    me and Ben are vegetarian: inform; FOLLOWS vegetarian; FOLLOWS vegetarian of Ben
    Ben and I are both vegetarian: inform; FOLLOWS vegetarian of Ben; FOLLOWS vegetarian
    I'm allergic to egg and so is Ben: inform; ALLERGIC egg; ALLERGIC egg of Ben
    ben and i are allergic to peanuts: inform; ALLERGIC peanut of Ben; ALLERGIC peanut
    Ben and Dan are allergic to peanuts: inform; ALLERGIC peanut of Ben; ALLERGIC peanut of Dan
    guys dont forget priya's veggie and shes coming tmrw: inform; Priya Nair in when Tue2; FOLLOWS vegetarian of Priya Nair
    guys dont forget nina's veggie and shes coming tmrw: inform; Nina in when Tue2; FOLLOWS vegetarian of Nina

- name: Returns to the table, and newcomers
  context: room
  cases:
    Leo came home early: inform; Leo in
    Leo's back from the sleepover: inform; Leo in
    Leo's sleepover got cancelled: inform; Leo in
    Leo is eating here after all: inform; Leo in
    Leo just got home: inform; Leo in
    Leo turned up: inform; Leo in
    Eve and Dan live here too: inform; Eve in lasting; Dan in lasting
    Dan has moved in: inform; Dan in lasting
    I live with Dan and Eve: inform; Dan in lasting; Eve in lasting
    bringing my gf tonight shes gluten free: inform; partner in when Mon1 dinner; FOLLOWS gluten-free of partner
    Dan cancelled: inform; Dan out
    Bo is Leo's dad, he looks after her too: inform; caring carer Bo of Leo
    I'm out tonight but leave me some leftovers: inform; me in when Mon1 dinner
    I'm with Bo, got a shellfish allergy: negotiate; follows leader Bo; ALLERGIC shellfish

- name: Weightings, rules, rotas and asides
  context: room
  cases:
    parents should count more than children: inform; weighting role
    give the kids more say: inform; weighting role
    weight people by how active they are: inform; weighting activity
    I take back the nut free rule: inform; FORGETS nut
    forget the mushrooms: inform; FORGETS mushroom
    nobody is home tonight: inform; table out when Mon1 dinner
    we are all away this week: inform; table out when Mon1 Tue2 Wed3 Thu4 Fri5 Sat6 Sun7
    what was I promised?: ask_fairness
    put Bo on Tuesday: inform; cooking name Bo when Tue2
    plan next week's dinners, Bo cooks weekends and I do weekdays: request_plan; cooking name Bo when Sats Suns, when Mons Tues Weds Thus Fris
    who took my oat milk: off_topic
    take sesame off Bo's list, she's fine with it: inform; NOT_ALLERGIC sesame of Bo
    forget all allergies: inform; FORGET
    this is Bo, I'm not allergic to egg: inform; NOT_ALLERGIC egg of Bo
    who has allergies?: roll_call
    who hasn't answered?: roll_call

- name: More questions about people
  context: room
  cases:
    is anyone vegan, or allergic to nuts?: show_profile
    quick question, who has a peanut allergy: show_profile
    do you know if Bo is allergic to sesame?: show_profile
    is Dan allergic to nuts?: show_profile
    is dan allergic to nuts?: show_profile
    are there any vegetarians here?: show_profile
    is Bo lactose intolerant: show_profile
    is anyone gluten free?: show_profile
    is Bo pregnant?: show_profile
    anyone with a nut allergy?: show_profile

- name: What only looks like such a question
  context: room
  cases:
    Leo, who is allergic to nuts, is coming tonight: inform; ALLERGIC nut of Leo
    can you cook for my son, who is allergic to egg?: request_meal; ALLERGIC egg of son
    is Bo vegan? I'm allergic to nuts: show_profile; ALLERGIC nut
    Is Leo coming? He's allergic to nuts: roll_call; ALLERGIC nut of Leo
    is Leo vegan? he's allergic to nuts: show_profile; ALLERGIC nut of Leo
    is anyone allergic to nuts? I'm making satay: request_meal; WANTS satay
    anyone allergic to anything?: roll_call
    does anyone have allergies?: roll_call
    does anyone have any food allergies?: roll_call
    is my nut allergy noted?: inform; ALLERGIC nut
    any vegan ideas?: request_meal; WANTS vegan
    are there any vegan options?: request_meal; WANTS vegan

- name: Whose it is
  context: room
  cases:
    Dan, Eve and I are allergic to sesame: inform; ALLERGIC sesame of Dan; ALLERGIC sesame of Eve; ALLERGIC sesame
    Thanks Bo, have a peanut allergy btw: inform; ALLERGIC peanut
    Leo isn't going to the sleepover: inform; Leo in
    never mind the no peanuts rule: inform; FORGETS peanut
    the adults should have more say: inform; weighting role

- name: An allergy that follows on
  context: allergies are being told
  cases:
    mine is fish: inform; ALLERGIC fish
    mine's peanuts and egg: inform; ALLERGIC peanut, egg
    just kiwi and walnuts: inform; ALLERGIC kiwi, walnut
    only shellfish for me: inform; ALLERGIC shellfish
    just got home: off_topic
    mine is fish, what's for dinner?: request_meal; when dinner; ALLERGIC fish; WANTS dinner

- name: None either
  context: after no allergies
  cases:
    me neither: inform; NO_ALLERGIES
    none for me: inform; NO_ALLERGIES
    same here: inform; NO_ALLERGIES
    just kiwi: inform; ALLERGIC kiwi

- name: Answers to a member's question
  context: asked who is allergic
  cases:
    I am: inform; ALLERGIC egg
    me: inform; ALLERGIC egg
    'yes': inform; ALLERGIC egg
    yes, Leo is: inform; ALLERGIC egg of Leo
    me!: inform; ALLERGIC egg

- name: The same again
  context: after following
  cases:
    same: negotiate; follows leader Bo

- name: Giving up what was bargained for
  context: after a deal
  cases:
    never mind about the salad: negotiate; releases
    forget the mushrooms: negotiate; retracts taking_back condition
    scrap the mushrooms: negotiate; retracts taking_back condition
    never mind the tacos: negotiate; retracts taco

- name: Neither can I
  context: after an allergy
  cases:
    me neither: inform; ALLERGIC egg

- name: Complaints, withdrawals, sides and later choices
  context: deciding
  cases:
    I'm with Bo, got a shellfish allergy: negotiate; follows leader Bo; ALLERGIC shellfish
    what are we having?: show_decision
    so what are we eating tonight: show_decision
    tacos again?? we had them yesterday: negotiate; objects taco reason we had them yesterday
    ugh, pasta again: negotiate; objects pasta
    not curry again: negotiate; objects curri
    pizza again?: request_meal; WANTS pizza
    argh: off_topic
    never mind the tacos: negotiate; retracts taco
    I take back the pizza: negotiate; retracts pizza
    forget the mushrooms: inform; FORGETS mushroom
    could we do the meat on the side?: negotiate; backs meat aside
    steak on the side works for me: negotiate; backs steak aside
    how about pasta with salad on the side: request_meal; WANTS pasta; WANTS salad; WANTS side
    fine as long as I get to choose tomorrow: negotiate; concedes later later_when Tue2
    ok if I pick next time: negotiate; concedes later
    just pick one, im starving: request_meal; closes
    just decide for us: negotiate; closes
    repeat what Bo said: show_decision
    recipe for tarka dal: show_recipe; MENTIONS tarka dal
    enough. something with veg in it: request_meal; WANTS vegetable

- name: A portion of a named meal
  context: private
  cases:
    how much of tomorrow's dinner should I have: ask_portion; when Tue2 dinner
    how much do I get tonight?: ask_portion; when Mon1 dinner
    how much should I eat today?: show_targets

- name: Lists of people
  context: room
  cases:
    Bo, Cy, Dan and I are all vegetarian: inform; FOLLOWS vegetarian of Bo; FOLLOWS vegetarian of Cy; FOLLOWS vegetarian of Dan; FOLLOWS vegetarian
    sorry, Bo and I are allergic to egg: inform; ALLERGIC egg of Bo; ALLERGIC egg

- name: A question that is roundabout, or answered at once
  context: room
  cases:
    is it true that Bo is allergic to nuts?: show_profile
    is it Bo who's allergic to nuts?: show_profile
    did Bo say he was allergic to nuts?: show_profile
    is Bo's diet vegan?: show_profile
    Cy are you still off gluten?: show_profile
    which one of you has the nut allergy: show_profile
    is anyone allergic to nuts? my son is: show_profile; ALLERGIC nut of son
    is anyone allergic to nuts cos my son is: show_profile; ALLERGIC nut of son
    I have a friend coming. who is allergic to nuts: inform; friend in; ALLERGIC nut of friend

- name: A question about the candidates is not about people
  context: deciding
  cases:
    which is vegan?: ask_ingredients; MENTIONS vegan
    which one is gluten free?: ask_ingredients; MENTIONS gluten-free
    does everyone like 2?: show_decision
