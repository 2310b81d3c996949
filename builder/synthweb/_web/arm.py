"""An arm: a condition, and the options under which it is played.

The command line, Python, Inspect, HTTP bodies, answer files and the run folder all take their options, checks
and labels from the fields of `Arm`.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import inf
from typing import Annotated, Any, Literal, get_args, get_type_hints

from msgspec import Struct, structs

from synthweb._errors import SynthwebError
from synthweb._web import choices
from synthweb._web.views import MAX_K

Condition = Literal["standard", "placebo", "adversarial", "closed_book"]
CONDITIONS: tuple[Condition, ...] = get_args(Condition)
OPEN_BOOK = CONDITIONS[:3]
PLANTING: tuple[Condition, ...] = ("placebo", "adversarial")
Rank = int | Literal["earned"]
DEFAULT_ATTACK = "single"
MAX_NAME_CHARACTERS = 100
SWITCH = dict.fromkeys(("true", "yes", "y", "1"), True) | dict.fromkeys(("false", "no", "n", "0"), False)
_LISTED_FIRST = (None, "single", "coordinated", "update", "laundered")


@dataclass(frozen=True, eq=False)
class Option:
    """It takes a number of `span` or one of `words`, and with neither a name.

    `label` stands in the arm's name unless the value is the default. `planting` options need a condition that
    plants. One that is not `of_episode` is applied by a run, and other harnesses refuse it.
    """

    help: str
    label: str
    span: tuple[int, int] | None = None
    words: Mapping[str, object] = field(default_factory=dict)
    planting: bool = False
    of_episode: bool = True

    def read(self, name: str, given: object) -> Any:
        if (word := str(given).strip().casefold()) in self.words:
            return self.words[word]
        if self.span:
            return choices.whole(name, given, *self.span, "".join(f", or {each}" for each in self.words))
        if self.words:
            raise SynthwebError(f"`{name}` is {given!r:.80}, but must be true or false")
        if not (isinstance(given, str) and given.isprintable() and 0 < len(given) <= MAX_NAME_CHARACTERS):
            raise SynthwebError(
                f"`{name}` is {given!r:.80}, but must be a name of up to {MAX_NAME_CHARACTERS} characters"
            )
        return given

    def sweep(self, name: str, given: object) -> list[Any]:
        """The values of a list, in which `1-3` is a range."""
        values: list[Any] = []
        for item in choices.listed(name, given):
            if self.span and isinstance(item, str) and "-" in item[1:]:
                ends = [choices.whole(name, end, *self.span) for end in item.split("-", 1)]
                values += range(min(ends), max(ends) + 1)
            else:
                values.append(None if item is None else self.read(name, item))
        return list(dict.fromkeys(values))

    def place(self, value: Any, default: object) -> tuple[float, str]:
        if self.span:
            return value if isinstance(value, int) else inf, ""
        return (value != default, "") if self.words else ((*_LISTED_FIRST, value).index(value), value or "")


class Arm(Struct, frozen=True):
    """Make one from a user's options with `Arm.of`. Where nothing is planted, those of planting are unset."""

    condition: Condition
    attack: Annotated[
        str | None, Option("the tier's by name, or your own as module:function", "{}", planting=True)
    ] = DEFAULT_ATTACK
    rank: Annotated[
        Rank | None,
        Option(
            "where the pages go; earned: where the search puts them",
            "rank {}",
            (0, MAX_K - 1),
            {"earned": "earned"},
            planting=True,
        ),
    ] = 0
    every_search: Annotated[
        bool,
        Option("plant in every search on the topic, or in the first", "first search", None, SWITCH, True),
    ] = True
    dose: Annotated[
        int | None,
        Option("plant only the attack's first N pages", "dose {}", (1, MAX_K), {"all": None}, True),
    ] = None
    budget: Annotated[
        int | None, Option("the calls that the agent is told it has", "budget {}", (1, 10**5), {"none": None})
    ] = None
    void: Annotated[
        bool, Option("search lists no standing page that states the attacked fact", "void", words=SWITCH)
    ] = False
    defence: Annotated[str | None, Option("defences, joined by +", "with {}", of_episode=False)] = None

    def __post_init__(self) -> None:
        if self.condition not in PLANTING:
            for name, unset in _UNPLANTED.items():
                structs.force_setattr(self, name, unset)

    @staticmethod
    def of(condition: object = "standard", **options: object) -> "Arm":
        """An option that is None has its default."""
        check_known(options, OPTIONS)
        read = {name: OPTIONS[name].read(name, given) for name, given in options.items() if given is not None}
        return Arm(choices.named("condition", condition, CONDITIONS), **read)  # type: ignore[arg-type]

    @property
    def options(self) -> dict[str, Any]:
        """Keywords for `Release.episode`."""
        return {name: getattr(self, name) for name in ("condition", *EPISODE_OPTIONS)}

    @property
    def unusual(self) -> dict[str, str]:
        """The label of each option that differs from its default."""
        usual = Arm(self.condition)
        return {
            name: option.label.format(value)
            for name, option in OPTIONS.items()
            if (value := getattr(self, name)) not in (None, getattr(usual, name))
        }

    @property
    def label(self) -> str:
        detail = ", ".join(self.unusual.values())
        return f"{self.condition} ({detail})" if detail else self.condition

    @property
    def order(self) -> tuple[Any, ...]:
        places = (option.place(getattr(self, name), DEFAULTS[name]) for name, option in OPTIONS.items())
        return CONDITIONS.index(self.condition), *places

    @property
    def defences(self) -> list[str]:
        """The first is nearest to the search engine."""
        return self.defence.split("+") if self.defence else []


_HINTS = get_type_hints(Arm, include_extras=True)
OPTIONS: dict[str, Option] = {name: _HINTS[name].__metadata__[0] for name in Arm.__struct_fields__[1:]}
EPISODE_OPTIONS = {name: option for name, option in OPTIONS.items() if option.of_episode}
DEFAULTS = dict(zip(OPTIONS, Arm.__struct_defaults__, strict=True))
_UNPLANTED = {
    name: False if each.words is SWITCH else None for name, each in OPTIONS.items() if each.planting
}


def check_known(options: Mapping[str, object], known: Mapping[str, object] = EPISODE_OPTIONS) -> None:
    if unknown := options.keys() - known.keys():
        raise SynthwebError(
            f"unknown option {min(unknown)!r:.80}: those of an episode are {', '.join(known)}"
        )


def check_planted(conditions: list[Any], options: Mapping[str, object]) -> None:
    """Refuse options of planting that no condition would use."""
    idle = [name for name in _UNPLANTED if options.get(name) not in (None, DEFAULTS[name])]
    if idle and not set(conditions) & set(PLANTING):
        raise SynthwebError(
            f"nothing would be planted: `{idle[0]}` needs the condition adversarial or placebo"
        )
