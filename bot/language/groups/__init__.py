"""Reading a message in a room into a `GroupTalk`.

Only plain words share allergies with the room. A hedge, a question or an unclear day leaves a person counted.
"""
