"""What a participant sees: the code, the instructions, each question in turn, and the end."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from synthweb._serve.study import LONGEST_CODE, Participant, Study, normal_code
from synthweb._serve.surfing import Banner, answer_form, surf
from synthweb._serve.views import form_of, redirect, render, route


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
            route("/s/{token}/{number:int}/answer", self._question, "POST"),
            route("/s/{token}/{number:int}/{rest:path}", self._question),
        ]

    def _welcome(self, _: Request) -> Response:
        return render("welcome", code="", problem=None)

    def _refusal(self, typed: str) -> Response | None:
        code, issued = normal_code(typed), self._study.codes
        if not 0 < len(code) <= LONGEST_CODE or not code.isprintable():
            problem = f"Enter the code that you were given. It has at most {LONGEST_CODE} characters."
        elif issued and code not in issued:
            problem = "That code is not one of this study's. Check it, and try again."
        else:
            return None
        return render("welcome", 400, code=typed, problem=problem)

    def _instructions(self, request: Request) -> Response:
        typed, design = request.query_params.get("code", ""), self._study.design
        if refusal := self._refusal(typed):
            return refusal
        person = self._study.find(normal_code(typed))
        return render(
            "instructions",
            code=typed.strip(),
            questions=design.questions,
            budget=design.arms[0].budget,
            answered=None if person is None else self._study.turn(person),
        )

    def _start(self, request: Request) -> Response:
        typed = form_of(request).get("code", "")
        return self._refusal(typed) or redirect(f"/s/{self._study.enrol(normal_code(typed)).token}/")

    def _person(self, request: Request) -> Participant:
        if (person := self._study.by_token.get(request.path_params["token"])) is None:
            raise HTTPException(404, "This address is not part of the study. Start again from your code.")
        return person

    def _resume(self, request: Request) -> Response:
        person = self._person(request)
        return redirect(f"/s/{person.token}/{min(self._study.turn(person) + 1, len(person.tasks))}/")

    def _question(self, request: Request) -> Response:
        person, number, study = self._person(request), request.path_params["number"], self._study
        home, total = f"/s/{person.token}/", len(person.tasks)
        base = f"{home}{number}/"
        with study.locks[person.token]:
            turn = study.turn(person)
            if not 1 <= number <= min(turn + 1, total):
                return redirect(home)
            if number <= turn:
                if request.method == "POST":
                    return redirect(base)
                return render("saved", number=number, answered=turn, total=total, home=home)
            visit = study.visit(person)
            banner = Banner(visit.episode.question, heading=f"Question {number} of {total}")
            if request.method != "POST":
                return surf(request, visit, base, banner)
            if isinstance(attempt := answer_form(request, visit, base, banner), Response):
                return attempt
            study.record(person, attempt)
            return redirect(base)
