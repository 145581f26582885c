"""From words about what was eaten to foods with weights and nutrients.

Further words, such as "low fat", choose the table's row that has them and little else. A weight is what was stated, or
else the food's own portion, SR28's or its kind's. An unknown word is reported, and is respelt only if it is no English
word.
"""

from engine.diary.foods.amounts import Amount
from engine.diary.foods.corrections import reweighed
from engine.diary.foods.cutting import is_an_amount, read_amount
from engine.diary.foods.eaten import Eaten, resolve
from engine.diary.foods.finding import Mention, find_foods
from engine.diary.foods.holding import foods_in, may_be_in
from engine.diary.foods.items import item_of

__all__ = [
    "Amount",
    "Eaten",
    "Mention",
    "find_foods",
    "foods_in",
    "is_an_amount",
    "item_of",
    "may_be_in",
    "read_amount",
    "resolve",
    "reweighed",
]
