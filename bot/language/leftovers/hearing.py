"""Going through a message, fragment by fragment, for all that it says of a meal's photos and leftovers."""

from collections.abc import Iterator
from typing import Any, NamedTuple, get_args

from actions.diary.statements import Moment
from actions.leftovers.statements import Asking, LeftoversTalk, Naming, Pointer
from actions.statements import Context
from actions.whom import Whom
from bot.language.diary.helpings import helpings_in
from bot.language.diary.moments import take_moment
from bot.language.diary.pieces import Piece
from bot.language.leftovers.captions import Caption, read_caption
from bot.language.leftovers.leavings import Remark, read_remark, read_sequel, with_figure
from bot.language.leftovers.namings import dish_in, read_naming
from bot.language.leftovers.phrases import said

MOST_FRAGMENTS, LONGEST_FRAGMENT = 30, 160  # the second in characters


class Fragment(NamedTuple):
    piece: Piece
    joint: str  # what comes before it: "stop", "but", "and" or ","


class Hearing:
    def __init__(self, text: str, context: Context) -> None:
        self._context, tray = context, context.leftovers
        self._asked = context.asked if context.asked in get_args(Asking) else None
        self._has_a_tray = bool(tray.photos or tray.fresh or self._asked)
        self._fields: dict[str, Any] = {}
        self._at = Moment()
        self._remarks: list[tuple[Piece, Remark, Moment]] = []
        self._namings: list[Naming] = []
        self._foods: list[str] = []
        self._denied: Pointer | None = None  # "it wasn't rice"
        self._is_pointed = False
        self._last: Remark | Naming | Caption | None = None
        self.needs_a_meal = False  # to be told of before it, as in "I had soup, but left most of it"
        fragments = [*_fragments(text)]
        self.taken = [each.piece for each in fragments[:MOST_FRAGMENTS] if self._take(each)]
        self._sift_remarks()
        self.has_more = len(self.taken) < len(fragments)

    @property
    def talk(self) -> LeftoversTalk | None:
        foods, namings = ", ".join(self._foods).replace(", and ", " and "), self._namings
        is_one = len(self._foods) == 1 and (self._denied or (self._is_pointed and self._asked != "served"))
        if is_one and self._context.leftovers.dishes and not self._context.leftovers.photos:
            foods, namings = "", [*namings, Naming(of=self._denied or Pointer(), foods=foods)]
        talk = LeftoversTalk(
            at=self._at,
            served=tuple(helpings_in(foods, self._context.diary.own_foods)) if foods else (),
            leavings=tuple(remark.leaving for _, remark, _ in self._remarks),
            namings=tuple(namings),
            **self._fields,
        )
        return None if talk == LeftoversTalk() else talk

    @property
    def opens_with_a_remark(self) -> bool:
        return any(not piece.start for piece, _, _ in self._remarks)

    @property
    def may_be_an_entry(self) -> bool:
        """As "had half of my bar" may."""
        return all(remark.verb and remark.verb.may_name and remark.leaving.of.foods for _, remark, _ in self._remarks)

    def _take(self, fragment: Fragment) -> bool:
        piece, last = fragment.piece, self._last
        self._last = None
        if len(piece.text) > LONGEST_FRAGMENT or (piece.asks and not (self._asked or self._context.leftovers.photos)):
            return False
        if self._take_answer(piece.text.strip(" ,")) or not piece.plain:
            return True
        text = said().doubting.sub("", piece.plain)
        if self._take_words(text, fragment, last):
            return True
        parts = said().lesser_cuts.split(text)
        return len(parts) > 1 and all(self._take_words(each, fragment, None) for each in parts)

    def _take_answer(self, text: str) -> bool:
        asked, bare = self._asked, said().tail.sub("", text)
        is_just_shown = self._context.leftovers.fresh and self._context.diary.fresh and not self._context.asked
        if asked == "way" and (ways := [way for way, phrase in said().ways.items() if phrase.match(bare)]):
            self._fields["way"] = ways[0]
        elif asked in ("guesses", "new_meal") and (said().agreeing.match(bare) or said().refusing.match(bare)):
            self._fields["answer"] = bool(said().agreeing.match(bare))
        elif asked == "new_meal" and (said().new_meal.search(text) or said().same_meal.search(text)):
            self._fields["answer"] = not said().same_meal.search(text) or bool(said().denial.match(text))
            self._take_caption(text, Moment())
        elif is_just_shown and said().approving.match(bare):
            self._fields["answer"] = True
        elif said().dropping.match(bare) and (asked or (self._has_a_tray and self._context.leftovers.waits)):
            self._fields["drops"] = True
        else:
            return False
        return True

    def _take_words(self, text: str, fragment: Fragment, last: object) -> bool:
        context = self._context
        at, rest = take_moment(text, context.diary)
        rest = said().tail.sub("", rest.strip(" :"))
        earlier = last if isinstance(last, Remark) and fragment.joint != "stop" else None
        remark = self._remark(rest, earlier, excepts=fragment.joint == "but") if rest and not at.place else None
        if not remark and self._has_a_tray and self._take_denial(rest, last):
            return True
        if context.leftovers.photos and said().roles["after"].fullmatch(rest):
            return self._take_caption(rest, at)
        if earlier and (filled := with_figure(earlier, rest)):
            piece, _, at = self._remarks.pop()
            self._remarks.append((piece, filled, at))
        elif remark and not self._names(remark):
            self._remarks.append((fragment.piece, remark, at))
            self._last = remark
        elif context.leftovers.fresh and context.leftovers.dishes and (naming := read_naming(rest, context)):
            self._namings.append(naming)
            self._last = naming
        elif isinstance(last, Naming) and last.foods and (more := read_caption(rest, context)) and more.foods:
            self._namings[-1] = self._last = last.model_copy(update={"foods": f"{last.foods} and {more.foods}"})
        else:
            return self._has_a_tray and self._take_caption(rest, at, fragment.joint)
        return True

    def _remark(self, text: str, earlier: Remark | None, *, excepts: bool) -> Remark | None:
        """One with no verb may go on from the one before."""
        remark, denial = read_remark(text, self._context), said().denial.match(text)
        if not earlier or (remark and (remark.verb or said().linking.search(text))):
            return remark
        is_other = bool(denial and not denial["what"] and not denial["old"].isdigit())
        text = denial["old"] if denial and is_other else text
        return read_sequel(text, earlier, self._context, excepts=excepts or is_other) or remark

    def _names(self, remark: Remark) -> bool:
        is_known = remark.pointed.is_on_the_tray or remark.pointed.is_at_hand
        is_wanted = self._context.leftovers.photos or self._asked == "served"
        return remark.may_name and bool(is_wanted or not (is_known and remark.pointed.is_definite))

    def _take_denial(self, text: str, last: object) -> bool:
        """Of "2 is couscous, not rice" and "half, not a third", only the first part counts."""
        if not (denial := said().denial.match(text)):
            return False
        dish = dish_in(denial["what"] or "", self._context) or dish_in(denial["old"], self._context)
        if isinstance(last, Naming | Remark):
            return True
        self._denied = dish or self._denied
        return bool(dish) and not read_naming(text, self._context)

    def _take_caption(self, text: str, at: Moment, joint: str = "stop") -> bool:
        caption = read_caption(text, self._context)
        if not caption or not self._is_of_the_tray(caption, at):
            return False
        self._at = at.over(Moment(meal=caption.meal)).over(self._at)
        told = {"role": caption.role, "whom": caption.whom, "is_own": caption.is_own}
        self._fields = {name: value for name, value in told.items() if value} | self._fields
        self._foods += [f"and {caption.foods}" if joint == "and" and self._foods else caption.foods] * bool(
            caption.foods
        )
        self._is_pointed |= caption.is_pointed
        self._last = caption
        return True

    def _is_of_the_tray(self, caption: Caption, at: Moment) -> bool:
        """With no photo beside it, "dinner" or "soup" by itself asks for a meal."""
        tray, is_pointed = self._context.leftovers, caption.is_pointed or self._is_pointed or bool(self._denied)
        if tray.photos or self._asked in ("served", "whose", "new_meal"):
            return True
        if caption.foods:
            return bool(tray.dishes) and (is_pointed or self._asked == "guesses" or (tray.waits and not self._asked))
        is_placed = caption.meal or at != Moment()
        return bool(tray.dishes) and bool(caption.whom or caption.is_own or caption.role or (is_placed and is_pointed))

    def _sift_remarks(self) -> None:
        """Beside one that is surely about leftovers, the others are too."""
        is_meant = any(self._is_meant(remark, at) for _, remark, at in self._remarks)
        sequels = (remark for piece, remark, _ in self._remarks if piece.start and remark.needs != "photo")
        self.needs_a_meal = not is_meant and any(sequels)
        kept = [each for each in self._remarks if is_meant or (self.needs_a_meal and each[1].needs != "photo")]
        idle = [each[0] for each in self._remarks if each not in kept]
        self.taken, self._remarks = [each for each in self.taken if each not in idle], kept
        for _, remark, at in self._remarks:
            self._at = self._at.over(at.over(Moment(meal=remark.pointed.meal)))
            whom = remark.whom or remark.pointed.whom
            if remark.subject == "pronoun" and not (self._context.leftovers.fresh or self._context.leftovers.waits):
                whom = whom or self._context.last_whom or (None if self._context.diary.fresh else Whom())
            is_own = remark.subject == "self" or (remark.pointed.is_own and not remark.subject)
            self._fields = ({"whom": whom} if whom else {"is_own": True} if is_own else {}) | self._fields

    def _is_meant(self, remark: Remark, at: Moment) -> bool:
        context, pointed = self._context, remark.pointed
        is_whole = remark.leaving.of == Pointer() and not (pointed.meal or at.meal or pointed.is_definite)
        if self._asked or context.leftovers.photos:
            return True
        if (context.leftovers.fresh or context.leftovers.waits) and pointed.is_on_the_tray:
            return bool(context.leftovers.fresh or remark.verb or remark.needs != "photo")
        is_at_hand = pointed.is_at_hand or (context.leftovers.fresh and pointed.is_definite)
        if remark.needs == "someone":
            return remark.subject in ("other", "pronoun") and (is_at_hand or not is_whole)
        if remark.needs == "nothing":
            return is_at_hand or not is_whole or bool(context.diary.today and not context.focused and remark.subject)
        return remark.needs == "entry" and is_at_hand


def _fragments(text: str) -> Iterator[Fragment]:
    start, joint = 0, "stop"
    for cut in (*said().cuts.finditer(text), None):
        end = cut.start() if cut else len(text)
        if any(map(str.isalnum, text[start:end])):
            asks = bool(cut and "?" in cut[0])
            yield Fragment(Piece(start, cut.end() if cut else end, text[start:end].strip(), asks), joint)
        if cut:
            start, joint = (
                cut.end(),
                "stop" if cut["stop"] else "but" if cut["but"] else "and" if "and" in cut[0] else ",",
            )
