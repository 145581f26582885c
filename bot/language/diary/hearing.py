"""Going through a message, piece by piece, for all that it says to the diary."""

from dataclasses import replace
from functools import cache, partial

from actions.diary.statements import Amendment, Aside, DiaryTalk, Helping, Moment, OwnFood, Showing, Target, Workout
from actions.statements import Context
from bot.language.clauses import Clause
from bot.language.diary.adding import as_an_entry, of_the_named
from bot.language.diary.amending import read_amendment, read_erasing
from bot.language.diary.asking import read_showing
from bot.language.diary.eating import SURE, Eating
from bot.language.diary.exercising import is_the_way_back, read_workouts
from bot.language.diary.foods import ALL, food_name, food_share, food_words
from bot.language.diary.gist import Gist, read_gist
from bot.language.diary.helpings import helpings_in, read_own_food
from bot.language.diary.moments import moment_of, take_moment
from bot.language.diary.phrases import said
from bot.language.diary.pieces import Deed, Piece, by_day, deed_of, person, pieces_of
from bot.language.leftovers.leavings import read_next
from bot.language.marks import lexicon
from engine.diary.foods import find_foods

MOST_PIECES = 40


class Hearing:
    def __init__(self, text: str, whole: Clause, context: Context) -> None:
        self._whole, self._context = whole, context
        self._corrects = bool(said().second_thought.search(text))
        self._helpings: list[Helping] = []
        self._workouts: list[Workout] = []
        self._own_foods: list[OwnFood] = []
        self._amendments: list[Amendment] = []
        self._showing: Showing | None = None
        self._erases: Target | None = None
        self._heading = context.diary.awaits  # of the piece before, if that told of eating
        self._whom = context.last_whom
        self._returns = False
        self._source: Piece | None = None  # of the last helping
        self._pieces = pieces = [*pieces_of(text, context)]
        self._chances = cache(
            lambda each: whole.diary_asks(whole if len(pieces) == 1 else Clause(lexicon().mark(each)))
        )
        self.taken: list[Piece] = []
        self._passed = ""  # the piece before, if it was not taken
        for each in pieces[:MOST_PIECES]:
            if is_taken := self._take(each):
                self.taken.append(each)
            self._passed = "" if is_taken else each.plain
        if self._helpings:  # "skipped breakfast" then asks for none
            self.taken += [each for each in pieces if said().asides["skipped"].match(each.plain)]
        self.left = [each for each in pieces if each not in self.taken and each.plain]

    @property
    def talk(self) -> DiaryTalk:
        return DiaryTalk(
            helpings=tuple(self._helpings),
            workouts=tuple(self._workouts),
            returns=self._returns,
            own_foods=tuple(self._own_foods),
            amendments=tuple(self._amendments),
            erases=self._erases,
            showing=self._showing,
            aside=(aside := self._aside()),
            awaits=moment_of(self.left[0].plain, self._context.diary) if aside == "what" else None,
        )

    @property
    def gist(self) -> Gist:
        """Of a message in which no pattern found anything."""
        return read_gist(self._pieces[:MOST_PIECES], self._whole.diary_asks(self._whole).get("ate", 0), self._context)

    @property
    def rest_is_background(self) -> bool:
        """Beside an entry, "went out for a curry" asks for no meal."""
        return all(map(_is_background, self.left))

    @property
    def looks_eaten(self) -> bool:
        """Of a message that tells of a meal and asks for nothing, though no entry could be made of it."""
        if len(self.left) != 1 or (piece := self.left[0]).asks or not said().looks_eaten.search(piece.plain):
            return False
        if any(each.search(piece.plain) for each in (said().unreal, said().requesting, said().no_meal)):
            return False
        return self._chance(piece, "ate") > SURE

    def _explains_a_removal(self, amendment: Amendment) -> bool:
        """In "take the brownie off, I never ate it", "it" is not the rest of the meal."""
        removed = [each.target for each in self._amendments if each.removes]
        return bool(removed) and amendment.target == Target() and (amendment.removes or Target() in removed)

    def _amend(self, amendment: Amendment) -> None:
        """After "scrap the muffin", "it" is the muffin, even if the diary has none."""
        if amendment.removes and amendment.target == Target() and self._passed:
            named = " ".join(each.words for each in find_foods(self._passed) if each.known)
            amendment = amendment.model_copy(update={"target": Target(words=food_words(named))})
        self._amendments += [amendment] * (not self._explains_a_removal(amendment))

    def _place_cooked(self) -> int | None:
        """In "made the first one and ate half a portion"."""
        cooked = said().cooked.match(take_moment(self._passed, self._context.diary)[1])
        return helpings_in(cooked["what"], ())[0].position if cooked else None

    def _aside(self) -> Aside | None:
        text = self.left[0].plain if len(self.left) == 1 and not self.taken else ""
        if said().seconds.match(text):
            return "what"
        diary = self._context.diary
        is_disputed = diary.fresh and not self._context.leftovers.fresh and said().disputing.match(text)
        if is_disputed or (diary.today and not self._context.planning and said().editing.match(text)):
            return "disputed"
        found = ((name, told) for name, phrase in said().asides.items() if (told := phrase.match(text)))
        return next((name for name, told in found if name != "little" or self._is_someone(told["other"])), None)

    def _is_someone(self, words: str) -> bool:
        """Other than the speaker."""
        if words.lower() in ("he", "she", "they"):
            return self._whom is not None
        return words.lower() not in ("i", "we") and bool(person(said().their.sub("", words), self._context))

    def _chance(self, piece: Piece, label: str) -> float:
        return self._chances(piece.text)[label]

    def _take(self, piece: Piece) -> bool:
        context, heading = self._context, self._heading
        self._heading = None
        if self._is_a_result(piece):
            return False
        if erases := read_erasing(piece, context):
            self._erases = erases
        elif own := read_own_food(piece.plain):
            self._own_foods.append(own)
            self._heading = Moment()
        elif not piece.asks and self._take_uneaten(piece, heading):
            self._heading = heading
        elif not piece.asks and self._take_sequel(piece, heading):
            return True
        elif not heading and (amendment := read_amendment(piece, context, corrects=self._corrects)):
            self._amend(amendment)
        elif [each for each in by_day(as_an_entry(piece, context)) if self._take_deed(each, heading)]:
            return True
        elif showing := read_showing(
            piece, context, partial(self._chance, piece, "show_diary"), logs=bool(self._helpings)
        ):
            self._showing = showing
        else:
            return False
        return True

    def _is_a_result(self, piece: Piece) -> bool:
        """As "sugar 58 this morning" is."""
        is_within = (all(word.typed in piece.text for word in mark.words) for _, mark in self._whole.each("result"))
        return any(is_within) and not said().looks_eaten.search(piece.plain) and not said().logs.match(piece.plain)

    def _take_sequel(self, piece: Piece, heading: Moment | None) -> bool:
        """What makes sense only by what came before it."""
        context = self._context
        if len(self._pieces) == 1 and is_the_way_back(piece, context.diary):
            self._returns = True
            return True
        if context.diary.maybe and said().owning_up.match(piece.plain):
            self._helpings += context.diary.maybe * (not self._helpings)
            return True
        if told := said().seconds.match(piece.plain):
            return self._take_seconds(piece, told["who"] or "", told["foods"], heading)
        if named := of_the_named(piece, [each for each in self._pieces if each.start < piece.start], context):
            return self._take_named(*named)
        is_a_count = context.asked == "allergies" and len(self._pieces) == 1 and said().a_count.match(piece.plain)
        if is_a_count and food_share(piece.plain) >= ALL and not said().requesting.search(piece.plain):
            return self._take_deed(replace(piece, text=f"had {piece.plain}"), heading)  # nobody counts allergens
        return False

    def _before(self, piece: Piece) -> Piece | None:
        return next((each for each in reversed(self._pieces) if each.start < piece.start), None)

    def _take_named(self, piece: Piece, naming: Piece) -> bool:
        """If the piece that named the food has made an entry of it, this one takes its place."""
        count, is_logged = len(self._helpings), self._source is not None and self._source.start == naming.start
        if not self._take_deed(piece, None):
            return False
        if naming not in self.taken:
            self.taken.append(naming)
        elif is_logged:
            del self._helpings[count - 1]
        return True

    def _take_passed_over(self, piece: Piece) -> None:
        """As in "skipped the bun and ate the burger"."""
        before = self._before(piece)
        if not (before and self._passed and (told := said().passed_over.match(before.plain))):
            return
        last = self._helpings[-1]
        uneaten = (told["part"], 0) if told["part"] else _uneaten(before, self._context)
        if uneaten and uneaten[0] and {*food_words(uneaten[0])}.isdisjoint(food_words(last.foods)):
            self._helpings[-1] = last.model_copy(update={"uneaten": (*last.uneaten, uneaten)})
            self.taken.append(before)

    def _take_seconds(self, piece: Piece, who: str, foods: str | None, heading: Moment | None) -> bool:
        if heading and self._helpings and not foods and who.lower() in ("", "i"):
            self._helpings.append(self._helpings[-1])
            return True
        is_known = foods or (self._context.diary.at_hand and not self._helpings and not self._passed)
        text = " ".join(filter(None, ["and", who, "had", foods or "the same again"]))
        return bool(is_known) and self._take_deed(replace(piece, text=text), heading)

    def _take_uneaten(self, piece: Piece, heading: Moment | None) -> bool:
        """Of the meal in this message, or else of the one just logged. "So no rice tonight" is a request."""
        is_of_a_meal = (heading and self._helpings) or self._context.diary.fresh
        if not is_of_a_meal or not (uneaten := _uneaten(piece, self._context)):
            return False
        words, share = food_words(uneaten[0]), uneaten[1]
        if heading and self._helpings and not said().wishing.search(piece.text):
            last = self._helpings[-1]
            self._helpings[-1] = last.model_copy(update={"uneaten": (*last.uneaten, uneaten)})
        elif not self._helpings and self._context.diary.fresh and {*words} <= {*self._context.diary.at_hand}:
            self._amend(Amendment(target=Target(words=words), removes=not share, share=share or None))
        else:
            return False
        return True

    def _take_deed(self, piece: Piece, heading: Moment | None) -> bool:
        if (piece.asks and not said().logs.match(piece.plain)) or said().unreal.search(piece.plain):
            return False
        if not (deed := deed_of(piece, self._context, self._whom)):
            return False
        if self._passed and said().goes_on.match(piece.text) and not (deed := self._going_on(deed)):
            return False
        if not deed.predicate.strip(" :-") and not deed.has_subject:  # "Lunch:", over a list
            is_a_heading = piece.text.endswith(":") or (deed.at.day and piece.start < self._pieces[-1].start)
            self._heading = deed.at.over(heading or Moment()) if is_a_heading else None
            return self._heading is not None
        return self._take_workouts(deed, heading) or self._take_helpings(deed, heading)

    def _going_on(self, deed: Deed) -> Deed | None:
        """A piece that made no entry may still say when and who: "last night we went out and had a curry"."""
        then = take_moment(self._passed, self._context.diary)[0]
        deed = deed if deed.at.day else replace(deed, at=deed.at.over(Moment(day=then.day, hour=then.hour)))
        if deed.has_subject:
            return deed
        earlier = deed_of(replace(deed.piece, text=self._passed), self._context, self._whom)
        if earlier and not earlier.has_subject:  # its verb is not one of eating: "my dad came round"
            doer = said().doer.match(earlier.predicate)
            return replace(deed, eaters=(doer and person(doer["other"], self._context, known=True),))
        return earlier and replace(deed, eaters=earlier.eaters)

    def _take_workouts(self, deed: Deed, heading: Moment | None) -> bool:
        is_of_sport = said().sports.search(deed.predicate)
        found = read_workouts(deed, self._chance(deed.piece, "exercised")) if is_of_sport else []
        day = Moment(day=heading and heading.day)
        self._workouts += [each.model_copy(update={"at": each.at.over(day)}) for each in found]
        self._heading = Moment(day=found[0].at.day).over(day) if found else None
        return bool(found)

    def _take_helpings(self, deed: Deed, heading: Moment | None) -> bool:
        """What goes on from an earlier piece is of the same day, meal and person, unless it says otherwise."""
        own_foods = [*self._context.diary.own_foods, *(each.name for each in self._own_foods)]
        if self._own_foods:
            deed = replace(deed, predicate=said().of_it.sub(f"my {self._own_foods[-1].name}", deed.predicate))
        chance = partial(self._chance, deed.piece, "ate")
        found = Eating(deed, self._context, own_foods, heading is not None, chance).helpings()
        for helping in found:
            earlier = heading if heading and helping.at.day in (None, heading.day) else Moment()
            at = helping.at.over(Moment(day=earlier.day) if helping.at.meal else earlier)
            whom = self._helpings[-1].whom if heading and self._helpings and not deed.has_subject else helping.whom
            if helping.kind == "again" and self._own_foods:
                helping = helping.model_copy(update={"kind": "own", "foods": self._own_foods[-1].name})
            if helping.kind == "shown" and not helping.position:
                helping = helping.model_copy(update={"position": self._place_cooked()})
            adds = (
                self._context.diary.fresh
                and not self._helpings
                and at == Moment()
                and bool(said().adding.search(deed.piece.text))
            )
            is_theirs = self._context.diary.of_another and not deed.has_subject and (adds or _is_bare(deed))
            whom = whom or (self._whom if is_theirs else None)
            self._helpings.append(helping.model_copy(update={"at": at, "whom": whom, "adds": adds}))
            self._heading, self._whom, self._source = at, whom or self._whom, deed.piece
        if found:
            self._take_passed_over(deed.piece)
        return bool(found)


def _is_bare(deed: Deed) -> bool:
    """As "just a yoghurt" is, which goes on with whoever was being talked of."""
    return deed.at == Moment() and bool(said().portion.match(deed.predicate))


def _is_background(piece: Piece) -> bool:
    told = said().background.match(piece.plain)
    is_wanted = said().no_entry.search(piece.plain, told.end() if told else 0)
    return not (piece.asks or is_wanted or (not told and said().wanting.search(piece.plain)))


def _uneaten(piece: Piece, context: Context) -> tuple[str, float] | None:
    """A food's name, or none for the whole meal, and the share of it that was eaten."""
    if told := said().declined.match(piece.text.strip(" ,")) or said().declined.match(piece.plain):
        return (words, 0) if (words := food_name(told["what"])) else None
    remark = read_next(said().after_all.sub("", piece.plain), None, context, after_but=False)
    if not (remark and remark.verb) or remark.verb.may_name or remark.whom or (share := remark.leaving.share) is None:
        return None
    words, eaten = food_name(remark.leaving.of.foods), share if remark.leaving.way == "eaten" else 1 - share
    return (words, eaten) if eaten < 1 and (words or eaten) else None
