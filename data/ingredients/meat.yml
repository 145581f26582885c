# Beef and veal
minced meat: {also: [mince, ground meat, keema, kheema, qeema], kinds: [meat]}
beef mince: {also: [ground beef, minced beef, hamburger meat], kinds: [beef, minced meat], usda: "23567", price: 13}
lean beef mince: {also: [lean ground beef, lean minced beef], kinds: [beef mince], usda: "23557", price: 16}
steak: {also: [beef steak, beefsteak, t-bone, t-bone steak, porterhouse], kinds: [beef], usda: "13929", piece_g: 225, price: 26}
sirloin steak: {also: [sirloin, strip steak, new york strip], kinds: [steak], usda: "13929", piece_g: 225, price: 28}
rump steak: {also: [top sirloin], kinds: [steak], usda: "13929", piece_g: 225, price: 23}
ribeye steak: {also: [ribeye, rib eye, rib eye steak], kinds: [steak], usda: "23230", piece_g: 280, price: 36}
fillet steak: {also: [beef fillet, beef tenderloin, filet mignon], kinds: [steak], usda: "23342", piece_g: 170, price: 52}
flank steak: {also: [bavette], kinds: [steak], usda: "13970", price: 25}
skirt steak: {also: [hanger steak], kinds: [steak], usda: "23217", price: 27}
stewing beef: {also: [braising steak, stewing steak, beef chuck, chuck steak, chuck roast, diced beef, beef shin], kinds: [beef], usda: "23093", price: 16}
brisket: {also: [beef brisket], kinds: [beef], usda: "13805", price: 15}
beef short rib: {also: [short rib, beef rib], kinds: [beef], usda: "23128", piece_g: 130, price: 28}
beef topside: {also: [topside, top round, silverside, beef joint], kinds: [beef], usda: "23327", price: 16}
oxtail: {kinds: [beef], usda: "23128", piece_g: 60, price: 35}
veal: {also: [veal escalope, veal cutlet], kinds: [beef], usda: "17094", piece_g: 120, price: 35}

# Pork
pork mince: {also: [ground pork, minced pork], kinds: [pork, minced meat], usda: "10972", price: 10}
pork chop: {also: [pork loin chop, pork steak, pork cutlet], kinds: [pork], usda: "10062", piece_g: 170, price: 11}
pork loin: {kinds: [pork], usda: "10020", price: 9}
pork tenderloin: {also: [pork fillet], kinds: [pork], usda: "10218", piece_g: 450, price: 11}
pork shoulder: {also: [pork butt, boston butt, diced pork], kinds: [pork], usda: "10080", price: 8}
pork belly: {also: [belly pork], kinds: [pork], usda: "10005", units: {slice: 90}, price: 14}
pork rib: {also: [spare rib, sparerib, baby back rib], kinds: [pork], usda: "10088", piece_g: 55, units: {rack: 650}, price: 15}

# Lamb, goat and wild meat
lamb mince: {also: [ground lamb, minced lamb, mutton mince], kinds: [lamb, minced meat], usda: "17224", price: 20}
lamb shoulder: {also: [shoulder of lamb, diced lamb, stewing lamb], kinds: [lamb], usda: "17035", price: 20}
lamb leg: {also: [leg of lamb, lamb leg steak], kinds: [lamb], usda: "17072", price: 22}
lamb neck: {also: [lamb neck fillet], kinds: [lamb], usda: "17412", price: 21}
lamb chop: {also: [lamb cutlet, rack of lamb], kinds: [lamb], usda: "17076", piece_g: 75, price: 38}
lamb shank: {kinds: [lamb], usda: "17404", piece_g: 250, price: 24}
mutton: {kinds: [lamb], contains: [goat], usda: "17039", price: 20}
goat: {also: [goat meat, chevon, bakra], kinds: [red meat], usda: "17074", price: 22}
venison: {also: [deer, deer meat], kinds: [red meat], usda: "17164", price: 35}
bison: {also: [bison meat], kinds: [red meat], usda: "17330", price: 26}
buffalo meat: {also: [water buffalo, carabeef], kinds: [beef], usda: "17334", price: 16}
wild boar: {also: [boar], kinds: [pork], usda: "10024", price: 32}
rabbit: {also: [rabbit meat], kinds: [red meat], usda: "05011", price: 28}
horse meat: {also: [horsemeat], kinds: [red meat]}
frog: {also: [frog leg], kinds: [meat]}

# Poultry; pieces sold on the bone give their edible weight
chicken breast: {also: [chicken breast fillet, chicken fillet, chicken tenderloin], kinds: [chicken], usda: "05062", piece_g: 175, units: {fillet: 175}, price: 9}
chicken thigh: {also: [boneless chicken thigh, chicken thigh fillet], kinds: [chicken], usda: "05096", piece_g: 100, units: {fillet: 100}, price: 9}
bone-in chicken thigh: {also: [skin-on chicken thigh], kinds: [chicken thigh], usda: "05091", piece_g: 130, price: 7}
chicken drumstick: {kinds: [chicken], usda: "05066", piece_g: 85, price: 7}
chicken leg: {also: [chicken leg quarter], kinds: [chicken], usda: "05075", piece_g: 220, price: 6}
chicken wing: {kinds: [chicken], usda: "05100", piece_g: 50, price: 14}
whole chicken: {kinds: [chicken], usda: "05006", piece_g: 1100, price: 7}
chicken mince: {also: [ground chicken, minced chicken], kinds: [chicken, minced meat], usda: "05332", price: 10}
cooked chicken: {also: [leftover chicken, shredded chicken], kinds: [chicken], usda: "05013", g_per_ml: 0.59, price: 14}
turkey: {also: [turkey meat], kinds: [poultry], usda: "05167", price: 10}
turkey breast: {also: [turkey steak, turkey escalope], kinds: [turkey], usda: "05710", piece_g: 130, price: 13}
turkey mince: {also: [ground turkey, minced turkey], kinds: [turkey, minced meat], usda: "05665", price: 11}
duck: {also: [duck meat], kinds: [poultry], usda: "05141", price: 26}
duck breast: {kinds: [duck], usda: "05006", piece_g: 170, price: 35}
duck leg: {kinds: [duck], usda: "05139", piece_g: 160, price: 26}
goose: {also: [geese], kinds: [poultry]}
quail: {kinds: [poultry]}
pheasant: {kinds: [poultry]}
guinea fowl: {kinds: [poultry]}

# Offal
liver: {also: [kaleji], kinds: [offal]}
chicken liver: {kinds: [liver], contains: [chicken], usda: "05027", piece_g: 40, price: 6}
calf liver: {also: [beef liver, ox liver], kinds: [liver], contains: [beef], usda: "13325", price: 10}
lamb liver: {kinds: [liver], contains: [lamb], usda: "13325", price: 10}
lamb kidney: {kinds: [offal], contains: [lamb], usda: "13323", piece_g: 50, price: 12}
sweetbread: {kinds: [offal], contains: [lamb, veal]}
tripe: {kinds: [offal], contains: [beef], usda: "13341", price: 10}
ox tongue: {also: [beef tongue, lengua], kinds: [offal], contains: [beef], usda: "23443", price: 18}
foie gras: {kinds: [liver], contains: [duck, goose]}
pate: {also: [liver pate, chicken liver pate], kinds: [processed meat], contains: [chicken liver, pork, butter, egg, wheat, onion, garlic, alcohol, sulphite], label: true, usda: "07053", g_per_ml: 0.88, price: 22}
blood: {also: [animal blood], kinds: [offal]}
black pudding: {also: [blood sausage, blood pudding, morcilla], kinds: [processed meat], contains: [blood, pork, beef, oat, barley, wheat, onion], label: true, usda: "07005", units: {slice: 40}, price: 15}
haggis: {kinds: [offal], contains: [lamb, beef, pork, oat, barley, onion], label: true}

# Bacon and ham
bacon: {also: [streaky bacon, smoked bacon, bacon bit, rasher], kinds: [pork, processed meat], label: true, usda: "10123", piece_g: 25, units: {rasher: 25, slice: 25, strip: 25}, price: 15}
back bacon: {also: [canadian bacon], kinds: [bacon], label: true, usda: "10130", piece_g: 30, units: {rasher: 30, slice: 30}, price: 19}
pancetta: {also: [lardon, bacon lardon], kinds: [bacon], contains: [garlic], label: true, usda: "10123", units: {slice: 10}, price: 32}
guanciale: {kinds: [bacon], label: true, usda: "10123", price: 45}
ham: {also: [cooked ham, sliced ham], kinds: [pork, processed meat], label: true, usda: "07029", units: {slice: 28}, price: 15}
gammon: {also: [gammon steak, ham hock], kinds: [ham], label: true, usda: "10182", piece_g: 200, price: 13}
prosciutto: {also: [parma ham, serrano ham, jamon, speck ham, iberico ham], kinds: [ham], label: true, usda: "10141", units: {slice: 14}, price: 55}
turkey bacon: {also: [turkey rasher], kinds: [turkey, processed meat], label: true, usda: "07974", piece_g: 15, units: {rasher: 15, slice: 15}, price: 14}

# Sausages
sausage: {also: [pork sausage, chipolata, breakfast sausage, sausage meat], kinds: [pork, processed meat], contains: [wheat, sulphite, onion], label: true, usda: "07063", piece_g: 60, price: 11}
italian sausage: {also: [fennel sausage], kinds: [sausage], contains: [garlic, fennel seed], label: true, usda: "07063", piece_g: 85, price: 12}
bratwurst: {kinds: [sausage], contains: [beef, dairy, egg, mustard, celery], label: true, usda: "07013", piece_g: 85, price: 12}
smoked sausage: {also: [kielbasa, polish sausage, andouille], kinds: [sausage], contains: [beef, garlic, mustard, soy, dairy], label: true, usda: "07970", piece_g: 85, price: 12}
frankfurter: {also: [hot dog sausage, wiener, hot dog, hotdog], kinds: [sausage], contains: [beef, chicken, garlic, paprika, mustard, celery, dairy, soy], label: true, usda: "07939", piece_g: 50, price: 10}
chinese sausage: {also: [lap cheong], kinds: [sausage], contains: [soy sauce, alcohol, sugar], label: true, usda: "07926", piece_g: 35, price: 26}
chicken sausage: {kinds: [chicken, processed meat], contains: [pork, wheat, sulphite, onion, garlic, sausage], label: true, usda: "07955", piece_g: 60, price: 15}
merguez: {also: [lamb sausage], kinds: [lamb, processed meat], contains: [beef, harissa, wheat, sulphite], label: true, usda: "07063", piece_g: 55, price: 22, heat: 0.01}
chorizo: {also: [cooking chorizo, chourico], kinds: [pork, processed meat], contains: [paprika, chilli, garlic, dairy], label: true, usda: "07019", piece_g: 60, units: {slice: 5}, price: 20, heat: 0.01}
nduja: {kinds: [pork, processed meat], contains: [chilli], label: true, usda: "07019", g_per_ml: 1, price: 50, heat: 0.06}
salami: {kinds: [pork, processed meat], contains: [beef, garlic, dairy, wine], label: true, usda: "07926", units: {slice: 9}, price: 28}
pepperoni: {kinds: [pork, processed meat], contains: [beef, paprika, chilli, garlic, mustard], label: true, usda: "07057", units: {slice: 2}, price: 22, heat: 0.005}
mortadella: {also: [bologna sausage, bologna], kinds: [pork, processed meat], contains: [beef, pistachio, garlic, dairy], label: true, usda: "07050", units: {slice: 15}, price: 22}
pork scratching: {also: [pork rind, crackling, chicharron], kinds: [pork], label: true}

# Other prepared meat
meatball: {kinds: [processed meat], contains: [beef, pork, breadcrumb, egg, parmesan, onion, garlic, minced meat], label: true, usda: "07972", piece_g: 28, price: 12}
pastrami: {kinds: [beef, processed meat], contains: [garlic, mustard, coriander seed, black pepper], label: true, usda: "07925", units: {slice: 28}, price: 28}
corned beef: {also: [salt beef], kinds: [beef, processed meat], label: true, usda: "13348", units: {slice: 28, can: 340}, price: 17}
sliced roast beef: {also: [deli roast beef], kinds: [beef, processed meat], contains: [onion, garlic], label: true, usda: "07043", units: {slice: 20}, price: 28}
sliced turkey: {also: [deli turkey, smoked turkey], kinds: [turkey, processed meat], label: true, usda: "07081", units: {slice: 20}, price: 20}
beef jerky: {also: [jerky, biltong], kinds: [beef, processed meat], contains: [soy sauce, garlic, onion, sugar], label: true, usda: "19002", price: 65}
luncheon meat: {kinds: [pork, processed meat], contains: [chicken], label: true, usda: "07045", units: {slice: 40, can: 340}, price: 12}
