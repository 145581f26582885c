"""One spelling for each name, whatever its case, accents, hyphens or number."""

import re
import unicodedata
from functools import lru_cache

_IRREGULAR = {"leaves": "leaf", "loaves": "loaf", "halves": "half", "children": "child", "wives": "wife"}
# Words whose final s is no plural, or whose singular is another word.
_AS_THEY_ARE = {"greens", "does", "goes", "news", "yes", "its", "has", "was", "his", "hers", "afters", "always"}


def fold(text: str) -> str:
    """Lower case, without accents or apostrophes."""
    if text.isascii():
        return text.lower().replace("'", "").replace("`", "")
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter) and letter not in "'’‘`")


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    """A form that a folded word shares with its plural. It need not be a word: berry and berries give "berri"."""
    word = _IRREGULAR.get(word, word)
    if len(word) <= 2 or word in _AS_THEY_ARE:
        return word
    word = re.sub(r"(?<=[^su])s$", "", word)
    if len(word) <= 3:
        return word
    return re.sub(r"(?<=[^aeiou])(y|ie)$", "i", re.sub(r"(..o|ch|sh|ss|x)e$", r"\1", word))


def key(name: str) -> str:
    """What two spellings of one name have in common."""
    return " ".join(stem(word) for word in re.findall(r"[^\W_]+", fold(name)))


def slug(title: str) -> str:
    return "-".join(re.findall(r"\w+", fold(title)))
