# Whom a statement is about. The notation is described in grammar.yml.

self: [i, im, ive, id, me, myself, we, were, weve, us, ourselves, personally, mine]
my: [my, our]
pronoun: [he, she, hes, shes, him, her, his, they, their, hed, herself, himself]
who: [who, whos, whose, named, called, name is]

# These count at the table unless said to be away.
household:
  son: [son, stepson, boy, lad]
  daughter: [daughter, stepdaughter, girl]
  child: [child, kid, kiddo, little one, toddler, baby, teenager, teen, youngest, eldest, oldest, twin, year old, yo old, month old, infant]
  wife: [wife, missus, wifey]
  husband: [husband, hubby]
  partner: [partner, spouse, girlfriend, boyfriend, fiance, fiancee, other half, bf]
  mother: [mother, mum, mom, mummy, mommy, mam, amma]
  father: [father, dad, daddy, papa]
  parent: [parent]
  grandmother: [grandmother, grandma, granny, gran, nana, nani, dadi]
  grandfather: [grandfather, grandpa, grandad, granddad]
  grandchild: [grandchild, grandson, granddaughter, grandkid, grandchildren]
  brother: [brother]
  sister: [sister]
  housemate: [housemate, flatmate, roommate, roomie, lodger]
  family: [family member, someone in the house, someone in my family, one of us, someone at home]
# These count on the day they are mentioned.
guest:
  friend: [friend, pal, buddy, bestie, my mate, my date]
  colleague: [colleague, coworker, co worker, boss, client]
  guest: [guest, visitor, someone, somebody]
  neighbour: [neighbour, neighbor]
  in-law: ["[mother|father|sister|brother|son|daughter] in law"]
  cousin: [cousin]
  aunt: [aunt, auntie, aunty]
  uncle: [uncle]
  niece: [niece]
  nephew: [nephew]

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
