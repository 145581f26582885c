"""Following, considering and ignoring advice, and taking an answer back."""

from actions.advice import pieces
from actions.advice.keeping import Diarist
from actions.advice.statements import Response
from actions.turn import Turn
from actions.wording import bulleted, capitalised, listed, quoted, words
from engine.diary.resolutions import Piece
from engine.diary.retrospect.keys import Key
from engine.health.targets import ENERGY


def answer_advice(turn: Turn) -> None:
    if turn.reading.advice.act == "show":
        _show_answers(turn)
    responses, done = turn.reading.advice.responses, set[str]()
    for response in sorted(responses, key=lambda each: each.everything):
        diarist = _diarist(turn, response)
        meant = [each for each in _meant(diarist, response) if each.key not in done]
        done |= {each.key for each in meant}
        if meant and response.answer:
            _answer(diarist, meant, response)
        elif meant:
            diarist.say("which_answer", titles=quoted(each.title for each in meant))
        else:
            diarist.say("nothing_to_reopen" if response.answer == "reopen" else "which_piece")


def _show_answers(turn: Turn) -> None:
    answers = [piece for each in turn.resolutions.values() for piece in each.answers]
    lines = [capitalised(words(f"advice.fact_{each.answer}", title=each.title)) for each in answers]
    turn.utter(bulleted(words("advice.answers"), lines) if lines else words("advice.no_answers"))


def take_back(diarist: Diarist, meant: list[Piece]) -> None:
    diarist.resolve(answers=_others(diarist, meant))
    diarist.say("reopened", titles=quoted(each.title for each in meant))


def set_aside_what_no_longer_fits(turn: Turn) -> None:
    """For good, since a symptom is remembered only for the day."""
    for owner in [*turn.resolutions] if turn.health.told or turn.profile != turn.profile_before else ():
        followed = turn.resolutions[owner].answered("follow")
        set_aside(Diarist(turn, owner), [each for each in followed if each not in turn.followed(owner)])


def set_aside(diarist: Diarist, gone: list[Piece]) -> None:
    if gone:
        diarist.note(answers=_others(diarist, gone))
        diarist.say("set_aside", titles=quoted(each.title for each in gone))


def _diarist(turn: Turn, response: Response) -> Diarist:
    """Whoever the advice was given for. Of several, the one whose advice is on show, and then the speaker."""
    owners = dict.fromkeys([turn.dialogue.on_show.advice_for, None, *turn.resolutions])
    diarists = [Diarist(turn, owner) for owner in owners]
    return next((each for each in diarists if _named(each, response)), diarists[0])


def _named(diarist: Diarist, response: Response) -> list[Piece]:
    known = diarist.resolutions.answers if response.answer == "reopen" else diarist.resolutions.pieces
    tapped = [each for each in known if pieces.tap_key(diarist.owner, each) == response.key]
    named = [[each for each in known if pieces.is_about(each, item)] for item in response.items]
    return [*tapped, *(each for found in named for each in (found if response.answer == "reopen" else found[:1]))]


def _meant(diarist: Diarist, response: Response) -> list[Piece]:
    resolutions, on_show = diarist.resolutions, diarist.turn.dialogue.on_show
    known = {each.key: each for each in resolutions.pieces}
    unanswered = [each for each in resolutions.offered[:1] if not known[each.key].answer]
    shown = [known[key] for key in on_show.advice if key in known] or unanswered
    if response.key or response.items or response.places:
        placed = [shown[place - (place > 0)] for place in response.places if 0 < abs(place) <= len(shown)]
        new = [item for item in response.items if not any(pieces.is_about(each, item) for each in known.values())]
        unheard_of = map(_unheard_of, new * (response.answer == "ignore"))
        return [*dict.fromkeys([*placed, *_named(diarist, response), *unheard_of])]
    if response.answer == "reopen":
        of_kind = [each for each in resolutions.answers if response.was in (None, each.answer)]
        return of_kind if response.was or response.everything else of_kind[-1:]
    return shown if response.everything or len(shown) == 1 or response.answer != "follow" else []


def _unheard_of(item: str) -> Piece:
    """A food may be put out of bounds before any advice has named it."""
    return Piece(key=str(Key("less", "food", ENERGY, item)), item=item, title=words("advice.title_any", item=item))


def _answer(diarist: Diarist, meant: list[Piece], response: Response) -> None:
    if response.answer == "reopen":
        take_back(diarist, meant)
        return
    fitting = diarist.fitting(meant)
    if response.answer == "follow" and fitting != meant:
        diarist.say("no_longer_fits", titles=quoted(each.title for each in meant if each not in fitting))
        meant = fitting
    if not meant:
        return
    update = {"answer": response.answer, "answered": diarist.today}
    answered = [e if e.answer == response.answer == "follow" else e.model_copy(update=update) for e in meant]
    diarist.resolve(answers=[*_others(diarist, meant), *answered])
    name = "follow_in_meals" if response.answer == "follow" and any(each.rules for each in meant) else response.answer
    diarist.say(str(name), titles=listed(each.title for each in meant), items=listed(each.item for each in meant))
    if response.answer == "follow" and diarist.owner is None and not diarist.resolutions.check_in:
        diarist.turn.attach(suggestions=[words("advice.ask_check_in")])


def _others(diarist: Diarist, meant: list[Piece]) -> list[Piece]:
    return [each for each in diarist.resolutions.answers if each.key not in {piece.key for piece in meant}]
