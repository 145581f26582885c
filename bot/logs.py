"""Logs that hold nobody's words, health facts or tokens."""

import logging
import traceback

logger = logging.getLogger("ladle")


def log_failure(what: str, error: BaseException) -> None:
    logger.error("%s failed with %s", what, _place_of(error))


def log_to_standard_error() -> None:
    """Libraries put addresses with tokens in them, and whole messages, in their lines. So only Ladle's are worded."""
    handler = logging.StreamHandler()
    handler.setFormatter(_Discreet("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logger.setLevel(logging.INFO)


class _Discreet(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        if record.name != logger.name:
            error = record.exc_info[1] if record.exc_info else None
            place = f"{record.name}, line {record.lineno} of {record.filename}"
            told = {"msg": f"{place}: {_place_of(error)}" if error else place, "args": ()}
            record = logging.makeLogRecord(vars(record) | told | {"exc_info": None, "exc_text": None})
        return super().format(record)


def _place_of(error: BaseException) -> str:
    """Where it was raised, but not its own message, which may quote what a person said."""
    while error.__cause__:
        error = error.__cause__
    return f"{type(error).__name__} at\n{''.join(traceback.format_tb(error.__traceback__))}"
