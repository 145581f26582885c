taken_back: I've taken {what} out of the diary.
put_back: The diary has {what} as it was before.
