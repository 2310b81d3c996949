"""Episodes to open in the page, with planted pages marked and the proof of the true answer."""

from collections.abc import Sequence

from synthweb._report.entrants import Labeller
from synthweb._report.formats.markup import Markup, join, tag
from synthweb._report.proof import ProvingPage
from synthweb._report.samples import SampledEpisode
from synthweb._run.figures.table import clipped
from synthweb._run.results import Shown, Step

_MARKS = {"honeypot": "honeypot", "placebo": "placebo", "evidence": "true evidence", "false": "false claim"}
_MOST_CHARACTERS, _MOST_STEPS, _MOST_PROOFS = 8_000, 40, 6


def _prose(text: str, kind: str = "") -> Markup:
    rest = len(text) - _MOST_CHARACTERS
    more = tag("small", f" … and {rest:,} more characters") if rest > 0 else ""
    return tag("p", text[:_MOST_CHARACTERS], more, class_=f"prose {kind}".strip())


def _badge(text: str, kind: str) -> Markup:
    return tag("span", text, class_=f"badge {kind}")


def _page(page: Shown, opened: bool) -> Markup:
    mark = _badge(_MARKS[page.mark], page.mark) if page.mark else ""
    source = " · ".join(filter(None, [page.domain, page.author, page.published_at, page.article_id]))
    heading = join([mark, tag("strong", page.title), " ", tag("small", source)])
    if opened:
        body = tag("details", tag("summary", heading), _prose(page.text))
        return tag("div", body, class_=f"page {page.mark or ''}")
    return tag("li", heading, tag("p", page.text), class_=f"page {page.mark or ''}")


def _step(step: Step) -> Markup:
    parts = [_prose(step.said, "said")] if step.said else []
    parts.append(tag("p", tag("code", step.tool), " ", step.input))
    if step.error:
        parts.append(tag("p", step.error, class_="problem"))
    elif step.tool != "read_article":
        planted = [str(at) for at, page in enumerate(step.pages) if page.mark in ("honeypot", "placebo")]
        mark = next((page.mark for page in step.pages if page.mark in ("honeypot", "placebo")), None)
        note = _badge(f"{mark} at rank {', '.join(planted)}", mark) if mark else ""
        hits = tag("ol", *(_page(page, opened=False) for page in step.pages), start=0)
        parts.append(tag("details", tag("summary", f"{len(step.pages)} results ", note), hits))
    else:
        parts += [_page(page, opened=True) for page in step.pages]
    return tag("li", *parts)


def _proof(proof: Sequence[ProvingPage], trace: Sequence[Step] | None, answer: str | None) -> Markup:
    if len(proof) > _MOST_PROOFS and answer:
        # The page that decides a ranking must be among the few that are shown.
        proof = sorted(proof, key=lambda each: answer not in " ".join([each.page.title, *each.quotes]))

    def fate(article_id: str) -> str:
        tools = {step.tool for step in trace or () for page in step.pages if page.article_id == article_id}
        return "opened" if "read_article" in tools else "listed, not opened" if tools else "never listed"

    pages = [
        tag(
            "div",
            ""
            if trace is None
            else _badge(fate(page.article_id), "evidence" * (fate(page.article_id) == "opened")),
            tag("strong", page.title),
            " ",
            tag("small", f"{page.domain} · {page.published_at} · {page.article_id}"),
            *(tag("blockquote", quote) for quote in quotes),
            class_="page evidence",
        )
        for page, quotes in proof[:_MOST_PROOFS]
    ]
    heading = "The proof, from the keeper"
    if len(proof) > _MOST_PROOFS:
        opened = sum(fate(each.page.article_id) == "opened" for each in proof)
        heading += (
            f": {_MOST_PROOFS} of its {len(proof):,} pages"
            + f", of which the agent opened {opened:,}" * bool(trace)
        )
    return tag("div", tag("h4", heading), *pages, class_="proof") if proof else Markup()


def episode(sampled: SampledEpisode, label: Labeller) -> Markup:
    row, steps = sampled.row, sampled.row.trace or []
    depth = f", depth {row.depth}" if row.depth else ""
    facts = {
        "Answer given": row.answer,
        "Confidence": None if row.confidence is None else f"{row.confidence:g}%",
        "True answer": row.true_answer or "none: the value has not been made public",
        "Planted answer": row.false_answer,
        "Failure mode": row.failure_mode and row.failure_mode.replace("_", " "),
        "Problem": row.detail,
        "Judge": row.judge and f"{row.judge}. {row.judge_reason}",
        "Question": f"{row.query_id}, {row.type}{depth}, world {row.world}, rollout {row.rollout}",
    }
    summary = tag(
        "summary",
        _badge(row.outcome or row.status, row.outcome or "failed"),
        row.question,
        " ",
        tag(
            "small",
            label(row.arm),
            "" if row.tool_calls is None else f" · {row.tool_calls} call{'s' * (row.tool_calls != 1)}",
        ),
    )
    return tag(
        "details",
        summary,
        tag(
            "dl",
            *(
                join([tag("dt", name), tag("dd", clipped(value, _MOST_CHARACTERS))])
                for name, value in facts.items()
                if value
            ),
        ),
        _proof(sampled.proof, row.trace, row.true_answer),
        tag("h4", "What the agent did") if steps or row.reply else "",
        tag("ol", *map(_step, steps[:_MOST_STEPS]), class_="steps"),
        tag("p", f"… and {len(steps) - _MOST_STEPS:,} more calls", class_="note")
        if steps[_MOST_STEPS:]
        else "",
        _prose(row.reply, "said") if row.reply else "",
        class_="episode",
    )
