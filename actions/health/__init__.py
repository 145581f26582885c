"""Lab results, conditions and medicines, by chat.

Whatever is urgent opens the reply, so an action that would offer food first asks `care.must_wait`.
"""
