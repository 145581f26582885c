# Stands for the skewers, foil and twine of data/lines.yml, which are given no weight.
kitchen supply: {usda: "14411", price: 0}
