"""What a server counts of itself, for Prometheus. No label comes from a person."""

from prometheus_client import Counter, Gauge, Histogram

from actions.reply import Reply

_MESSAGES = Counter("ladle_messages", "Messages, by how they ended.", ["channel", "outcome"])
_SECONDS = Histogram(
    "ladle_message_seconds",
    "From a message to its reply, waiting included.",
    buckets=(0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 60),
)
UNANSWERED = Gauge("ladle_unanswered_messages", "Messages that are waiting or being answered.")
SOCKETS = Gauge("ladle_open_pages", "WebSockets that are open.")
MESSENGERS = Gauge("ladle_messenger_polled", "1 on the server that reads this messenger.", ["messenger"])


def count_message(channel: str, reply: Reply, seconds: float) -> None:
    outcome = reply.error or ("chatter" if reply.silent else "answered" if reply.understood else "not_understood")
    _MESSAGES.labels(channel, outcome).inc()
    _SECONDS.observe(seconds)
