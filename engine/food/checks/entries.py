"""Whether the vocabulary and the diets refer only to things that exist."""

from collections.abc import Iterator

from engine.food import usda
from engine.food.diets import DIETS
from engine.food.measures import MEASURES, NUTRIENTS
from engine.food.purines import PURINES
from engine.food.rawness import RISKS
from engine.food.vocabulary import Vocabulary


def vocabulary_faults(vocabulary: Vocabulary) -> Iterator[str]:
    for topic in vocabulary.values():
        if topic.usda and topic.usda not in usda.foods():
            yield f"{topic.name}: there is no USDA food {topic.usda}"
        yield from (f"{topic.name}: {name} is no nutrient" for name in topic.differs if name not in NUTRIENTS)
        if topic.usda and topic.price is None:
            yield f"{topic.name}: has no price"
        yield from (
            f"{topic.name}: {name} is no allergen" for name in topic.as_allergy if name not in vocabulary.allergens
        )
        yield from (f"{topic.name}: '{name}' is no entry" for name in topic.also_out if name not in vocabulary)
    worked_on = {kind for risk in RISKS for kind in risk.tags | risk.of | risk.but} | {*PURINES.kinds, *PURINES.traces}
    yield from (f"rawness or purines: '{name}' is no entry" for name in sorted(worked_on - set(vocabulary)))
    for name, diet in DIETS.items():
        foods = {*diet.without, *(food for pair in diet.apart for food in pair)}
        unknown = (foods - set(vocabulary)) | ({*diet.at_most, *diet.at_least} - set(MEASURES))
        yield from (f"diet {name}: '{word}' is not known" for word in sorted(unknown))
