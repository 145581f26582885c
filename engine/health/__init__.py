"""From a person's chart to what they need in a day, and what they must keep away from.

`regimen` is the way in. The guidelines that hold make claims on each nutrient, which are settled into targets. Caps and
exclusions become safety requirements and leanings become wishes, so meals are checked as they are for an allergy.
"""
