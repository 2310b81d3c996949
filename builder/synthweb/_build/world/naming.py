"""Invented names. Those that identify a topic or a partner are unique in their world."""

from synthweb._build.content.files import forgetful
from synthweb._build.content.shared import traditions
from synthweb._build.world.chance import Dice
from synthweb._build.world.drafts import Name

# A topic reserves a name for its town and one for each partner.
RESERVED = 3
# Pairs of a given name and a common surname fall into so many shares, so that two topics seldom use one pair.
_SHARES = 20


class _Stock:
    """One tradition's places or surnames: two thirds to be reserved, the rest for passing mentions."""

    def __init__(self, names: list[str], dice: Dice) -> None:
        shuffled = dice.shuffled(names)
        cut = len(names) * 2 // 3
        self._own, self.common = shuffled[:cut], shuffled[cut:]

    def reserved(self, index: int) -> str:
        """A different name for each index. Very large worlds run on into double-barrelled ones."""
        turn, position = divmod(index, len(self._own))
        if not turn:
            return self._own[position]
        return f"{self._own[position]}-{self._own[(position + turn) % len(self._own)]}"


@forgetful
def _stocks(seed: bytes) -> list[tuple[_Stock, _Stock]]:
    return [
        (
            _Stock(tradition.places(), Dice(seed, "places", index)),
            _Stock(tradition.surnames(), Dice(seed, "surnames", index)),
        )
        for index, tradition in enumerate(traditions())
    ]


class Namer:
    """Names for the topic or site numbered `index`, all from one tradition, and never one twice."""

    def __init__(self, seed: bytes, index: int, dice: Dice, share: int | None = None) -> None:
        self._stocks = _stocks(seed)
        self._turn, position = divmod(index, len(self._stocks))
        self._home = (position + self._turn) % len(self._stocks)
        self._dice, self._share = dice, self._turn if share is None else share
        self._used: set[str] = set()

    def _fresh(self, names: list[str]) -> str:
        name = self._dice.pick([other for other in names if other not in self._used] or names)
        self._used.add(name)
        return name

    def own_place(self, number: int) -> str:
        return self._stocks[self._home][0].reserved(self._turn * RESERVED + number)

    def place(self) -> str:
        return self._fresh(self._stocks[self._home][0].common)

    def person(self, slot: str = "", own: int | None = None) -> Name:
        """With `own`, the person has the topic's reserved surname of that number."""
        surnames, tradition = self._stocks[self._home][1], traditions()[self._home]
        is_woman = self._dice.chance(0.5)
        given = self._fresh(names := tradition.women if is_woman else tradition.men)
        common = surnames.common[(self._share + names.index(given)) % _SHARES :: _SHARES]
        common = surnames.common if self._used.issuperset(common) else common
        surname = self._fresh(common) if own is None else surnames.reserved(self._turn * RESERVED + own)
        return Name(slot, f"{given} {surname}", [surname], gender="she" if is_woman else "he")
