"""Splitting a message into clauses that each say one thing."""

import re
from itertools import takewhile

from bot.language.blame import harm_follows, is_blamed
from bot.language.clauses import DESCRIBING, NAMING, PADDING, PEOPLE, SEPARATORS, Clause, first
from bot.language.ellipses import is_often_left_out
from bot.language.marks import TOPICS, Mark, roles
from bot.language.statements.amounts import measure_of
from bot.language.statements.qualities import is_a_virtue

# Cues that govern the foods after them, and cues that speak of the foods before them.
_GOVERNING = roles("negation allergic allergy cannot never like dislike want with fine correction")
_TRAILING = roles("be make allergy allergic reaction discomfort free fine ok out negation")
_LISTABLE = TOPICS | roles("not_food word allergen")
_ADJECTIVES = roles("diet quality mood healthy critique cuisine")
_ENDS_A_THOUGHT = TOPICS | roles("allergy allergic unit duration quality critique today diagnosis free please")
_STARTS_A_THOUGHT = roles("self my want adapt question correction cannot never")
_ENDS = SEPARATORS | roles("stop but because") | {""}
_CHARTED = roles("condition medicine")
_SOMEONE = roles("name household pronoun")
_SAID_OF_SOMEONE = roles("be have cannot never like dislike allergic to medicine diagnosis")
_HOLDING = re.compile(r"(?:it|that|they) (?:has|have|contains?)\b|(?:its|thats) got\b|theres\b")
_LETTERS = {"comma": ",", "number": "9", "my": "m", "word": "w", "household": "p", "guest": "p", "be": "v", "have": "v"}


def split_clauses(marks: list[Mark]) -> list[Clause]:
    clauses, marks = [Clause([])], _with_subjects_closed_up(marks)
    for place, mark in enumerate(marks):
        current, rest = clauses[-1], marks[place + 1 :]
        if mark.role == "stop":
            current.asks = mark.text == "?"
            clauses.append(Clause([], current.sentence + 1))
        elif _is_a_joint(current, mark, rest):
            clauses.append(Clause([], current.sentence, mark.role))
        elif current.marks and _runs_on(current, mark, rest):
            clauses.append(Clause([mark], current.sentence))
        else:
            current.marks.append(mark)
    return [clause for clause in clauses if clause.marks]


def _with_subjects_closed_up(marks: list[Mark]) -> list[Mark]:
    """Make "Mia (6) is", "my son, Leo, is" and "Leo, my son, is" read as "Mia is" and "my son Leo is"."""

    def letter(mark: Mark) -> str:
        is_a_name = mark.role == "name" or (mark.role == "word" and mark.is_capitalised)
        return "N" if is_a_name else _LETTERS.get(mark.role, "_")

    letters, marks = "".join(map(letter, marks)), list(marks)
    for found in reversed(list(re.finditer(r"(N,mw?p|p,N|p|N)(,9)?,(?=v)", letters))):
        kept = [place for place in range(*found.span()) if letters[place] in "mpN"]
        marks[found.start() : found.end()] = [marks[at] for at in sorted(kept, key=lambda at: letters[at] == "N")]
    return marks


def _is_a_joint(left: Clause, mark: Mark, rest: list[Mark]) -> bool:
    if mark.role in ("comma", "because") and _names_the_culprit(left, rest):
        return False
    if mark.text == "so":  # but not in "so gross"
        stresses = first(left.marks[::-1]).role in ("be", "negation") or first(rest).role in ("dislike", "complaint")
        return not stresses
    if mark.text == ":":  # "allergic to nuts: adapt this"
        return left.has(*TOPICS) and first(rest).role in ("adapt", "make", "question")
    if mark.role in ("comma", "and"):
        joins = (_joins_alike, _continues_a_refusal, _adds_a_way_of_eating, _adds_a_word, _continues_list)
        if mark.role == "comma" and left.has("negation") and _has_described_a_meal(left, rest):
            listed = Clause([*takewhile(lambda mark: mark.role in DESCRIBING, rest)])
            return not listed.has("or") or is_a_virtue(first(rest))
        if mark.role == "comma" and (harm_follows(left, rest) or _names_the_true_one(left, first(rest), rest[1:])):
            return True
        return not left.marks or not any(join(left, mark, rest) for join in joins)
    return mark.role in ("but", "because")


def _has_described_a_meal(left: Clause, rest: list[Mark]) -> bool:
    """A refusal ends at the comma in "nothing fancy, kid friendly", and not in "nothing spicy, greasy or fried"."""
    is_between_two = {left.marks[-1].role, first(rest).role} <= _ADJECTIVES - {"cuisine"} | {"complaint"}
    return is_between_two or left.before(len(left.marks) - 1).role == "too"


def _names_the_culprit(left: Clause, rest: list[Mark]) -> bool:
    """As in "I can't eat that, it has lentils", which would otherwise ask whether it has any."""
    is_refused = left.has("cannot") and left.has("it", "position", "numbered") and not left.has(*TOPICS)
    said = Clause([*takewhile(lambda mark: mark.role not in _ENDS, rest)])
    return is_refused and said.has("food") and bool(_HOLDING.match(said.text))


def _joins_alike(left: Clause, separator: Mark, rest: list[Mark]) -> bool:
    """As in "1 and 2", "quick and vegan", "less salt and fat", "my wife and I" and "30 g+"."""
    pair = {left.marks[-1].role, first(rest, PADDING | SEPARATORS).role}
    if pair <= {"number", "position"}:
        return not left.has("negation")  # "not the first, the second"
    are_measures = "measure" in pair and measure_of(left.marks[-1]) and measure_of(first(rest, PADDING | SEPARATORS))
    if pair <= _ADJECTIVES or (are_measures and not left.has("number")) or left.marks[-1].role in SEPARATORS:
        return True
    if pair == {"complaint", "mood"}:
        return separator.role == "and" and left.has("too")  # "too heavy and creamy"
    if pair == {"free", "diet"}:
        return separator.role == "and" and not left.has(*PEOPLE)  # "make it egg free and vegan"
    people = bool(pair & PEOPLE) and pair <= PEOPLE | {"word"} and left.is_only(PEOPLE | roles("word forget about"))
    named = all(each.role == "word" and each.is_capitalised for each in (*left.marks, first(rest)))
    people = people or (named and first(rest[1:]).text in ("are", "both"))
    figures = left.has("between", "compare") or (separator.text == "+" and bool(pair & {"number", "unit"}))
    return separator.role == "and" and (people or figures)


def _continues_a_refusal(left: Clause, separator: Mark, rest: list[Mark]) -> bool:
    """Across things of different kinds: "no fish, soup or salad", "avoid fish and spicy food"."""
    if not left.has("negation", "dislike", "cannot", "never", "except") or left.has("allergic", "allergy"):
        return False
    ends_in_a_kind = _is_a_kind_of_food(left.marks[-2:])
    if not (ends_in_a_kind or left.marks[-1].role in NAMING):
        return False
    listed = Clause([*takewhile(lambda mark: mark.role in NAMING | SEPARATORS, rest)])
    if separator.role == "and":
        lasts = left.has("never", "cannot")  # apart, the food is kept for good even within a request for a plan
        return _is_a_kind_of_food(rest) or (ends_in_a_kind and bool(listed.marks) and not lasts)
    return listed.has("or") and first(rest[len(listed.marks) :]).role in _ENDS


def _is_a_kind_of_food(marks: list[Mark]) -> bool:
    is_described = first(marks).role in ("quality", "complaint") and not is_a_virtue(marks[0])
    return is_described and first(marks[1:]).text == "food"


def _adds_a_way_of_eating(left: Clause, _separator: Mark, rest: list[Mark]) -> bool:
    """As in "I'm vegan, nut free and egg free", where the rest would otherwise be for one meal."""
    foods = [*takewhile(lambda mark: mark.role in SEPARATORS | {"food"}, rest)]
    after = rest[len(foods) :]
    is_one = first(rest).role == "food" and first(after).role == "free" and first(after[1:]).role in _ENDS
    return is_one and left.has(*PEOPLE) and left.marks[-1].role in ("diet", "free")


def _adds_a_word(left: Clause, separator: Mark, rest: list[Mark]) -> bool:
    """As in "eggs, no" and "no pork, ever"."""
    word = first(rest)
    verdict = word.text == "no" and left.is_only(TOPICS | {"allergy"})
    return separator.role == "comma" and first(rest[1:]).role in _ENDS and (verdict or word.role == "always")


def _continues_list(left: Clause, separator: Mark, rest: list[Mark]) -> bool:
    last, following = left.marks[-1], first(rest, PADDING | SEPARATORS | {"to"})
    if last.role not in _LISTABLE or following.role not in _LISTABLE:
        return False
    rest = rest[rest.index(following) :]
    item = list(takewhile(lambda mark: mark.role in _LISTABLE, rest))
    after, comma = rest[len(item) :], separator.role == "comma"
    if all(mark.role == "word" for mark in item):  # "eggs and zorblix", but not "eggs, starving here"
        return left.has("allergic", "allergy", *TOPICS) and first(after).role in _ENDS | {"also", "too"}
    if last.role in ("food", "word") and any(mark.role in ("meal", "diet") for mark in item):
        return False
    if last.role == "word":
        return left.has(*_GOVERNING) or left.is_only(_LISTABLE | SEPARATORS)
    if comma and item[-1].role not in (last.role, "word", "allergen", "not_food"):
        return False  # "allergic to nuts, chicken curry"
    return not _starts_afresh(left, rest, after, comma=comma)


def _starts_afresh(left: Clause, rest: list[Mark], after: list[Mark], *, comma: bool) -> bool:
    """Whether the next item has a cue of its own. `after` is what follows it."""
    governed = left.has(*_GOVERNING)
    if harm_follows(left, rest) and not is_blamed(rest):
        return False  # "I love chicken and rice prawns make me itch"
    if first(after).role == "free" and is_often_left_out(left.marks[-1]) and not left.has("allergic", "allergy"):
        return False  # "I need wheat and soy free dinners"
    if first(after).role in ("allergy", "free"):  # "no onions, nut allergy", but not "no nut and egg allergy"
        return governed and (comma or not left.has("negation", "with"))
    if first(after).role in _TRAILING and first(after[1:], PADDING).role not in TOPICS:
        return governed  # "I love chicken and peanuts give me hives"
    if not (comma and governed):
        return False
    if first(rest, _LISTABLE | {"and"}).text == "are":
        return True  # "allergic to squid, prawns and crab are fine"
    if left.has(*SEPARATORS):
        return False
    if left.before(len(left.marks) - 1, PADDING | {"to"}).text == "not":
        return first(after).role not in SEPARATORS  # "not beef, lamb"
    return first(after).role in ("please", "today", "for")  # "no fish, beef please"


def _runs_on(current: Clause, mark: Mark, rest: list[Mark]) -> bool:
    """Whether a new thought starts with no punctuation: "allergic to sesame need dinner"."""
    last = current.marks[-1]
    if last.role == "rejection" or (mark.text == "what" and current.has("allergic", "allergy", "diet")):
        return not current.is_worded_as_question
    if mark.role == "food" and harm_follows(current, [mark, *rest]):
        return is_blamed([mark, *rest])
    if _turns_to_someone(current, mark, first(rest)) or _names_the_true_one(current, mark, rest):
        return True
    if not rest or not (last.role in _ENDS_A_THOUGHT or (last.role in _CHARTED and mark.role in ("my", "negation"))):
        return False
    if mark.role == "negation":
        contrasts = mark.text in ("not", "rather than") and first(rest, {"my"}).role in PEOPLE | {last.role}
        return contrasts or first(rest, PADDING).role == "allergy"
    if mark.role in ("allergic", "dislike"):
        return first(rest, PADDING | {"to"}).role in TOPICS
    thought = Clause(list(takewhile(lambda each: each.role not in _ENDS, rest)))
    ungoverned = not any(each.role in _GOVERNING - {"negation"} for each in current.marks[-3:])
    object_first = (
        last.role in TOPICS and ungoverned and thought.has(*_GOVERNING) and not thought.has(*TOPICS, "number")
    )
    does_harm = mark.text.startswith("give") and thought.has("reaction", "discomfort") and not thought.has(*TOPICS)
    return mark.role in _STARTS_A_THOUGHT and not (object_first or does_harm)  # "cabbage I don't like"


def _turns_to_someone(current: Clause, mark: Mark, following: Mark) -> bool:
    """As in "tom is vegan mia hates peas", "no eggs for Sophie she's allergic" and "it's my mum's not mine"."""
    last = current.marks[-1]
    if last.role in _SOMEONE:
        is_disowned = mark.text == "not" and following.role == "self"
        return is_disowned or (mark.text in ("hes", "shes") and current.has(*TOPICS))
    if mark.role not in _SOMEONE or last.role not in _ENDS_A_THOUGHT | _CHARTED:
        return False
    is_of_them = following.role in _SAID_OF_SOMEONE or following.text in ("take", "takes", "on")
    return is_of_them and current.has(*PEOPLE, *_GOVERNING)


def _names_the_true_one(current: Clause, mark: Mark, rest: list[Mark]) -> bool:
    """As in "not allergic to milk its soya", "he's fine with nuts its me" and "no diabetes just gout"."""
    if mark.text in ("just", "only", "now") and current.has("negation", "ceased"):
        pair = {current.marks[-1].role, first(rest, PADDING).role}
        return pair <= _CHARTED | roles("diagnosis diet allergy") or (pair == {"food"} and current.has("allergic"))
    is_excepted = first(rest).role == "be" and first(rest[1:]).role in ("fine", "ok")  # "no meat fish is fine"
    if is_excepted and current.marks[-1].role == mark.role == "food":
        return current.has("negation", "never", "cannot", "allergic")
    names_it = mark.text == "its" and first(rest, PADDING).role in PEOPLE | {"food"}
    return names_it and current.has("food") and current.has("fine", "ok", "allergic")
