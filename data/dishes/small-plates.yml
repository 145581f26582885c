# Sides
roast potato: {also: [roastie], contains: [potato]}
mashed potato: {contains: [potato]}
rotkohl: {also: [braised red cabbage], contains: [red cabbage]}
vichy carrot: {also: [glazed carrot], contains: [carrot]}
petits pois a la francaise: {contains: [pea, lettuce]}
garlic bread: {contains: [bread, garlic, butter]}
vermicelli rice: {kinds: [pilaf], contains: [rice, wheat]}
jeera rice: {kinds: [pilaf], also: [cumin rice], contains: [rice, cumin]}
coconut rice: {contains: [rice, coconut]}
begun bhaja: {also: [baingan bhaja], contains: [aubergine]}
kinpira: {contains: [carrot]}
namul: {also: [sukju namul], contains: [sesame oil]}
esquites: {also: [mexican street corn], contains: [sweetcorn]}
kelewele: {contains: [plantain, ginger]}
rotmos: {contains: [swede, potato]}
yuca con mojo: {contains: [cassava, garlic]}
# Salads
coleslaw: {kinds: [salad], also: [slaw], contains: [cabbage, mayonnaise]}
mizeria: {kinds: [salad], contains: [cucumber, sour cream]}
yam nua: {kinds: [salad], also: [thai beef salad, yum nua], contains: [beef, fish sauce]}
goi ga: {kinds: [salad], contains: [chicken, cabbage, fish sauce]}
salade lyonnaise: {kinds: [salad], also: [lyonnaise salad], contains: [bacon, egg]}
insalata di riso: {kinds: [salad], contains: [rice]}
antalya piyaz: {kinds: [salad], contains: [white bean, tahini]}
