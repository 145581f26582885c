"""Talk of plans, the pantry, shopping and menus.

Phrases decide before the classifier, and only plain words delete a plan.
"""
