"""Questions, where a number would be a guess."""

from collections.abc import Sequence

from actions import phrases as people
from actions.dialogue import Question
from actions.diary import phrases
from actions.leftovers.state import Course, Tray
from actions.leftovers.statements import INTENT, Asking
from actions.turn import Turn
from actions.wording import WORDING, capitalised, listed, words
from engine.diary.served import as_served
from engine.leftovers.estimates import Unclear


def _ask(turn: Turn, name: Asking, text: str, answers: Sequence[str] = ()) -> None:
    usual = WORDING.get(f"leftovers.answers_{name}", "").splitlines()
    turn.ask(Question(name=name, text=text, answers=(*answers, *usual)))


def what_it_shows(turn: Turn) -> None:
    """It may be of anything, such as a lab report."""
    if turn.intent != INTENT:
        turn.say("leftovers.no_food_aside")
    elif turn.dialogue.leftovers.at_hand and turn.dialogue.leftovers.at_hand.before:
        turn.dialogue.leftovers.fresh = True
        _ask(turn, "left", words("leftovers.no_food_after"))
    else:
        turn.dialogue.leftovers.fresh = False
        _ask(turn, "served", words("leftovers.no_food"))


def whether_a_new_meal(turn: Turn, unclear: Unclear, key: str) -> None:
    turn.dialogue.leftovers.held = key
    _ask(turn, "new_meal", words("leftovers.more_food" if unclear.doubt == "reversed" else "leftovers.other_tray"))


def whose(turn: Turn, trays: Sequence[Tray], key: str) -> None:
    turn.dialogue.leftovers.held, turn.dialogue.leftovers.fresh = key, True
    names = [people.possessive(each.owner, turn.profile) if each.owner else words("leftovers.yours") for each in trays]
    answers = [
        name.replace("your ", "my ") if each.owner else words("leftovers.mine")
        for each, name in zip(trays, names, strict=True)
    ]
    _ask(turn, "whose", words("leftovers.whose", names=listed(names, "or")), [*map(capitalised, answers)])


def what_is_open(turn: Turn, tray: Tray) -> None:
    """One thing at a time. Names come last, so that a yes finishes the meal."""
    if not tray.courses:
        _ask(turn, "served", words("leftovers.what_served"))
    elif tray.pending:
        _ask(turn, "way", words("leftovers.which_way"))
    elif tray.doubtful:
        _ask(turn, "left", _how_much(tray, tray.doubtful))
    elif guesses := [each for each in tray.courses if each.is_a_guess]:
        foods = listed(_named(tray, each, phrases.portion(as_served(each.entry))) for each in guesses)
        who, when = people.for_diner(tray.owner, turn.profile), phrases.when(turn, tray.day, tray.meal)
        name = "leftovers.guess" if len(guesses) == 1 else "leftovers.guesses"
        _ask(turn, "guesses", words(name, foods=foods, who=who, when=when, number=tray.number(guesses[0])))


def for_names(turn: Turn, tray: Tray) -> None:
    numbers = [str(tray.number(each)) for each in tray.courses if each.is_a_guess]
    _ask(turn, "served", words("leftovers.what_then", numbers=listed(numbers), number=numbers[0]))


def _how_much(tray: Tray, courses: Sequence[Course]) -> str:
    causes = [
        words(f"leftovers.why_{doubt}", foods=listed(_named(tray, each) for each in courses if each.doubt == doubt))
        for doubt in dict.fromkeys(each.doubt for each in courses if each.doubt != "untold")
    ]
    foods = listed(_named(tray, each) for each in courses)
    name = "leftovers.how_much_each" if courses[1:] else "leftovers.how_much_of_it" if causes else "leftovers.how_much"
    return " ".join([*causes, words(name, foods=foods, first=phrases.name(courses[0].entry))])


def _named(tray: Tray, course: Course, name: str = "") -> str:
    """What a lid hides cannot even be guessed at."""
    if course.is_a_guess and course.doubt in ("covered", "unfamiliar"):
        return words("leftovers.dish", number=tray.number(course))
    name = name or words("leftovers.the", food=phrases.name(course.entry))
    return words("leftovers.numbered", food=name, number=tray.number(course)) if tray.seen else name
