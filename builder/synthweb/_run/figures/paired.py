"""The difference between two sets of answers, question by question, and whether it is more than chance."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from math import fsum, sqrt
from statistics import fmean

from msgspec import Struct
from scipy.special import stdtr

from synthweb._run.figures.estimates import Estimate, Interval, Scores, average, mean, spread
from synthweb._run.results import Crossed, R

SHARE: Interval = (-1, 1)
"""The bounds of a difference between two shares."""
Tally = Mapping[tuple[str, Hashable], Scores]
"""The answers to each question, by its topic and whatever tells it from the others."""
Side = Sequence[tuple[int, Tally]]
"""A figure of each question: the sum of these tallies' means, each with its sign."""


class Change(Struct, frozen=True):
    """`a` and `b` are means over the questions that both have, and `difference` is `b` minus `a`."""

    a: float
    b: float
    difference: float
    interval: Interval | None
    p: float | None
    questions: int
    topics: int


def estimate_of(found: Change | None) -> Estimate:
    return Estimate(found.difference, found.interval) if found else Estimate()


def tally(
    rows: Iterable[R], on: Callable[[R], Hashable], value: Callable[[R], float | None], study: str = ""
) -> Side:
    """`study` keeps participants apart, since each has its own p001."""
    found = defaultdict(list)
    for row in rows:
        if (held := value(row)) is not None:
            who = row.participant and Crossed(row.topic_id, f"{study}/{row.participant}")
            found[row.topic_id, on(row)].append((held, who))
    return [(1, dict(found))]


def minus(one: Side, other: Side) -> Side:
    return [*one, *((-sign, held) for sign, held in other)]


def change(pairs: Sequence[tuple[Side, Side]], bounds: Interval | None = SHARE) -> Change | None:
    """Rollouts are averaged. A question counts once, with its mean over the pairs that have it both times."""
    shared = [set.intersection(*(set(held) for _, held in (*a, *b))) for a, b in pairs]
    if not (times := Counter(key for keys in shared for key in keys)):
        return None
    values, parts = defaultdict(list), list[tuple[float, Hashable]]()
    for (a, b), keys in zip(pairs, shared, strict=True):
        for key in keys:
            values[key].append(
                [fsum(sign * fmean([v for v, _ in of[key]]) for sign, of in s) for s in (a, b)]
            )
        for sign, held in minus(b, a):
            parts += _parts([(sign / times[key], held[key]) for key in keys])
    means = {key: list(map(fmean, zip(*held, strict=True))) for key, held in values.items()}
    differences = [(after - before, topic) for (topic, _), (before, after) in means.items()]
    difference, interval = average(differences, bounds, parts)
    before, after = map(fmean, zip(*means.values(), strict=True))
    p, topics = p_value(differences, bounds, parts), len({topic for topic, _ in means})
    return Change(before, after, difference or 0.0, interval, p, len(means), topics)


def _parts(side: Sequence[tuple[float, Scores]]) -> Scores:
    """For `spread`, from each question's weight in a difference and its answers on one side."""
    shares = [(weight / len(answers), *answer) for weight, answers in side for answer in answers]
    centre = fsum(share * value for share, value, _ in shares) / (fsum(weight for weight, _ in side) or 1)
    return [(share * (value - centre), cluster) for share, value, cluster in shares]


def p_value(differences: Scores, bounds: Interval | None = None, parts: Scores | None = None) -> float | None:
    """Two-sided, against a mean of zero: below 0.05 just when the interval of `average` leaves zero out.

    It is Student's t on the clustered standard error, and needs two clusters.
    """
    centre = mean([value for value, _ in differences])
    error, clusters = spread(differences, parts)
    if centre is None or clusters < 2:
        return None
    if abs(centre) < 1e-12:
        return 1.0
    if error >= 1e-12:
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
