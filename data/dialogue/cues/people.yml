# Whom a statement is about. The notation is described in grammar.yml.

self: [i, im, ive, id, me, myself, we, were, weve, us, ourselves, personally, mine]
my: [my, our]
pronoun: [he, she, hes, shes, him, her, his, they, their, hed, herself, himself]
who: [who, whos, whose, named, called, name is]

# These count at the table unless said to be away.
household:
  son: [son, stepson, step son, boy, lad]
  daughter: [daughter, stepdaughter, step daughter, girl, lass]
  child: [child, kid, kiddo, kiddie, little one, bairn, wee one, stepchild, stepkid, toddler, baby, teenager, teen, twin, year old, yo old, month old, infant]
  eldest: [eldest, oldest]
  youngest: [youngest]
  wife: [wife, missus, wifey, her indoors]
  husband: [husband, hubby]
  partner: [partner, spouse, girlfriend, boyfriend, fiance, fiancee, other half, better half, significant other, bf, my fella]
  mother: [mother, mum, mom, mummy, mommy, mam, mammy, mama, momma, amma, my ma]
  father: [father, dad, daddy, papa, my da]
  stepmother: ["(stepmum|stepmom|stepmother)", "step (mum|mom|mother)"]
  stepfather: ["(stepdad|stepfather)", "step (dad|father)"]
  old man: [my old man]
  parent: [parent]
  grandparent: [grandparent]
  grandmother: [grandmother, grandma, granny, gran, nan, nana, nanna, nain, grandmum, gramma, nonna, abuela, oma, nani, dadi]
  grandfather: [grandfather, grandpa, grandad, granddad, gramps, grampa, nonno, abuelo, opa]
  grandchild: [grandchild, grandson, granddaughter, grandkid, grandchildren]
  brother: [brother]
  sister: [sister]
  housemate: [housemate, flatmate, roommate, roomie, lodger]
  client:
    - (my client|service user)
    - (lady|woman|man|gentleman|gent|chap|bloke|guy|person) [that|who] (i|we) (look after|care for|support)
    - (look after|looking after|care for|caring for|carer for|carer to) (a|an|this) [elderly|old|older|disabled|young] (lady|woman|man|gentleman|gent|chap|person)
  resident: [resident]
  family: [family member, someone in the house, someone in my family, one of us, someone at home]
# These count on the day they are mentioned.
guest:
  friend: [friend, pal, buddy, bestie, my mate, my date]
  colleague: [colleague, coworker, co worker, boss]
  client: [client]
  guest: [guest, visitor, someone, somebody]
  neighbour: [neighbour, neighbor]
  in-law: [in law]
  mother-in-law: ["(mother|mum|mom) in law", my mil]
  father-in-law: ["(father|dad) in law", my fil]
  sister-in-law: [sister in law]
  brother-in-law: [brother in law]
  son-in-law: [son in law]
  daughter-in-law: [daughter in law]
  cousin: [cousin]
  aunt: [aunt, auntie, aunty]
  uncle: [uncle]
  niece: [niece]
  nephew: [nephew]
  godchild: [godchild, godson, goddaughter]

away:
  - (is|are|be|hes|shes|theyre|s) (away|out|elsewhere|absent|travelling|traveling|abroad|on holiday|on vacation|working late|at camp|at school|at work)
  - (away tonight|away today|eating out|eating elsewhere|out of town|out of station|at a sleepover|cant make it|cant come|dont count|do not count|skipping dinner|skipping lunch)
  - (not|isnt|arent|wont be|wont|will not be|will not|doesnt|does not|never) (here|home|around|coming|joining|dining|eating with|eat with|eating here|eating tonight|eating today|having any)
  - (is|are|hes|shes|theyre) [staying|sleeping|eating|over] at
together: ["(lives|living|live) with (me|us)", moved in, moved back]
apart: ["(doesnt|does not|dont|do not|not|no longer) (live|living) (with|here)", lives abroad, lives in, lives far, moved out, lives elsewhere]
present:
  - (is|are|hes|shes|theyre|be) (back|home|here)
  - (joining|coming|coming over|visiting|staying|eating with|dining with|eating after all|eating too|cooking for|count in)
alone: [just me, only me, just for me, only for me, just myself, just for myself, eating alone, on my own, by myself, home alone, solo, live alone, live on my own, live by myself, "(cook|cooking) [only|just] for myself"]
