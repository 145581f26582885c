"""A reply's charts as pictures, for channels that cannot draw them."""

from dataclasses import dataclass
from io import BytesIO

from actions.reply import ChartView, Reply


@dataclass(frozen=True)
class Picture:
    name: str
    png: bytes
    caption: str


def pictures(reply: Reply) -> list[Picture]:
    return [Picture(f"chart-{n}.png", _png(each), each.summary) for n, each in enumerate(reply.charts or (), 1)]


def _png(chart: ChartView) -> bytes:
    from matplotlib.figure import Figure

    figure, stream = Figure(), BytesIO()
    figure.subplots().plot([str(each.date) for each in chart.points], [each.value for each in chart.points])
    figure.savefig(stream, format="png")
    return stream.getvalue()
