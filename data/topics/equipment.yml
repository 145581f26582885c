heat source: {also: [cooking appliance]}
hob: {kinds: [heat source], also: [stove, stovetop, stove top, cooktop, burner, wok, frying pan, skillet, saucepan]}
oven: {kinds: [heat source], also: [baking]}
grill: {kinds: [heat source], also: [broiler]}
microwave: {kinds: [heat source]}
slow cooker: {kinds: [heat source], also: [crockpot, crock pot]}
pressure cooker: {kinds: [heat source], also: [instant pot]}
air fryer: {kinds: [heat source], also: [airfryer]}
blender: {also: [food processor, mixie, liquidiser, stick blender]}
toaster: {}
kettle: {}
