"""The paper's Figures 3 and 4: Bland-Altman plots and confusion matrices, with visual estimates beside the model's."""

import warnings
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from actions.wording import words
from bot.channels.drawing.paper import FAINT_INK, INK, TERRACOTTA, as_png, cut
from engine.food.names import slug
from engine.leftovers.agreement import POINTS, Pair, Trial, agreement, by_dish, pairs_of
from engine.leftovers.estimates import UNTOUCHED

MOST_DISHES = 20  # that get plots of their own, the commonest first
LONGEST_NAME = 40

Draw = Callable[[Axes, Sequence[Pair]], None]


def pictures(trials: Sequence[Trial]) -> Iterator[tuple[str, bytes]]:
    """Each PNG with a name for its file."""
    dishes = sorted(by_dish(trials).items(), key=lambda each: -len(each[1]))[:MOST_DISHES]
    parts = [(f"-{n}-{slug(name)[:LONGEST_NAME]}", name, each) for n, (name, each) in enumerate(dishes, 1)]
    for ending, title, part in [("", words("canteen.total"), trials), *parts]:
        model, visual = pairs_of(part)
        panels = {name: pairs for name, pairs in (("canteen.plot_model", model), ("canteen.plot_eye", visual)) if pairs}
        if panels:
            yield f"bland-altman{ending}", _png(title, panels, _bland_altman)
            yield f"confusion{ending}", _png(title, panels, _confusion)


def _png(title: str, panels: dict[str, list[Pair]], draw: Draw) -> bytes:
    figure = Figure(figsize=(5.2 * len(panels), 5), dpi=150, layout="constrained")
    figure.suptitle(cut(title, LONGEST_NAME), parse_math=False, weight="bold")
    row = figure.subplots(1, len(panels), squeeze=False, sharey=True)[0]
    for axes, (name, pairs) in zip(row, panels.items(), strict=True):
        axes.set_title(words(name, n=len(pairs)))
        draw(axes, pairs)
    with warnings.catch_warnings(action="ignore"):  # of letters that the font lacks
        return as_png(figure)


def _bland_altman(axes: Axes, pairs: Sequence[Pair]) -> None:
    """A dot's area grows with the pairs that fall on it, as many do where both are whole numbers."""
    dots = Counter((round((weighed + estimated) / 2, 2), round(estimated - weighed, 2)) for weighed, estimated in pairs)
    x, y = np.array([*dots]).T
    axes.scatter(x, y, 18 * np.sqrt([*dots.values()]), TERRACOTTA, alpha=0.55, linewidths=0)
    found = agreement(pairs)
    levels = [(found.mean_difference, "-"), *((each, "--") for each in found.limits or ())]
    for level, style in levels:
        axes.axhline(level, color=INK, linestyle=style, linewidth=1)
    labels = [words("canteen.plot_mean", mean=found.mean_difference)]
    labels += [words("canteen.plot_limits", low=found.limits[0], high=found.limits[1])] if found.limits else []
    axes.legend(
        axes.lines[:2], labels, loc="upper center", bbox_to_anchor=(0.5, -0.13), frameon=False, ncols=2, fontsize=9
    )
    axes.set(
        xlim=(-0.4, UNTOUCHED + 0.4), xlabel=words("canteen.plot_average"), ylabel=words("canteen.plot_difference")
    )
    axes.update_datalim([(0, -1), (0, 1)])
    axes.autoscale_view()
    axes.grid(alpha=0.2)


def _confusion(axes: Axes, pairs: Sequence[Pair]) -> None:
    counts = np.array(agreement(pairs).confusion)
    axes.imshow(counts, cmap="Oranges", vmin=0)
    axes.plot([-0.5, POINTS - 0.5], [-0.5, POINTS - 0.5], color=FAINT_INK, linewidth=0.5, alpha=0.4)
    for row, column in zip(*counts.nonzero(), strict=True):
        ink = "white" if counts[row, column] > 0.6 * counts.max() else INK
        axes.text(column, row, str(counts[row, column]), color=ink, ha="center", va="center", size=9)
    axes.set(xticks=range(POINTS), yticks=range(POINTS))
    axes.set(xlabel=words("canteen.plot_estimated"), ylabel=words("canteen.plot_weighed"))
