"""Taking a person's own words out of the ingredients and the method of a pasted recipe."""

from dataclasses import replace

from engine.food.mentions import foods_used_in
from engine.food.vocabulary import vocabulary
from engine.importers.patterns import pattern
from engine.importers.recipes.text.layout import Layout
from engine.importers.recipes.text.lines import Line, has_amount, is_instruction, sentences_in
from engine.importers.recipes.text.talk import SAVING, is_a_request, is_plainly_talk, is_talk, split_need

_DESCRIBES = pattern(r"(?:notes?: )?(?:this|it|these|they)(?:['’]s|['’]re| is| are) (?!for\b)")


def take_asides(layout: Layout) -> list[str]:
    """Removes them from the layout, and returns them."""
    last_words = _take_last_words(layout.method)
    said: list[str] = []
    last_amount = max((at for at, line in enumerate(layout.ingredients) if line.kind == "amount"), default=-1)
    listed = (_ingredient(line, said, amid_list=at < last_amount) for at, line in enumerate(layout.ingredients))
    layout.ingredients = [line for line in listed if line]
    layout.method = [kept for line in layout.method if (kept := _step(line, said))]
    return said + last_words


def _ingredient(line: Line, said: list[str], *, amid_list: bool) -> Line | None:
    kept: list[str] = []
    for at, sentence in enumerate(sentences_in(line.text)):
        before, need = split_need(sentence)
        listed = has_amount(sentence) or (
            at == 0 and (bool(line.marker) or line.kind == "amount" or (amid_list and not need))
        )
        if not listed and is_plainly_talk(before or sentence):
            said.append(sentence)
            continue
        # The words may name a food that goes in, and then they must stay: "tahini (or cashews, allergies allowing)".
        kept.append(before if before and need and not is_talk(before) and _is_apart(need) else sentence)
        said += [need] if need else []
    return replace(line, text=" ".join(kept)) if kept else None


def _step(line: Line, said: list[str]) -> Line | None:
    kept: list[str] = []
    for sentence in sentences_in(line.text):
        before, need = split_need(sentence)
        if need and not is_instruction(sentence):
            said.append(sentence if before else need)
        else:
            kept.append(before or sentence)
            said += [need] if need else []
    return replace(line, text=" ".join(kept)) if kept else None


def _is_apart(need: str) -> bool:
    return not {"or", "use", "used", "instead", "with"} & set(need.lower().split())


def _take_last_words(method: list[Line]) -> list[str]:
    """What follows the last sentence that is plainly the recipe's."""
    said: list[str] = []
    loose_lines_go = any(map(_is_firm, method)) and not any(line.kind == "notes" for line in method)
    while method and not _is_firm(last := method[-1]):
        if not (is_talk(last.text) or (loose_lines_go and _stands_apart(last, method[-2]))):
            break
        said.insert(0, method.pop().text)
    if method:
        sentences = sentences_in(method[-1].text)
        own = next((at for at, one in enumerate(sentences) if at and _is_last_word(one)), len(sentences))
        method[-1] = replace(method[-1], text=" ".join(sentences[:own]))
        said[:0] = sentences[own:]
    return said


def _is_firm(line: Line) -> bool:
    return bool(line.marker) or line.kind == "amount" or any(map(_is_of_the_dish, sentences_in(line.text)))


def _is_of_the_dish(sentence: str) -> bool:
    """In doubt, a food that is named stays in the recipe, where it counts: "we love it with peanuts"."""
    names_a_food = any(foods_used_in(sentence, vocabulary()))
    describes = names_a_food or bool(_DESCRIBES.match(sentence))
    return is_instruction(sentence) or (describes and not (is_a_request(sentence) or split_need(sentence)[1]))


def _stands_apart(line: Line, before: Line) -> bool:
    """Whether a line without a cooking verb is neither a step like the one before nor the end of it."""
    if before.marker:
        return line.after_gap or before.text.endswith(".") or not line.text.endswith(".")
    return (line.after_gap and not before.after_gap) or not line.text.endswith(".")


def _is_last_word(sentence: str) -> bool:
    return bool(SAVING.search(sentence)) or (is_talk(sentence) and not _is_of_the_dish(sentence))
