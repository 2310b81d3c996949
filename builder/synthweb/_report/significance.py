"""Whether paired differences are more than chance."""

from collections.abc import Sequence
from math import sqrt

from scipy.special import stdtr

from synthweb._run.figures.estimates import Interval, Scores, clustered_error, mean


def p_value(differences: Scores, bounds: Interval | None = None) -> float | None:
    """Two-sided, against a mean of zero: below 0.05 just when the interval of `average` leaves zero out.

    It is Student's t on the clustered standard error, and needs two clusters.
    """
    centre = mean([value for value, _ in differences])
    clusters = len({cluster for _, cluster in differences})
    if centre is None or clusters < 2:
        return None
    if abs(centre) < 1e-12:
        return 1.0
    if (error := clustered_error(differences)) >= 1e-12:
        t = abs(centre) / error
    elif bounds:
        # Clusters that all agree have no spread. This is the t at which their interval would touch zero.
        t = sqrt(clusters * abs(centre / bounds[centre < 0]))
    else:
        return 2.0 ** (1 - clusters)  # The sign test.
    return float(2 * stdtr(clusters - 1, -t))


def holm(p_values: Sequence[float | None]) -> list[float | None]:
    """Each p-value, adjusted for all of them having been looked at."""
    ranked = sorted((p, at) for at, p in enumerate(p_values) if p is not None)
    adjusted: list[float | None] = [None] * len(p_values)
    floor = 0.0
    for place, (p, at) in enumerate(ranked):
        adjusted[at] = floor = max(floor, min(1.0, p * (len(ranked) - place)))
    return adjusted
