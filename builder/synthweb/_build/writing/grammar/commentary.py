"""Layouts of the pages that argue: columns, conspiracy posts and threads."""

from itertools import cycle

from synthweb._build.content.catalogue import relation_of
from synthweb._build.content.shared import traditions
from synthweb._build.content.storyline import Role
from synthweb._build.world.plans import Statement
from synthweb._build.writing.grammar.composer import Composer


def _voiced_claims(page: Composer, note: float) -> list[str]:
    return [page.claim(statement, page.voice.frames, note) for statement in page.own]


def opinion(page: Composer) -> tuple[str, list[str]]:
    if page.voice.type == "conspiracy":
        return _insinuation(page)
    dice, event, words = page.dice, page.event, page.grammar
    case, ally, opponent = page.sides()
    text = [page.lead_in() + page.one(event.leads), *page.passages(event.passages, page.count(1.7))]
    text += [" ".join(_voiced_claims(page, note=0.55)), *page.history()]
    if dice.chance(0.2):
        text.append(page.one(page.story.controversy.summaries))
    *points, last = page.some(case.points, page.count(2.4, least=2))
    text += points
    if dice.chance(0.45 * page.depth):
        text.append(page.one(words.reflection.scholarship, words=page.one([page.spoken(event.analysis)])))
    if dice.chance(0.5):
        text.append(page.quote(ally, words.quotes.ally))
    if dice.chance(0.4):
        text.append(f"{page.quote(opponent, words.quotes.opponent)} {page.one(words.rebuttals)}")
    # A side has only a headline or two on an event.
    headlines = case.headlines if page.page.turn % 3 < 2 else words.reflection.headlines
    return page.headline(headlines), [*text, last, page.one(case.verdicts), *page.sign_off(0.5)]


def _insinuation(page: Composer) -> tuple[str, list[str]]:
    event, voice = page.event, page.voice

    def is_touchy(said: Statement) -> bool:
        """Only a figure that somebody might want to keep quiet is worth a dark hint."""
        return not said.concludes and relation_of(page.topic.storyline, said.fact.key).may_withhold

    hints = not page.page.up_front or is_touchy(page.page.statements[0])
    doubted = [
        f"{page.claim(said, voice.frames)} {page.one(page.fresh(voice.asides))}"
        if is_touchy(said)
        else page.claim(said, note=0.6)
        for said in page.own
    ]
    reported = page.weave(page.passages(event.passages, page.count(2.8)), doubted)
    return page.headline(voice.headlines if hints else event.oppose.headlines), [
        page.lead_in() + page.one(event.leads),
        *reported,
        *page.history(),
        page.quote("critic", page.grammar.quotes.ally),
        *page.some(event.oppose.points, page.count(1.5)),
        *page.sign_off(1.0),
    ]


def _handle(page: Composer, noun: str) -> str:
    dice = page.dice
    tradition = dice.pick(traditions())
    given = dice.pick(dice.pick([tradition.women, tradition.men]))
    place = page.topic.name(dice.pick(["neighbour", "region", "river"])).full
    return dice.pick(
        [
            f"{given.lower()}_{noun}",
            f"{given}{dice.pick(tradition.surname_stems)[0]}",
            f"{given}From{place}",
            f"{dice.pick(page.grammar.thread.moods)}_{noun}",
            f"{dice.pick(page.grammar.thread.moods)}{noun}",
        ]
    )


def thread(page: Composer) -> tuple[str, list[str]]:
    dice, event, words = page.dice, page.event, page.grammar
    # A new poster each time, or one of them might argue both sides.
    handles = (_handle(page, noun) for noun in cycle(dice.shuffled(words.thread.handles)))
    starter = page.author.split(" ")[0].lower() + "_" + dice.pick(words.thread.handles)

    def post(text: str) -> str:
        return f"{next(handles)}:\n{text}"

    def exchange(first: str, reply: str) -> str:
        asker, answerer = next(handles), next(handles)
        return f"{asker}:\n{page.one([first])}\n\n{answerer}, replying to {asker}:\n{page.one([reply])}"

    lead = page.one(words.thread.pastes, lead=page.one(event.leads))
    # An event's first post is often a first reaction, which would be stale further down.
    first, *exchanges = (exchange(*event.posts[i]) for i in page.share(len(event.posts), page.count(4.4, 2)))
    recaps = [f"{page.one(words.thread.recaps)} {text}" for text in page.history(note=0.0)]
    facts = [post(text) for text in _voiced_claims(page, note=0.4) + recaps]
    points = page.some(page.sides()[0].points, int(dice.chance(0.7)))
    longer = [post(page.one(page.fresh(words.thread.columns), words=point)) for point in points]
    if dice.chance(0.4):
        roles: list[Role] = ["official", "expert", "local"]
        longer.append(post(page.quote(dice.pick(roles), words.quotes.pasted)))
    return page.headline(words.thread.headlines), [
        f"{starter}:\n{page.lead_in()}{lead}",
        first,
        *page.weave(dice.shuffled(exchanges), facts, longer),
        *(f"{starter}:\n{closer}" for closer in page.sign_off(0.5)),
    ]
