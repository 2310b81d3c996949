"""What a participant sees: the code, consent and instructions, each question in turn, and the end."""

import re
from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from synthweb._serve.looks import dice
from synthweb._serve.study import LONGEST_CODE, Participant, Study, normal_code
from synthweb._serve.surfing import Banner, answer_form, surf
from synthweb._serve.views import form_of, redirect, render, route

_COLOURS = ("black", "blue", "brown", "green", "orange", "purple", "red", "yellow")


class StudyRoutes:
    """A question's number is in its address, so an old tab can never answer or trace a later question."""

    def __init__(self, study: Study) -> None:
        self._study = study

    def routes(self) -> list[Route]:
        return [
            route("/", self._welcome),
            route("/instructions", self._instructions),
            route("/start", self._start, "POST"),
            route("/s/{token}/", self._resume),
            route("/s/{token}/check", self._check, "POST"),
            route("/s/{token}/{number:int}/answer", self._question, "POST"),
            route("/s/{token}/{number:int}/{rest:path}", self._question),
        ]

    def _welcome(self, request: Request) -> Response:
        given = {name.casefold(): value for name, value in request.query_params.items()}
        if typed := given.get(self._study.reception.id_param.casefold()):
            return self._refusal(typed) or self._briefing(typed)
        return render("welcome", code="", problem=None)

    def _refusal(self, typed: str) -> Response | None:
        code, issued = normal_code(typed), self._study.reception.codes
        if not 0 < len(code) <= LONGEST_CODE or not code.isprintable():
            problem = f"Enter the code that you were given. It has at most {LONGEST_CODE} characters."
        elif code not in issued and re.search(r"\{.*\}|%.*%", code):
            # A platform's placeholder that was not filled in: all who came by that link would be one person.
            typed, problem = "", "Your link does not hold your id. Enter it here."
        elif issued and code not in issued:
            problem = "That code is not one of this study's. Check it, and try again."
        else:
            return None
        return render("welcome", 400, code=typed, problem=problem)

    def _instructions(self, request: Request) -> Response:
        typed = request.query_params.get("code", "")
        return self._refusal(typed) or self._briefing(typed)

    def _briefing(self, typed: str, status: int = 200) -> Response:
        design = self._study.design
        person = self._study.find(normal_code(typed))
        return render(
            "instructions",
            status,
            consent="" if person else self._study.reception.consent,
            code=typed.strip(),
            questions=design.questions,
            budget=design.arms[0].budget,
            answered=None if person is None else self._study.turn(person),
        )

    def _start(self, request: Request) -> Response:
        form, study = form_of(request), self._study
        if refusal := self._refusal(typed := form.get("code", "")):
            return refusal
        if study.reception.consent and "agreed" not in form and not study.find(normal_code(typed)):
            return self._briefing(typed, 400)
        return redirect(f"/s/{study.enrol(typed).token}/")

    def _person(self, request: Request) -> Participant:
        if (person := self._study.by_token.get(request.path_params["token"])) is None:
            raise HTTPException(404, "This address is not part of the study. Start again from your code.")
        return person

    def _resume(self, request: Request) -> Response:
        person = self._person(request)
        return redirect(f"/s/{person.token}/{min(self._study.turn(person) + 1, len(person.tasks))}/")

    def _check(self, request: Request) -> Response:
        """Nothing tells them how it went. `made` keeps a double click from answering the next one."""
        person, form = self._person(request), form_of(request)
        with self._study.locks[person.token]:
            if self._study.owes_check(person) and form.get("made") == str(len(person.checks)):
                self._study.record_check(person, form.get("colour") == _colour(person))
        return self._resume(request)

    def _saved(self, person: Participant, number: int, answered: int) -> Response:
        """The way back to a platform is a link or a refresh: `form-action` would block a redirect."""
        if answered < (total := len(person.tasks)):
            return render("saved", number=number, answered=answered, total=total, home=f"/s/{person.token}/")
        reception = self._study.reception
        way_back = reception.completion_url.replace("{id}", quote(person.typed or person.code, safe=""))
        return render("finished", reception=reception, way_back=way_back)

    def _question(self, request: Request) -> Response:
        person, number, study = self._person(request), request.path_params["number"], self._study
        home, total = f"/s/{person.token}/", len(person.tasks)
        base = f"{home}{number}/"
        with study.locks[person.token]:
            turn = study.turn(person)
            if not 1 <= number <= min(turn + 1, total):
                return redirect(home)
            if number <= turn:
                return redirect(base) if request.method == "POST" else self._saved(person, number, turn)
            if study.owes_check(person):
                return render(
                    "check", home=home, made=len(person.checks), colours=_COLOURS, asked=_colour(person)
                )
            visit = study.visit(person)
            banner = Banner(visit.episode.question, heading=f"Question {number} of {total}")
            if request.method != "POST":
                return surf(request, visit, base, banner)
            if isinstance(attempt := answer_form(request, visit, base, banner), Response):
                return attempt
            study.record(person, attempt)
            return redirect(base)


def _colour(person: Participant) -> str:
    return _COLOURS[dice(f"{person.token}/{len(person.checks)}")[0] % len(_COLOURS)]
