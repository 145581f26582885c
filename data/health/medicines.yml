# Medicines by generic name, and their classes. The fields are those of conditions.yml.
# `may_be` holds only when that very word is what was said: "a statin" may be simvastatin, but pravastatin is not.

# Blood thinners
anticoagulant:
  name: a blood thinner
  may_be: [warfarin]
  also: [blood thinner, blood thinning (tablet|pill|medicine|medication), anticoagulation]
vitamin k antagonist: {name: a vitamin K antagonist, kinds: [anticoagulant]}
warfarin: {kinds: [vitamin k antagonist], also: [coumadin, jantoven, marevan, warf, uniwarfin]}
acenocoumarol: {kinds: [vitamin k antagonist], also: [sinthrome, sintrom, acitrom, nicoumalone]}
phenprocoumon: {kinds: [vitamin k antagonist], also: [marcumar]}
apixaban: {kinds: [anticoagulant], also: [eliquis]}
rivaroxaban: {kinds: [anticoagulant], also: [xarelto]}
edoxaban: {kinds: [anticoagulant], also: [lixiana, savaysa]}
dabigatran: {kinds: [anticoagulant], also: [pradaxa]}
heparin: {kinds: [anticoagulant], also: [enoxaparin, clexane, lovenox, dalteparin, fragmin]}
clopidogrel: {also: [plavix, clopilet]}
ticagrelor: {kinds: [grapefruit-sensitive medicine], also: [brilinta, brilique]}
aspirin: {also: [ecosprin, disprin]}

# Blood pressure and the heart
blood pressure medicine:
  may_be: [ace inhibitor, felodipine]
  also: [(blood pressure|bp) (tablet|pill|med|medication|medicine|drug), antihypertensive, "(tablet|pill|med|medication|medicine) for [my|his|her] [high] (blood pressure|bp)"]
potassium-raising medicine: {name: a medicine that raises potassium}
ace inhibitor: {name: an ACE inhibitor, kinds: [potassium-raising medicine], also: [acei]}
ramipril: {kinds: [ace inhibitor], also: [tritace, altace, cardace]}
lisinopril: {kinds: [ace inhibitor], also: [zestril, prinivil, zestoretic]}
enalapril: {kinds: [ace inhibitor], also: [vasotec, innovace, envas]}
perindopril: {kinds: [ace inhibitor], also: [coversyl]}
captopril: {kinds: [ace inhibitor], also: [capoten]}
benazepril: {kinds: [ace inhibitor], also: [lotensin]}
angiotensin receptor blocker: {name: an angiotensin receptor blocker, kinds: [potassium-raising medicine], also: [arb, sartan]}
losartan: {kinds: [angiotensin receptor blocker], also: [losartan potassium, cozaar, hyzaar, losar, repace]}
candesartan: {kinds: [angiotensin receptor blocker], also: [amias, atacand]}
valsartan: {kinds: [angiotensin receptor blocker], also: [diovan]}
irbesartan: {kinds: [angiotensin receptor blocker], also: [aprovel, avapro]}
telmisartan: {kinds: [angiotensin receptor blocker], also: [micardis, telma]}
olmesartan: {kinds: [angiotensin receptor blocker], also: [benicar, olmetec, olmezest]}
sacubitril: {name: sacubitril with valsartan, kinds: [angiotensin receptor blocker], also: [entresto, vymada]}
diuretic: {name: water tablets, may_be: [spironolactone], also: [water (tablet|pill), fluid (tablet|pill)]}
potassium-sparing diuretic: {name: a potassium-sparing diuretic, kinds: [diuretic, potassium-raising medicine]}
spironolactone: {kinds: [potassium-sparing diuretic], also: [aldactone, spiro]}
eplerenone: {kinds: [potassium-sparing diuretic], also: [inspra]}
finerenone: {kinds: [potassium-sparing diuretic, grapefruit-sensitive medicine], also: [kerendia]}
amiloride: {kinds: [potassium-sparing diuretic], also: [midamor, co amilofruse]}
triamterene: {kinds: [potassium-sparing diuretic], also: [dyazide, maxzide]}
potassium supplement:
  name: a potassium supplement
  kinds: [potassium-raising medicine]
  also: [potassium (tablet|pill), sando k, klor con]
loop diuretic: {name: a loop diuretic, kinds: [diuretic]}
furosemide: {kinds: [loop diuretic], also: [frusemide, lasix]}
bumetanide: {kinds: [loop diuretic], also: [bumex, burinex]}
torasemide: {kinds: [loop diuretic], also: [torsemide, demadex, dytor]}
thiazide: {name: a thiazide, kinds: [diuretic], also: [thiazide diuretic]}
hydrochlorothiazide: {kinds: [thiazide], also: [hctz, microzide, aquazide]}
bendroflumethiazide: {kinds: [thiazide], also: [aprinox]}
indapamide: {kinds: [thiazide], also: [natrilix]}
chlortalidone: {kinds: [thiazide], also: [chlorthalidone]}
calcium channel blocker: {name: a calcium channel blocker, may_be: [felodipine], also: [calcium blocker]}
amlodipine: {kinds: [calcium channel blocker], also: [norvasc, istin, amlong, amlodac, stamlo]}
felodipine: {kinds: [calcium channel blocker, grapefruit-sensitive medicine], also: [plendil]}
nifedipine: {kinds: [calcium channel blocker, grapefruit-sensitive medicine], also: [adalat, procardia, nicardia]}
lercanidipine: {kinds: [calcium channel blocker, grapefruit-sensitive medicine], also: [zanidip]}
verapamil: {kinds: [calcium channel blocker, grapefruit-sensitive medicine], also: [securon, calan, isoptin]}
diltiazem: {kinds: [calcium channel blocker], also: [cardizem, tildiem, dilzem]}
beta blocker: {name: a beta blocker, also: [betablocker]}
bisoprolol: {kinds: [beta blocker], also: [cardicor, concor]}
atenolol: {kinds: [beta blocker], also: [tenormin]}
metoprolol: {kinds: [beta blocker], also: [lopressor, toprol, metolar, betaloc]}
propranolol: {kinds: [beta blocker], also: [inderal]}
carvedilol: {kinds: [beta blocker], also: [coreg]}
labetalol: {kinds: [beta blocker], also: [trandate]}
doxazosin: {also: [cardura]}
digoxin: {also: [lanoxin]}
amiodarone: {kinds: [grapefruit-sensitive medicine], also: [cordarone, pacerone]}
dronedarone: {kinds: [grapefruit-sensitive medicine], also: [multaq]}
ranolazine: {kinds: [grapefruit-sensitive medicine], also: [ranexa]}
ivabradine: {kinds: [grapefruit-sensitive medicine], also: [procoralan, corlanor]}

# Lipids
grapefruit-sensitive medicine: {name: a medicine that grapefruit strengthens}
statin: {name: a statin, may_be: [simvastatin], also: [cholesterol (tablet|pill|med|medication|medicine|drug)]}
simvastatin: {kinds: [statin, grapefruit-sensitive medicine], also: [zocor, simvador, vytorin, inegy]}
lovastatin: {kinds: [statin, grapefruit-sensitive medicine], also: [mevacor, altoprev]}
atorvastatin: {kinds: [statin], also: [lipitor, atorva, storvas]}
rosuvastatin: {kinds: [statin], also: [crestor, rosuvas]}
pravastatin: {kinds: [statin], also: [pravachol, lipostat]}
ezetimibe: {also: [zetia, ezetrol]}
fenofibrate: {also: [tricor, lipantil]}

# Diabetes and weight
diabetes medicine:
  may_be: [sulfonylurea, sglt2 inhibitor]
  also: [(diabetes|diabetic|sugar|blood sugar) (tablet|pill|med|medication|medicine), "(tablet|pill|med|medication|medicine) for [my|his|her] (diabetes|sugar)"]
insulin:
  also: [insulin (pump|injection|pen), lantus, levemir, tresiba, toujeo, basaglar, novorapid, novolog, novomix, humalog, humulin, fiasp, apidra, mixtard, actrapid, glargine]
sulfonylurea: {name: a sulfonylurea, also: [sulphonylurea]}
gliclazide: {kinds: [sulfonylurea], also: [diamicron, glizid]}
glimepiride: {kinds: [sulfonylurea], also: [amaryl, glycomet gp, gluconorm g]}
glipizide: {kinds: [sulfonylurea], also: [glucotrol, glynase]}
glibenclamide: {kinds: [sulfonylurea], also: [glyburide, daonil, diabeta]}
repaglinide: {also: [prandin]}
metformin: {also: [glucophage, glycomet, glumetza, sukkarto]}
sglt2 inhibitor: {name: an SGLT2 inhibitor, also: [sglt2, "sglt 2 [inhibitor]", sglt2i, gliflozin, flozin]}
dapagliflozin: {kinds: [sglt2 inhibitor], also: [forxiga, farxiga, xigduo, oxra]}
empagliflozin: {kinds: [sglt2 inhibitor], also: [jardiance, synjardy, glyxambi, gibtulio]}
canagliflozin: {kinds: [sglt2 inhibitor], also: [invokana]}
ertugliflozin: {kinds: [sglt2 inhibitor], also: [steglatro]}
sitagliptin: {also: [januvia, janumet, istavel]}
linagliptin: {also: [trajenta, tradjenta]}
vildagliptin: {also: [galvus]}
pioglitazone: {also: [actos]}
glp-1 agonist: {name: a GLP-1 medicine, also: [glp 1, glp1, weight loss (jab|injection|shot)]}
semaglutide: {kinds: [glp-1 agonist], also: [ozempic, wegovy, rybelsus]}
tirzepatide: {kinds: [glp-1 agonist], also: [mounjaro, zepbound]}
liraglutide: {kinds: [glp-1 agonist], also: [victoza, saxenda]}
dulaglutide: {kinds: [glp-1 agonist], also: [trulicity]}
orlistat: {also: [xenical]}

# Mind and nerves
lithium: {also: [lithium (carbonate|citrate), priadel, camcolit, lithobid, liskonum, licab, lithosun]}
mao inhibitor: {name: an MAO inhibitor, also: [maoi, monoamine oxidase inhibitor]}
phenelzine: {kinds: [mao inhibitor], also: [nardil]}
tranylcypromine: {kinds: [mao inhibitor], also: [parnate]}
isocarboxazid: {kinds: [mao inhibitor], also: [marplan]}
moclobemide: {kinds: [mao inhibitor], also: [manerix, aurorix]}
selegiline: {kinds: [mao inhibitor], also: [emsam, eldepryl, zelapar]}
rasagiline: {also: [azilect]}
antidepressant: {name: an antidepressant, also: [anti depressant, ssri, snri]}
sertraline: {kinds: [antidepressant, grapefruit-sensitive medicine], also: [zoloft, lustral]}
fluoxetine: {kinds: [antidepressant], also: [prozac, fludac]}
citalopram: {kinds: [antidepressant], also: [celexa, cipramil]}
escitalopram: {kinds: [antidepressant], also: [lexapro, cipralex, nexito]}
venlafaxine: {kinds: [antidepressant], also: [effexor, efexor]}
duloxetine: {kinds: [antidepressant], also: [cymbalta]}
mirtazapine: {kinds: [antidepressant], also: [remeron, zispin]}
amitriptyline: {kinds: [antidepressant], also: [elavil, tryptomer]}
bupropion: {kinds: [antidepressant], also: [wellbutrin, zyban]}
quetiapine: {kinds: [grapefruit-sensitive medicine], also: [seroquel]}
lurasidone: {kinds: [grapefruit-sensitive medicine], also: [latuda]}
olanzapine: {also: [zyprexa]}
clozapine: {also: [clozaril]}
buspirone: {kinds: [grapefruit-sensitive medicine], also: [buspar]}
sedative: {name: a sedative, also: [sleeping (tablet|pill), benzodiazepine]}
diazepam: {kinds: [sedative], also: [valium]}
alprazolam: {kinds: [sedative], also: [xanax, alprax]}
zopiclone: {kinds: [sedative], also: [zimovane]}
zolpidem: {kinds: [sedative], also: [ambien, stilnoct]}
carbamazepine: {kinds: [grapefruit-sensitive medicine], also: [tegretol]}
valproate: {also: [sodium valproate, valproic acid, epilim, depakote]}
lamotrigine: {also: [lamictal]}
levetiracetam: {also: [keppra, levipil]}
phenytoin: {also: [dilantin, epanutin, eptoin]}
topiramate: {also: [topamax]}
gabapentin: {also: [neurontin]}
pregabalin: {also: [lyrica]}
levodopa: {also: [l dopa, sinemet, madopar, co careldopa, co beneldopa, carbidopa, stalevo, rytary, syndopa]}
donepezil: {also: [aricept]}
memantine: {also: [namenda, ebixa]}
methylphenidate: {also: [ritalin, concerta]}
disulfiram: {also: [antabuse]}

# The immune system
immunosuppressant:
  name: an immunosuppressant
  may_be: [tacrolimus]
  also: [immunosuppressive, anti rejection (drug|tablet|med|medication|medicine)]
tacrolimus:
  kinds: [immunosuppressant, grapefruit-sensitive medicine, potassium-raising medicine]
  also: [prograf, advagraf, adoport, envarsus, pangraf]
ciclosporin:
  kinds: [immunosuppressant, grapefruit-sensitive medicine, potassium-raising medicine]
  also: [cyclosporine, cyclosporin, neoral, sandimmune]
sirolimus: {kinds: [immunosuppressant, grapefruit-sensitive medicine], also: [rapamune]}
everolimus: {kinds: [immunosuppressant, grapefruit-sensitive medicine], also: [afinitor, certican]}
mycophenolate: {kinds: [immunosuppressant], also: [cellcept, myfortic]}
azathioprine: {kinds: [immunosuppressant], also: [imuran, azoran]}
methotrexate: {also: [trexall, metoject, folitrax]}
chemotherapy: {also: [chemo]}
corticosteroid: {name: steroid tablets, also: [steroid, steroid tablet]}
prednisolone: {kinds: [corticosteroid], also: [prednisone, wysolone, omnacortil, deltasone]}
dexamethasone: {kinds: [corticosteroid], also: [decadron]}
hydroxychloroquine: {also: [plaquenil, hcqs]}
adalimumab: {also: [humira]}

# Infections
antibiotic: {name: an antibiotic}
amoxicillin: {kinds: [antibiotic], also: [amoxil, augmentin, co amoxiclav, penicillin]}
azithromycin: {kinds: [antibiotic], also: [zithromax, azithral]}
clarithromycin: {kinds: [antibiotic], also: [klaricid, biaxin]}
erythromycin: {kinds: [antibiotic]}
metronidazole: {kinds: [antibiotic], also: [flagyl, metrogyl, tinidazole]}
ciprofloxacin: {kinds: [antibiotic], also: [cipro, ciproxin, ciplox]}
tetracycline: {kinds: [antibiotic], also: [oxytetracycline]}
doxycycline: {kinds: [antibiotic], also: [vibramycin]}
trimethoprim: {kinds: [antibiotic, potassium-raising medicine], also: [co trimoxazole, bactrim, septrin, septra]}
linezolid: {kinds: [antibiotic, mao inhibitor], also: [zyvox]}
isoniazid: {kinds: [antibiotic]}

# Others
levothyroxine:
  also: [thyroxine, synthroid, eltroxin, thyronorm, euthyrox, levoxyl, thyroid (tablet|pill|med|medication|medicine)]
carbimazole: {also: [methimazole, neomercazole]}
allopurinol: {also: [zyloric, zyloprim]}
febuxostat: {also: [uloric, adenuric, febutaz]}
colchicine: {kinds: [grapefruit-sensitive medicine], also: [colcrys, zycolchin]}
alendronate: {also: [alendronic acid, fosamax, risedronate, actonel, bisphosphonate]}
proton pump inhibitor: {name: a proton pump inhibitor, also: [ppi]}
omeprazole: {kinds: [proton pump inhibitor], also: [prilosec, losec, omez]}
esomeprazole: {kinds: [proton pump inhibitor], also: [nexium]}
lansoprazole: {kinds: [proton pump inhibitor], also: [prevacid, zoton]}
pantoprazole: {kinds: [proton pump inhibitor], also: [protonix, pantocid]}
famotidine: {also: [pepcid]}
nsaid: {name: an anti-inflammatory painkiller}
ibuprofen: {kinds: [nsaid], also: [nurofen, advil, motrin, brufen, combiflam]}
naproxen: {kinds: [nsaid], also: [aleve, naprosyn]}
diclofenac: {kinds: [nsaid], also: [voltaren, voltarol, voveran]}
paracetamol: {also: [acetaminophen, tylenol, panadol, calpol, crocin]}
opioid: {name: an opioid painkiller, also: [codeine, co codamol, tramadol, morphine, oxycodone, oxycontin]}
iron tablets: {also: [iron (pill|supplement), ferrous (sulphate|sulfate|fumarate|gluconate)]}
phosphate binder: {name: a phosphate binder, also: [sevelamer, renvela, renagel, lanthanum, fosrenol]}
potassium binder: {name: a potassium binder, also: [lokelma, sodium zirconium, patiromer, veltassa, kayexalate, resonium]}
isotretinoin: {also: [accutane, roaccutane]}
theophylline: {also: [uniphyllin, aminophylline, deriphyllin]}
salbutamol: {also: [albuterol, ventolin, asthalin]}
montelukast: {also: [singulair]}
fexofenadine: {also: [allegra, telfast]}
cetirizine: {also: [zyrtec, piriteze]}
tamoxifen: {also: [nolvadex]}
tamsulosin: {also: [flomax]}
hormone replacement therapy: {also: [hrt]}
contraceptive pill: {name: the contraceptive pill, also: ["birth control [pill]", oral contraceptive]}
