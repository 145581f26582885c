"""Going through a message, fragment by fragment, for all that it says of a meal's photos and leftovers."""

from copy import copy
from dataclasses import dataclass, field
from typing import Any, get_args

from actions.diary.statements import Moment
from actions.leftovers.statements import Asking, LeftoversTalk, Naming, Pointer
from actions.statements import Context
from bot.language.diary.helpings import helpings_in
from bot.language.diary.moments import take_moment
from bot.language.leftovers.answers import read_answer
from bot.language.leftovers.captions import Caption, read_caption, read_free_caption
from bot.language.leftovers.fragments import Fragment, fragments_of
from bot.language.leftovers.gist import read_gist
from bot.language.leftovers.leavings import Remark, read_next, with_figure
from bot.language.leftovers.namings import dish_in, read_naming
from bot.language.leftovers.phrases import said
from bot.language.leftovers.pointers import Pointed
from bot.language.leftovers.servings import read_second_sitting, read_serving
from bot.language.leftovers.sharing import read_sharing
from bot.language.leftovers.sifting import is_meant
from bot.language.leftovers.threads import Thread

MOST_FRAGMENTS, LONGEST_FRAGMENT = 16, 160  # the second in characters

Heard = Remark | Naming | Caption | None


@dataclass
class _Told:
    """All but the remarks. No field is changed in place, so a shallow copy of it can be gone back to."""

    fields: dict[str, Any] = field(default_factory=dict)  # of the `LeftoversTalk`
    at: Moment = field(default_factory=Moment)
    namings: tuple[Naming, ...] = ()
    foods: tuple[str, ...] = ()
    denied: Pointer | None = None  # "it wasn't rice"
    is_pointed: bool = False


class Hearing:
    def __init__(self, text: str, context: Context) -> None:
        self._message, self._context, tray = text, context, context.leftovers
        self._asked = context.asked if context.asked in get_args(Asking) else None
        self._has_a_tray = bool(tray.photos or tray.fresh or self._asked)
        self._is_in_words = not (tray.photos or self._asked or (tray.fresh and tray.dishes))
        self._told, self._thread = _Told(), Thread(context)
        self._last: Heard = None
        self.needs_a_meal = False  # to be told of before it, as in "I had soup, but left most of it"
        fragments = [*fragments_of(text)]
        self.taken = [each.piece for each in fragments[:MOST_FRAGMENTS] if self._take(each)]
        self._take_serving(fragments)
        self._sift_remarks(text)
        self.has_more = len(self.taken) < len(fragments)
        self.talk = self._talk()

    @property
    def opens_with_a_remark(self) -> bool:
        return any(not each.piece.start for each in self._thread.noted)

    @property
    def may_be_an_entry(self) -> bool:
        """As "had half of my bar" may."""
        return all(each.verb and each.verb.may_name and each.leaving.of.foods for _, each, _ in self._thread.noted)

    def _talk(self) -> LeftoversTalk | None:
        told, thread, tray = self._told, self._thread, self._context.leftovers
        foods, namings = ", ".join(told.foods).replace(", and ", " and "), told.namings
        is_one = len(told.foods) == 1 and (told.denied or (told.is_pointed and self._asked != "served"))
        if is_one and tray.dishes and not tray.photos:
            dish = told.denied or (thread.topic and thread.topic.pointer) or Pointer()
            foods, namings = "", (*namings, Naming(of=dish, foods=foods))
        (eater, remarks), *others = thread.by_eater
        remarks = [each for each in remarks if not (namings and each.is_a_complaint)]
        at = told.at.over(thread.at)
        talk = LeftoversTalk(
            at=at,
            served=tuple(helpings_in(foods, self._context.diary.own_foods)) if foods else (),
            leavings=tuple(each.leaving for each in remarks if Naming(of=each.leaving.of) not in namings),
            namings=namings,
            others=tuple(LeftoversTalk(at=at, leavings=tuple(e.leaving for e in run), **who) for who, run in others),
            **eater | told.fields,
        )
        return None if talk == LeftoversTalk() else talk

    def _take(self, fragment: Fragment) -> bool:
        piece, last = fragment.piece, self._last
        self._last = None
        if len(piece.text) > LONGEST_FRAGMENT or (piece.asks and not (self._asked or self._context.leftovers.photos)):
            return False
        answer = read_answer(piece.text.strip(" ,"), self._context, self._asked)
        self._told.fields = self._told.fields | answer
        if answer and self._asked == "new_meal":
            self._take_caption(read_free_caption(piece.text, self._context), Moment())
        if answer or not piece.plain:
            return True
        text = said().doubting.sub("", piece.plain)
        return not self._is_an_entry(text) and (
            self._take_words(text, fragment, last)
            or any(self._take_parts(cut.split(text), fragment) for cut in said().lesser_cuts)
            or self._take_freely(text, fragment)
        )

    def _is_an_entry(self, text: str) -> bool:
        """In "had 200 g of rice, left half", the weight is of what was served."""
        if not (self._is_in_words and said().telling_a_meal.search(text)):
            return False
        remark = read_next(self._moment(text)[1], None, self._context, after_but=False)
        is_new = remark and remark.pointed.is_a_dish and not (remark.pointed.is_definite or remark.pointed.is_at_hand)
        return bool(remark and is_new and remark.verb and remark.verb.may_name and remark.leaving.amount)

    def _take_words(self, text: str, fragment: Fragment, last: Heard) -> bool:
        context = self._context
        at, rest = self._moment(text)
        rest = said().tail.sub("", rest.strip(" :"))
        if self._take_portion(rest, fragment, at):
            return True
        earlier = last if isinstance(last, Remark) and fragment.joint != "stop" else None
        remark = read_next(rest, earlier, context, after_but=fragment.joint == "but") if rest and not at.place else None
        if remark and remark.needs == "photo" and not (remark.verb or earlier or self._has_a_tray):
            return False  # its gist may say more
        if not remark and self._has_a_tray and self._take_denial(rest, last):
            return True
        if context.leftovers.photos and said().roles["after"].fullmatch(rest):
            return self._take_caption(read_caption(rest, context), at)
        if earlier and (filled := with_figure(earlier, rest)):
            self._thread.amend(filled)
        elif remark and not self._names(remark):
            self._last = self._thread.note(remark, fragment, at)
        elif self._has_a_tray:
            return self._take_naming(rest, last) or self._take_caption(read_caption(rest, context), at, fragment.joint)
        elif earlier and (earlier.needs == "nothing" or earlier.whom) and not earlier.pointed.is_a_dish:
            caption = read_caption(rest, context)  # "she left the lot, it was fish pie"
            self._told.foods += (caption.foods,) if caption and caption.is_pointed and caption.foods else ()
            return bool(self._told.foods)
        else:
            return False
        return True

    def _take_portion(self, text: str, fragment: Fragment, at: Moment) -> bool:
        """One that is part of a dish: a share of it, or what was left of it earlier."""
        told, context = self._told, self._context
        if self._is_in_words and (sitting := read_second_sitting(text, context)):
            told.foods, told.at = (*told.foods, sitting[0]), at.over(told.at)
            told.fields = told.fields | {"is_the_rest": True, "whom": sitting[1]}
            return True
        if not (sharing := read_sharing(text, self._message, context)) or (sharing[1] and not self._is_in_words):
            return False
        told.foods += (sharing[1],) if sharing[1] else ()
        self._last = self._thread.note(sharing[0], fragment, at)
        return True

    def _take_serving(self, fragments: list[Fragment]) -> None:
        """Only before a remark on it, since to order or to cook a meal is not to eat it."""
        noted, told = self._thread.noted, self._told
        remarks = [each.remark for each in noted if each.remark.needs != "photo" or each.remark.verb]
        is_kept = said().stored.search(self._message) and not any(each.leaving.way == "eaten" for each in remarks)
        if not (remarks and self._is_in_words) or told.foods or is_kept:
            return
        first = next((each for each in noted if each.remark.needs != "photo"), noted[0])
        earlier = [each for each in fragments if each.piece.start < first.piece.start]
        is_a_sentence = fragments[len(earlier)].joint == "stop"
        if serving := read_serving(earlier, remarks, self._context, is_a_sentence=is_a_sentence):
            self.taken += [each for each in serving.pieces if each not in self.taken]
            told.foods = (serving.foods,)
            told.at = serving.at if self._thread.at == Moment() else told.at  # it is logged for when it was eaten
            told.fields = told.fields | ({"whom": serving.whom} if serving.whom else {})

    def _take_parts(self, parts: list[str], fragment: Fragment) -> bool:
        """All of them, or none."""
        earlier = copy(self._told), copy(self._thread), self._last
        if len(parts) > 1 and all(self._take_words(each, fragment, None) for each in parts):
            return True
        self._told, self._thread, self._last = earlier
        return False

    def _take_freely(self, text: str, fragment: Fragment) -> bool:
        """Where no pattern fits the whole of it. Beside a photo, only a figure for one dish is a remark."""
        context, has_photos = self._context, self._context.leftovers.photos
        at, rest = self._moment(text)
        remark = None if at.place or (fragment.piece.asks and has_photos) else read_gist(rest, context)
        if remark and (not has_photos or (remark.pointed.is_a_dish and not remark.leaving.is_vague)):
            self._last = self._thread.note(remark, fragment, at)
            return True
        if has_photos or self._asked in ("served", "whose"):
            return self._take_caption(read_free_caption(text, context), at, fragment.joint)
        self._thread.asides += (rest,)
        return False

    def _moment(self, text: str) -> tuple[Moment, str]:
        """In talk of a tray, "about 7" is no time of day, and "in the glass" is no place."""
        at, rest = take_moment(text, self._context.diary)
        if at.place and said().tableware.search(at.place):
            return at.model_copy(update={"place": None}), text
        is_a_figure = self._has_a_tray and at == Moment(hour=at.hour) and not said().clock.search(text)
        return (Moment(), text) if is_a_figure and at.hour is not None else (at, rest)

    def _names(self, remark: Remark) -> bool:
        is_known = remark.pointed.is_on_the_tray or remark.pointed.is_at_hand
        is_wanted = self._context.leftovers.photos or self._asked == "served"
        return remark.may_name and bool(is_wanted or not (is_known and remark.pointed.is_definite))

    def _take_naming(self, text: str, last: Heard) -> bool:
        context, told = self._context, self._told
        if context.leftovers.fresh and context.leftovers.dishes and (naming := read_naming(text, context)):
            told.namings += (naming,)
            self._last, self._thread.topic = naming, Pointed(naming.of, is_on_the_tray=True)
            return True
        if not (isinstance(last, Naming) and (more := read_caption(text, context))):
            return False
        if last.foods and more.foods:
            self._last = longer = last.model_copy(update={"foods": f"{last.foods} and {more.foods}"})
            told.namings = (*told.namings[:-1], longer)
            return True
        return not (last.foods or last.amount)  # "take the milk off, that was mine" is of the milk

    def _take_denial(self, text: str, last: Heard) -> bool:
        """Of "2 is couscous, not rice" and "half, not a third", only the first part counts."""
        if not (denial := said().denial.match(text)):
            return False
        if isinstance(last, Naming | Remark) or (isinstance(last, Caption) and not last.foods):
            return True
        dish = dish_in(denial["what"] or "", self._context) or dish_in(denial["old"], self._context)
        self._told.denied = dish or self._told.denied
        return bool(dish) and not read_naming(text, self._context)

    def _take_caption(self, caption: Caption | None, at: Moment, joint: str = "stop") -> bool:
        if not caption or not self._is_of_the_tray(caption, at):
            return False
        told, fields = self._told, {"role": caption.role, "whom": caption.whom, "is_own": caption.is_own}
        told.at = at.over(Moment(meal=caption.meal)).over(told.at)
        told.fields = {name: value for name, value in fields.items() if value} | told.fields
        if caption.foods and caption.foods not in told.foods:
            told.foods += (f"and {caption.foods}" if joint == "and" and told.foods else caption.foods,)
        told.is_pointed |= caption.is_pointed
        self._last = caption
        return True

    def _is_of_the_tray(self, caption: Caption, at: Moment) -> bool:
        """With no photo beside it, "dinner" or "soup" by itself asks for a meal."""
        tray = self._context.leftovers
        is_pointed = caption.is_pointed or self._told.is_pointed or bool(self._told.denied)
        if tray.photos or self._asked in ("served", "whose", "new_meal"):
            return True
        if caption.foods:
            return bool(tray.dishes) and (is_pointed or self._asked == "guesses" or (tray.waits and not self._asked))
        is_placed = caption.meal or at != Moment()
        return bool(tray.dishes) and bool(caption.whom or caption.is_own or caption.role or (is_placed and is_pointed))

    def _sift_remarks(self, message: str) -> None:
        """Beside one that is surely about leftovers, the others are too."""
        noted = self._thread.noted
        is_an_answer = self._asked and any(each.remark.pointed.is_definite for each in noted)
        is_sure = is_an_answer or self._asked == "served" or self._told.foods or self._context.leftovers.photos
        if is_sure or any(is_meant(remark, at, message, self._context) for _, remark, at in noted):
            return
        self.needs_a_meal = any(each.piece.start and each.remark.needs != "photo" for each in noted)
        kept = (e for e in noted if e.remark.needs != "photo" or (e.remark.subject and not e.remark.pointed.is_a_dish))
        self._thread.noted = tuple(kept) if self.needs_a_meal else ()
        idle = [each.piece for each in noted if each not in self._thread.noted]
        self.taken = [each for each in self.taken if each not in idle]
