"""The remarks of one message, of which each may lean on those before it."""

from dataclasses import dataclass
from itertools import takewhile
from typing import Any, NamedTuple

from actions.diary.statements import Moment
from actions.leftovers.statements import Leaving, Pointer
from actions.statements import Context
from actions.whom import Whom
from bot.language.diary.pieces import Piece
from bot.language.leftovers.fragments import Fragment
from bot.language.leftovers.leavings import Remark
from bot.language.leftovers.phrases import said
from bot.language.leftovers.pointers import Pointed, read_pointer
from bot.language.leftovers.shares import take_quantity
from bot.language.leftovers.spotting import dishes_in


class Noted(NamedTuple):
    piece: Piece
    remark: Remark
    at: Moment


@dataclass
class Thread:
    context: Context
    noted: tuple[Noted, ...] = ()
    topic: Pointed | None = None  # the dish that "it" would be
    asides: tuple[str, ...] = ()  # the fragments since the last remark that were not taken, which may name it

    def note(self, remark: Remark, fragment: Fragment, at: Moment) -> Remark:
        """Returns it as it is meant."""
        asides, self.asides = self.asides, ()
        if remark.leaving.of == Pointer() and not remark.pointed.meal:
            remark = self._of_the_topic(remark, fragment, ", ".join(asides))
        elif fragment.joint == "and" and not remark.verb:  # "the soup and the bread were untouched"
            others = takewhile(bool, (read_pointer(each, self.context) for each in reversed(asides)))
            self.noted += tuple(Noted(fragment.piece, remark.about(e), at) for e in others if e and e.is_a_dish)
        if self._is_the_share(remark):
            self.amend(remark := self.noted[-1].remark._replace(leaving=_as_shared(remark.leaving)))
            return remark
        self.topic = remark.pointed if remark.pointed.is_a_dish else None
        self.noted += (Noted(fragment.piece, remark, at),)
        return remark

    def amend(self, remark: Remark) -> None:
        self.noted = (*self.noted[:-1], self.noted[-1]._replace(remark=remark))

    @property
    def at(self) -> Moment:
        at = Moment()
        for each in self.noted:
            at = at.over(each.at.over(Moment(meal=each.remark.pointed.meal)))
        return at

    @property
    def by_eater(self) -> list[tuple[dict[str, Any], list[Remark]]]:
        """Each eater, as fields of a `LeftoversTalk`, with the remarks on them. One that names nobody goes on."""
        runs: list[list[Remark]] = [[]]
        for _, remark, _ in self.noted:
            runs += [[]] * _are_of_several([*runs[-1], remark])
            runs[-1] = [*runs[-1], remark]
        return [({name: value for e in reversed(run) for name, value in self._eater(e).items()}, run) for run in runs]

    def _of_the_topic(self, remark: Remark, fragment: Fragment, asides: str) -> Remark:
        if asides and not said().telling_a_meal.search(asides):
            dishes = [each for _, each in dishes_in(asides, self.context) if not each.meal]
            self.topic = dishes[0] if len(dishes) == 1 else None if dishes else self.topic
        is_of_all = said().everything.search(fragment.piece.text)
        if self.topic and not is_of_all:
            remark = remark.about(self.topic)
        elif not (is_of_all or self.noted or asides):
            remark = self._of_the_last_message(remark, said().doubting.sub("", fragment.piece.plain))
        last = self.noted[-1].remark.leaving if self.noted else None
        if last and last.of == remark.leaving.of and remark.leaving.is_vague:
            return remark._replace(leaving=last)  # "left half the rice, couldn't finish it"
        return remark

    def _of_the_last_message(self, remark: Remark, text: str) -> Remark:
        """ "No, two thirds" and "I finished it later" are of the dish that was just spoken of, in the same sense."""
        if not (last := self.context.leftovers.last):
            return remark
        leaving = remark.leaving
        if is_bare := bool((quantity := take_quantity(said().tail.sub("", text))) and not quantity.rest):
            leaving = leaving.model_copy(update={"way": last.way})
        if last.is_shared and leaving.way == "eaten" and not said().referring.search(text):
            leaving = _as_shared(leaving)
        elif not (is_bare or said().referring.search(text)):
            return remark
        return remark._replace(leaving=leaving).about(remark.pointed._replace(pointer=last.of))

    def _is_the_share(self, remark: Remark) -> bool:
        """As in "we shared a tiramisu, I had a third"."""
        last, leaving = self.noted[-1].remark.leaving if self.noted else None, remark.leaving
        return bool(last and last.is_shared and last.of == leaving.of and leaving.way == "eaten")

    def _eater(self, remark: Remark) -> dict[str, Any]:
        context, whom = self.context, remark.whom or remark.pointed.whom
        tray = context.leftovers
        if remark.subject == "pronoun" and not (tray.waits or (tray.fresh and (tray.dishes or context.asked))):
            whom = whom or context.last_whom or (None if context.diary.fresh and context.diary.of_another else Whom())
        is_own = remark.subject == "self" or (remark.pointed.is_own and not remark.subject)
        return {"whom": whom} if whom else {"is_own": True} if is_own else {}


def _as_shared(leaving: Leaving) -> Leaving:
    return leaving.model_copy(update={"is_shared": True})


def _are_of_several(remarks: list[Remark]) -> bool:
    subjects = {each.subject for each in remarks}
    is_mixed = "self" in subjects and not subjects.isdisjoint(("other", "pronoun"))
    return is_mixed or len({each.whom for each in remarks if each.whom}) > 1
