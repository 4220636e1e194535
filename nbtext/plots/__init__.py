"""The book's figures. A chapter works out the numbers, and these draw them."""

from nbtext.plots.bags import bags
from nbtext.plots.charts import (
    bars,
    curves,
    histogram,
    intervals,
    reliability,
    waterfall,
)
from nbtext.plots.diagrams import grid, rounds, word_paths
from nbtext.plots.points import crowd, places, plane

__all__ = [
    "bars",
    "intervals",
    "curves",
    "reliability",
    "histogram",
    "grid",
    "rounds",
    "crowd",
    "bags",
    "plane",
    "places",
    "word_paths",
    "waterfall",
]
