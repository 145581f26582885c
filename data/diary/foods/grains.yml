# Bread, cereals, rice and pasta. Model-written.
bread:
  bread: {is: "18069", usual: true}
  white bread: {is: "18069", item: bread}
  wholemeal bread: {is: "18075", item: bread, also: [brown bread]}
  wheat bread: {is: "18064", item: bread}
  toast: {is: "18070", usual: true, also: [toasted bread], holds: [bread], g: {slice: 31, piece: 31, serving: 31}}
  white toast: {is: "18070", item: toast, holds: [bread], g: {slice: 31, piece: 31, serving: 31}}
  wholemeal toast: {is: "18076", item: toast, also: [brown toast, wheat toast], holds: [bread], g: {slice: 31, piece: 31, serving: 31}}
  sourdough: {is: "Bread, sour dough", item: bread, also: [sourdough bread], holds: [bread], g: {slice: 50, piece: 50, serving: 50}}
  rye bread: {is: "18060", item: bread, also: [rye]}
  pumpernickel: {is: "18044", item: bread, also: [pumpernickel bread], holds: [rye], g: {slice: 28, piece: 28, serving: 28}}
  baguette: {is: "Bread, French or Vienna", item: bread, also: [french bread, french stick], g: {piece: 125, whole: 250, serving: 65, slice: 32}}
  garlic bread: {is: "Garlic bread, NFS", holds: [bread, butter], g: {slice: 38, piece: 38, serving: 76}}
  focaccia: {is: "Focaccia, Italian, plain", item: bread, g: {slice: 57, piece: 57, serving: 57}}
  soldiers: {is: "18070", item: toast, holds: [bread], g: {slice: 16, piece: 8, serving: 31}}
roll:
  bread roll: {is: "Roll, white, soft", item: bread, also: [roll, dinner roll, bap, pav], holds: [bread], g: {piece: 45}}
  burger bun: {is: "Roll, white, hamburger bun", item: bread, also: [bun, hamburger bun, hot dog bun], holds: [bread]}
  bagel: {is: "18001", g: {piece: 100}}
  english muffin: {is: "18258", g: {piece: 57}}
  crumpet: {is: "18258", g: {piece: 45}}
  tortilla: {is: "Tortilla, flour", usual: true, also: [flour tortilla, tortilla wrap], holds: [wheat], g: {piece: 48}}
  corn tortilla: {is: "Tortilla, corn", item: tortilla, g: {piece: 26}}
  pitta: {is: "Bread, pita", also: [pitta bread, flatbread], g: {piece: 60}}
  roti: {is: "Bread, chappatti or roti", also: [chapati, chapatti, chappati, phulka], holds: [wheat], g: {piece: 40}}
  naan: {is: "Bread, naan", also: [naan bread, kulcha], g: {piece: 110}}
  paratha: {is: "Bread, paratha", also: [parantha, parotta], holds: [wheat], g: {piece: 80}}
  puri: {is: "Bread, puri", also: [poori, bhatura], holds: [wheat], g: {piece: 30}}
  idli: {is: Idli, also: [idly], g: {piece: 40, serving: 120}}
  dosa: {is: "Dosa, plain", also: [uttapam, appam, pesarattu, chilla, cheela], g: {piece: 90}}
  masala dosa: {is: "Dosa, with filling", item: dosa, g: {piece: 200}}
  yorkshire pudding: {is: Popover, also: [popover], g: {piece: 30}}
  thepla: {is: "Bread, paratha", usual: true, holds: [wheat], g: {piece: 40}}
  dhokla: {is: Idli, usual: true, also: [khaman], holds: [chickpea], g: {piece: 30, serving: 120}}
bun:
  croissant: {is: "18239", holds: [wheat, butter], g: {piece: 60}}
  pain au chocolat: {is: "Croissant, chocolate", item: pastry, also: [chocolate croissant], holds: [wheat, butter, egg], g: {piece: 70}}
  pastry: {is: "Danish pastry, plain or spice", usual: true, also: [danish, danish pastry], holds: [wheat, butter], g: {piece: 85}}
  cinnamon roll: {is: "Roll, sweet, cinnamon bun, frosted", item: pastry, also: [cinnamon bun, cinnamon swirl, iced bun], holds: [wheat], g: {piece: 85}}
  hot cross bun: {is: "Bread, raisin", also: [teacake], holds: [wheat], g: {piece: 70}}
  doughnut: {is: "Doughnut, NFS", also: [glazed doughnut], holds: [wheat, milk]}
  jam doughnut: {is: "Doughnut, jelly", item: doughnut, holds: [wheat, milk], g: {piece: 80}}
  muffin: {is: "Muffin, NFS", holds: [wheat, egg, milk], g: {piece: 110}}
  blueberry muffin: {is: "18274", item: muffin, holds: [wheat, egg, milk], g: {piece: 110}}
  scone: {is: Scone, holds: [wheat, butter], g: {piece: 70}}
  buttermilk biscuit: {is: "Biscuit, NFS", holds: [wheat], g: {piece: 55}}
  cornbread: {is: "Cornbread, made from home recipe", also: [corn bread]}
  banana bread: {is: "18019", item: cake, also: [banana loaf], holds: [egg], g: {slice: 60, piece: 60}}
  toaster pastry: {is: Breakfast tart, also: [pop tart, poptart], holds: [wheat], g: {piece: 52}}
  churro: {is: Churros, holds: [wheat], g: {piece: 30}}
pancake:
  pancake: {is: "Pancakes, plain", also: [hotcake], holds: [wheat, egg, milk]}
  crepe: {is: "Crepe, plain", item: pancake, holds: [wheat, egg, milk], g: {piece: 65}}
  waffle: {is: "Waffle, plain", holds: [wheat, egg, milk], g: {piece: 50, serving: 75}}
  french toast: {is: "French toast, plain", also: [eggy bread], g: {piece: 65, serving: 130}}
cereal:
  cereal: {is: "Cereal, ready-to-eat, NFS", usual: true, also: [breakfast cereal]}
  cornflakes: {is: "Cereal, corn flakes, plain", item: cereal, holds: [barley], g: {cup: 28, bowl: 35, serving: 35}}
  cheerios: {is: "08013", item: cereal, holds: [oat], g: {bowl: 35, serving: 35}}
  frosted flakes: {is: "Cereal, corn flakes, flavored", item: cereal, also: [frosties]}
  crunchy nut: {is: "Cereal, corn flakes, flavored", item: cereal, also: [crunchy nut cornflakes], holds: [peanut, barley]}
  bran flakes: {is: "Cereal, bran flakes, plain", item: cereal, holds: [wheat]}
  rice krispies: {is: "Cereal, rice crispy, plain", item: cereal, g: {cup: 28, bowl: 35}}
  coco pops: {is: "Cereal, chocolate crispy", item: cereal}
  special k: {is: "Cereal, K's, plain", item: cereal, holds: [wheat]}
  weetabix: {is: "Cereal, shredded wheat, plain", item: cereal, also: [shredded wheat, weet bix, shreddies], holds: [wheat], g: {piece: 19, cup: 50}}
  granola: {is: "Cereal, granola", g: {cup: 112, serving: 50, bowl: 65, extra: 30, handful: 30}}
  muesli: {is: "Cereals ready-to-eat, ALPEN", g: {cup: 85, serving: 50, bowl: 60, extra: 30}}
  oats: {is: "08120", item: porridge, also: [rolled oats, porridge oats, dry oats, overnight oats, raw oats], g: {cup: 81, serving: 45, bowl: 50}}
porridge:
  porridge: {is: "Oatmeal, NFS", also: [oatmeal, instant oatmeal, cooked oats, daliya], holds: [oat]}
  grits: {is: "Grits, NFS", also: [polenta]}
  upma: {is: Upma, g: {serving: 200, plate: 250}}
  congee: {is: Congee, also: [gruel, rice gruel, rice porridge, okayu]}
grain:
  rice: {is: "20045", usual: true, also: [chawal]}
  white rice: {is: "20045", item: rice, also: [basmati, basmati rice, jasmine rice, jeera rice]}
  brown rice: {is: "20037", item: rice}
  wild rice: {is: "20089", item: rice}
  sticky rice: {is: "Rice, white, cooked, glutinous", item: rice}
  pilau rice: {is: Rice pilaf, item: rice, also: [pilaf, pulao, pilau]}
  pasta: {is: "20121", also: [spaghetti, penne, fusilli, macaroni, linguine, tagliatelle, fettuccine, rigatoni], g: {cup: 140, serving: 200, bowl: 250, plate: 300}}
  wholemeal pasta: {is: "20125", item: pasta, also: [wholemeal spaghetti], g: {cup: 140, serving: 200, bowl: 250, plate: 300}}
  noodles: {is: "20110", also: [egg noodles, udon], holds: [wheat], g: {serving: 200, bowl: 250}}
  rice noodles: {is: "Rice noodles, cooked", item: noodles}
  couscous: {is: "20029"}
  quinoa: {is: "20137"}
  bulgur: {is: "20013", also: [bulgur wheat]}
  cornmeal: {is: "20020", g: {cup: 122, serving: 40}}
  barley: {is: "20006", also: [pearl barley]}
  millet: {is: "20032"}
  buckwheat: {is: "20010", also: [kasha]}
  spelt: {is: "20141", also: [farro]}
  amaranth: {is: "20002"}
  instant rice: {is: "20049", item: rice}
  fresh pasta: {is: "20094", item: pasta, g: {serving: 200, bowl: 250, plate: 300}}
  stuffing: {is: Bread stuffing, g: {cup: 200, serving: 90}}
cracker:
  cracker: {is: "Crackers, NFS", holds: [wheat], g: {piece: 6}}
  saltine: {is: "Crackers, saltine", item: cracker, holds: [wheat], g: {piece: 3}}
  crispbread: {is: "Crackers, crispbread", item: cracker, also: [ryvita], holds: [rye], g: {piece: 10, slice: 10}}
  oatcake: {is: "Crackers, oatmeal", item: cracker, g: {piece: 11}}
  rice cake: {is: Rice cake, g: {piece: 9, serving: 18}}
  poppadom: {is: "Papad, grilled or broiled", also: [papad, papadum, poppadum], g: {piece: 12, serving: 12}}
  crouton: {is: Croutons, g: {cup: 40, piece: 1, serving: 12}}
  breadstick: {is: "Breadsticks, NFS", g: {piece: 30}}
  rusk: {is: Zwieback toast, holds: [wheat], g: {piece: 11, serving: 22}}
  cheese crackers: {is: "Crackers, cheese", item: cracker, also: [goldfish, cheez its, mini cheddars], holds: [wheat, cheese], g: {piece: 1, serving: 30}}
