"""From a message to an intent and typed statements.

No reader may hide an allergy: a clause that may tell of one is always left for the usual reading. A pasted recipe or
lab report is cut out before any of this, so its words are never taken for wishes.
"""
