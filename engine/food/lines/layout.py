"""Where in a line its amount stands, and what the amount is. Nothing here knows a food."""

import re
from dataclasses import dataclass, field, replace
from fractions import Fraction

from engine.food.lines.phrasing import COUNTS, MEASURES, PHRASING
from engine.food.lines.quantities import COUNT_NAMES, END, NUMBER, any_of, quantity_at, size_of
from engine.food.scaling import Noun, Quantity

Span = tuple[int, int]
BLANK = "\0"  # stands in for what has been read, so that the rest keeps its place


_SUMS = (("lb", "oz"), ("pint", "fl oz"), ("kg", "g"), ("cup", "tbsp"), ("tbsp", "tsp"))  # with no "plus" between

_WORD = re.compile(
    rf"(?:(?P<size>{any_of([*PHRASING.sizes, *PHRASING.fills])})|(?P<count>{any_of(COUNT_NAMES)})(?!-size| size)"
    rf"|(?P<plus>plus|and|\+)|(?P<times>[x×*])|{any_of(PHRASING.hedges)})(?:{END}|(?<=[+×*]))\.?|(?P<or>[/|=]|(?:or|minus|less)\b)",
    re.I,
)
_GAP = re.compile(rf"(?:[\s{BLANK}~-]|,(?= plus [0-9¼-¾]))*")
_BULLET = re.compile(r"(?:\[[ xX]?\]|[^\w(\[.¼-¾⅐-⅞]|\.(?![0-9])|[0-9]{1,2}[.)] (?=[0-9¼-¾⅐-⅞]))*")
_METRIC_AT_END = r"(?<=[a-z]) (?=[0-9]{1,4} ?(?:gr?|m[lL])$)"  # as in "1 tsp salt 5 mL"
_LONE_NUMBER = re.compile(r"\(([0-9][0-9 ./]{0,6})\)(?= (?:pound|ounce|lb|oz|inch)\b)")  # "1 (3 1/2) pound chicken"
_BRACKETS = re.compile(rf"[(\[](?:[^()\[\]]|[(\[][^()\[\]]*[)\]])*[)\]]?|{_METRIC_AT_END}.*")
_LATER_AMOUNT = re.compile(rf"(?<![\w.,/#-])(?:[x×] ?)?(?=[0-9¼-¾⅐-⅞])|(?<=\bof )(?={NUMBER})", re.I)
_OPENS_ASIDE = re.compile(
    rf"(?:[(\[,;/]|{_METRIC_AT_END}|(?P<other>\b(?:or|plus)\b|\+))"
    rf"(?:\s*(?:from|{any_of(PHRASING.hedges)})\b\.?){{0,3}}[\s~]*(?=[0-9.¼-¾⅐-⅞])",
    re.I,
)
_OF_A_NOTE = re.compile(r"\b(?:or|plus|into|in|for|to|at|with)\b[^:]*$", re.I)
_NOT_THE_WHOLE = re.compile(r" ?(?:reserved|for|of the|set aside|more|extra|dry|dried|uncooked|raw)\b", re.I)
_EACH = re.compile(r"[^,;()]{0,25}\b(?:each|apiece|per)\b", re.I)
_PACK = re.compile(rf"[\s)\]-]*(?:{any_of(word for word, name in COUNT_NAMES.items() if COUNTS[name].pack)})\b", re.I)


@dataclass
class Layout:
    """What a line says of how much. `rest` is the line with its brackets and its amount blanked out."""

    text: str
    rest: str
    asides: list[str]
    count: Quantity | None = None  # of pieces, or of `unit`
    unit: str = ""  # one whose weight depends on the food
    unit_span: Span | None = None
    size: str = ""
    each: list[Quantity] = field(default_factory=list)  # the measure of one piece or pack
    totals: list[list[Quantity]] = field(default_factory=list)  # ways of saying the whole amount, each of them a sum
    scalable: dict[Span, Quantity] = field(default_factory=dict)
    span: Span = (0, 0)

    @property
    def amount(self) -> tuple[Fraction | None, str]:
        if self.count and self.count is next(iter(self.scalable.values())):
            return self.count.amount, self.unit
        if not self.totals:
            return None, ""
        first, *more = self.totals[0]
        return first.amount + sum(part.amount * size_of(part) / size_of(first) for part in more), first.unit

    def wording(self, noun: Span | None) -> tuple[str | Quantity | Noun, ...]:
        marked: dict[Span, Quantity | Noun] = {**self.scalable, **({noun: Noun("")} if noun else {})}
        parts: list[str | Quantity | Noun] = []
        done = 0
        for start, end in sorted(marked):
            if start >= done:
                parts += [self.text[done:start], replace(marked[start, end], written=self.text[start:end])]
                done = end
        return (*parts, self.text[done:])


def lay_out(text: str, *, with_unit: bool = True, with_brackets: bool = True) -> Layout:
    """Without a unit, "2 cloves" counts a food. Without brackets, what they hold is read as part of the name."""
    plain = re.sub(r"\s" if with_brackets else r"[\s()]", " ", text)
    plain = _LONE_NUMBER.sub(r" \1 ", plain)
    bullet = _past(_BULLET, plain, 0)
    plain = BLANK * bullet + plain[bullet:]
    brackets = [match.span() for match in _BRACKETS.finditer(plain)]
    rest = _BRACKETS.sub(lambda match: BLANK * len(match[0]), plain)
    layout = Layout(text, rest, [text[start + 1 : end].rstrip(")]") for start, end in brackets])
    later = None if _read_lead(layout, bullet, with_unit) else _LATER_AMOUNT.search(rest)
    if later and not _OF_A_NOTE.search(rest, 0, later.start()):
        _read_lead(layout, later.start(), with_unit)
    _read_asides(layout, plain)
    return layout


def _read_lead(layout: Layout, start: int, with_unit: bool) -> bool:
    """The run of numbers, units and sizes that gives the amount: "2 x 400g tins of", "1 cup plus 2 tbsp"."""
    rest, at, end, link = layout.rest, start, start, ""
    while (at := _past(_GAP, rest, at)) < len(rest):
        begun = bool(layout.count or layout.totals or layout.each)
        if (found := quantity_at(rest, at, bare=not layout.totals)) and _take(layout, *found, at, link):
            at = end = found[1]
            link = ""
        elif not (word := _WORD.match(rest, at)):
            break
        elif word["count"]:
            if layout.unit or not with_unit or link or not _take_unit(layout, word, start):
                break
            at = end = word.end()
        elif word["size"]:
            if not layout.totals:  # as the "good" of "200 g good chocolate" adds nothing
                layout.size = layout.size or re.sub(r"\W+", " ", word["size"].lower())
            at = word.end()
        elif word.lastgroup in ("plus", "or") and not begun:
            break
        else:
            at, link = word.end(), word.lastgroup or link
            end = at if begun and word[0].lower() in ("of", "a", "an", "x", "×", "or so", "each") else end
    if end == start:
        layout.size = ""
        return False
    if layout.each and not (layout.count or layout.totals) and "/" not in layout.each[0].written:
        _count_one(layout, start)
    layout.span = (start, end)
    layout.rest = rest[:start] + BLANK * (end - start) + rest[end:]
    return True


def _take(layout: Layout, quantity: Quantity, end: int, start: int, link: str) -> bool:
    """Give a quantity its part in the amount, if it has one."""
    if quantity.unit and (MEASURES[quantity.unit].cm or _of_each(layout, link)):
        layout.each.append(quantity)
        return True
    if quantity.unit:
        last = layout.totals[-1][-1] if layout.totals else None
        if last and _alike(last, quantity) and (link == "plus" or (not link and (last.unit, quantity.unit) in _SUMS)):
            layout.totals[-1].append(quantity)
        else:
            layout.totals.append([quantity])
    elif not (layout.count or layout.totals) or (link == "or" and not layout.count and quantity.written[0].isdigit()):
        layout.count = quantity
    else:
        return False
    layout.size = quantity.fill or layout.size
    layout.scalable[start, end] = quantity
    return True


def _of_each(layout: Layout, link: str) -> bool:
    """Whether a measure after a count is that of one: "2 cans 400 g", but not "2 sticks / 225 g"."""
    if not layout.count or layout.totals:
        return False
    return bool(layout.each) or (COUNTS[layout.unit].pack if layout.unit else link != "or")


def _take_unit(layout: Layout, word: re.Match[str], start: int) -> bool:
    unit = COUNT_NAMES[word["count"].lower()]
    if layout.totals and not layout.count:
        if not COUNTS[unit].pack:
            return False
        _count_packs(layout)
    elif not layout.count:
        _count_one(layout, start)
    layout.unit, layout.unit_span = unit, word.span("count")
    return True


def _count_one(layout: Layout, start: int) -> None:
    """The count that "handful of basil" and "9-inch pie shell" leave unsaid."""
    at = _past(_GAP, layout.text, start)
    layout.count = layout.scalable[at, at] = Quantity("", Fraction(1), joint=" x " if layout.each else " ")


def _count_packs(layout: Layout) -> None:
    """There is one tin in "400g tin", and there are two in "2-14 oz cans"."""
    (start, _), first = next(iter(layout.scalable)), layout.totals[0][0]
    layout.each, layout.totals = [total[0] for total in layout.totals], []
    layout.count = Quantity("", Fraction(1), joint=" x ")
    if first.up_to and first.up_to > 2 * first.amount:
        layout.count = Quantity(re.split(r"[^0-9]", first.written)[0], first.amount)
        layout.each[0] = replace(first, amount=first.up_to, up_to=None)
    layout.scalable = {(start, start + len(layout.count.written)): layout.count}


def _read_asides(layout: Layout, plain: str) -> None:
    """Amounts that open a bracket or a clause: "(14 oz)", ", about 1 pound", "or 1 tsp dried"."""
    other = False
    for opening in _OPENS_ASIDE.finditer(plain):
        start = opening.end()
        if any(low <= start < high for low, high in layout.scalable) or not (found := quantity_at(plain, start)):
            continue
        if layout.span[0] <= start < layout.span[1] and any(each.written == found[0].written for each in layout.each):
            continue
        quantity, end = found
        other = bool(opening["other"]) or (other and opening[0][0] != ",")
        if quantity.unit and (MEASURES[quantity.unit].cm or _sizes_one(layout, plain, quantity, start, end)):
            if not other and (not MEASURES[quantity.unit].cm or _beside_count(layout, start)):
                layout.each.append(quantity)
            continue
        layout.scalable[start, end] = quantity
        if other:
            continue
        if quantity.unit and not _NOT_THE_WHOLE.match(plain, end) and "from" not in opening[0]:
            layout.totals.append([quantity])
        elif not (quantity.unit or layout.count or layout.totals):
            layout.count = quantity


def _sizes_one(layout: Layout, plain: str, quantity: Quantity, start: int, end: int) -> bool:
    if _EACH.match(plain, end) or _PACK.match(plain, end) or re.search(r"\beach\b[^,;()]*$", plain[:start], re.I):
        return True
    if not layout.count or (layout.totals and not layout.each):
        return False
    if layout.unit and COUNTS[layout.unit].pack:
        return "total" not in plain[start:].lower()
    return _beside_count(layout, start) and not quantity.written.endswith("s")


def _beside_count(layout: Layout, start: int) -> bool:
    """Whether no word stands between the count and this place."""
    counted = next(iter(layout.scalable), (0, 0))[1]
    return bool(layout.count) and not re.search(r"[^\W\d]", _BRACKETS.sub("", layout.text[counted:start]))


def _alike(one: Quantity, other: Quantity) -> bool:
    return bool(MEASURES[one.unit].g) == bool(MEASURES[other.unit].g)


def _past(pattern: re.Pattern[str], text: str, at: int) -> int:
    return match.end() if (match := pattern.match(text, at)) else at
