"""What a page on a minor topic or a class has to say."""

from collections.abc import Sequence
from dataclasses import dataclass

from synthweb._build.content.catalogue import minor_storyline, themes_of
from synthweb._build.content.shared import IndexWords
from synthweb._build.world.chance import Dice
from synthweb._build.world.drafts import Name, TopicDraft


@dataclass(frozen=True)
class Matter:
    """What a page has to go on where there is no event of a full storyline. `names` fill its own slots."""

    name: str
    headlines: Sequence[str]
    leads: Sequence[str]
    entries: Sequence[str]
    passages: Sequence[str]
    names: Sequence[Name] = ()


def draw_matter(dice: Dice, topic: TopicDraft, words: IndexWords, official: bool) -> Matter:
    """A page on a minor topic keeps to one theme, and to one choice of its storyline's words."""
    story = minor_storyline(topic.storyline)
    if topic.members:
        return Matter(words.event[0], words.reports, words.leads, [], story.overview)
    # A storyline's own passages are too chatty for a register.
    own, *shared = themes_of(topic.storyline)
    theme, fillers = dice.pick(shared if official and shared else [own, *shared])
    names = [Name(slot, dice.pick(options), []) for slot, options in fillers.items()]
    passages = dice.shuffled(theme.passages) if theme is story else theme.passages
    entries = [f"{turn} {entry}" for turn in words.turns for entry in story.entries] if official else []
    return Matter("{subject}", theme.headlines, theme.leads, entries, passages, names)
