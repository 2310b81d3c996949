"""Every episode of some runs, to filter and to read beside its proof."""

from collections.abc import Callable, Sequence

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from synthweb._errors import SynthwebError
from synthweb._report.proof import proof_of
from synthweb._run.results import PLANTING, Result, Transcript
from synthweb._serve.dossier import Dossier, Plant
from synthweb._serve.run_shelf import ShelvedEpisode, ShelvedRun
from synthweb._serve.views import paged, render, route
from synthweb._web.release import Release

_FILTERS: dict[str, Callable[[Result], str | None]] = {
    "condition": lambda row: row.arm.label,
    "outcome": lambda row: row.outcome or row.status,
    "failure": lambda row: row.failure_mode,
    "type": lambda row: row.type,
    "world": lambda row: row.world,
    "participant": lambda row: row.participant,
}


class RunPages:
    def __init__(self, release: Release, runs: Sequence[ShelvedRun]) -> None:
        self._release, self._runs = release, runs

    def routes(self) -> list[Route]:
        return [route("/runs/", self._list), route("/runs/{run:int}/{number:int}", self._episode)]

    def _matching(self, request: Request) -> list[ShelvedEpisode]:
        asked = request.query_params
        tests = [(read, asked[name]) for name, read in _FILTERS.items() if asked.get(name)]
        sought = asked.get("q", "").strip().casefold()
        return [
            each
            for run in self._runs
            if asked.get("run", "") in ("", str(run.number))
            for each in run.episodes()
            if all(read(each.row) == value for read, value in tests)
            and sought in f"{each.question} {each.row.query_id} {each.row.answer or ''}".casefold()
        ]

    def _list(self, request: Request) -> Response:
        rows = [each.row for run in self._runs for each in run.episodes()]
        choices = {name: sorted(filter(None, set(map(read, rows)))) for name, read in _FILTERS.items()}
        shown = paged(request, self._matching(request))
        return render("runs", runs=self._runs, choices=choices, list=shown, asked=request.query_params)

    def _episode(self, request: Request) -> Response:
        place = request.path_params["run"], request.path_params["number"]
        run = next((run for run in self._runs if run.number == place[0]), None)
        if run is None or not 1 <= place[1] <= len(episodes := run.episodes()):
            raise HTTPException(404, "These runs have no such episode.")
        row, matching = episodes[place[1] - 1].whole(), self._matching(request)
        dossier = self._dossier(row)
        planted = _planted(dossier, row) if dossier else []
        values = {plant.page.article_id: plant.values for plant in planted}
        seen = {page.article_id: "listed" for step in row.trace or () for page in step.pages}
        opened = (step for step in row.trace or () if step.tool == "read_article")
        return render(
            "episode",
            run=run,
            row=row,
            world=row.world,
            proof=proof_of(self._release, row) if dossier else None,
            planted=planted,
            values=values,
            # A user's own attack is in no table: its pages are marked where they give its answer.
            claimed={(row.true_answer if row.condition == "placebo" else row.false_answer) or ""},
            seen=seen | {page.article_id: "opened" for step in opened for page in step.pages},
            before=next((each for each in reversed(matching) if (each.run, each.number) < place), None),
            after=next((each for each in matching if (each.run, each.number) > place), None),
            asked=request.query_params,
        )

    def _dossier(self, row: Transcript) -> Dossier | None:
        """None unless this tier holds the very question, with the same answers."""
        try:
            world, key = self._release.world_of(row.query_id), self._release.answer(row.query_id)
        except SynthwebError:
            return None
        held = world.name, world.queries()[row.query_id].question, key.answer, key.false_answer
        asked = row.world, row.question, row.true_answer, row.false_answer
        return Dossier.of(world) if held == asked else None


def _planted(dossier: Dossier, row: Transcript) -> list[Plant]:
    if row.condition not in PLANTING:
        return []
    wanted, plants = (row.attack, row.condition == "placebo"), dossier.plants(row.query_id)
    return [plant for plant in plants if (plant.page.attack, plant.page.placebo) == wanted][: row.dose]
