"""Ladle's taste models against the survey's methods and the recommender libraries, on real ratings.

    uv run --group peers python -m benchmarks.taste DATA [--tune [--search]] [--only PART...]

With --tune the figures are those of the validation splits, and the test splits are never read. --search first tunes
every contender on them and rewrites settings.json, which takes half an hour.

Ladle also ranks its shipped recipes, which nobody has rated. Intervals come from resampling people. ALS had a second
search in narrower ranges, and the peers keep their settings for newcomers. The survey's methods predict stars, so all
recipes tie for them on the two sets that have none. Richer models, such as boosted trees or an autoencoder, gained at
most 1% on the validation split of MealRec+ H.
"""

from argparse import ArgumentParser, RawTextHelpFormatter
from pathlib import Path

from threadpoolctl import threadpool_limits

from benchmarks.taste import growth, ranking, stars, tuning
from benchmarks.taste.sets import SETS, foodcom_by_time, mealrec
from benchmarks.taste.trials import ordinary


def main() -> None:
    parser = ArgumentParser(description=__doc__, formatter_class=RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--tune", action="store_true")
    parser.add_argument("--search", action="store_true")
    parser.add_argument("--only", nargs="+", choices=(parts := [*SETS, "growth"]), default=parts)
    options = parser.parse_args()
    folder = options.data / "ratings"
    threadpool_limits(1)  # as in the bot
    for name in filter(SETS.__contains__, options.only):
        rated = SETS[name](folder)
        print(f"\n{rated.name}: {len(rated.ratings):,} ratings of {len(rated.cards):,} recipes", flush=True)
        if options.search:
            tuning.tune(name, ordinary(rated, tune=True))
        trial = ordinary(rated, tune=options.tune)
        has_recipes = any(card.title for card, _ in rated.cards.values())
        ranking.report(trial, tuning.chosen()[name], has_recipes=has_recipes)
        if rated.ratings.rating.notna().any():
            stars.report(trial)
    if "growth" in options.only:
        growth.report(foodcom_by_time(folder), mealrec(folder))


if __name__ == "__main__":
    main()
