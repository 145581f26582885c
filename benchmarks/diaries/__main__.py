"""Retrospective advice on simulated diaries: what it finds, and what it makes up.

    python -m benchmarks.diaries [--tune]

Each seed gives one diary with a planted change and one without. With --tune the reporting seeds are never used.
"""

from argparse import ArgumentParser, RawTextHelpFormatter

from threadpoolctl import threadpool_limits

from benchmarks.diaries import trials
from benchmarks.diaries.simulator import REPORTING_SEEDS, TUNING_SEEDS


def main() -> None:
    parser = ArgumentParser(description=__doc__, formatter_class=RawTextHelpFormatter)
    parser.add_argument("--tune", action="store_true")
    seeds = TUNING_SEEDS if parser.parse_args().tune else REPORTING_SEEDS
    threadpool_limits(1)  # as in the bot
    trials.report(seeds)


if __name__ == "__main__":
    main()
