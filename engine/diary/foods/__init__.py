"""From words about what was eaten to foods with weights and nutrients."""

from engine.diary.foods.amounts import Amount
from engine.diary.foods.corrections import rescaled, reweighed
from engine.diary.foods.eaten import Eaten, resolve
from engine.diary.foods.finding import Mention, find_foods, item_of
from engine.diary.foods.parts import read_amount

__all__ = ["Amount", "Eaten", "Mention", "find_foods", "item_of", "read_amount", "rescaled", "resolve", "reweighed"]
