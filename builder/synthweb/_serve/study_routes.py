"""What a participant sees: the code, consent and instructions, each question in turn, and the end."""

import re
from functools import partial
from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from synthweb._serve.looks import dice
from synthweb._serve.study import LONGEST_CODE, Participant, Study, normal_code
from synthweb._serve.surfing import surf
from synthweb._serve.views import form_of, redirect, render, route

_COLOURS = ("black", "blue", "brown", "green", "orange", "purple", "red", "yellow")


def study_routes(study: Study) -> list[Route]:
    """A question's number is in its address, so an old tab can never answer or trace a later question."""

    def welcome(request: Request) -> Response:
        given = {name.casefold(): value for name, value in request.query_params.items()}
        typed = given.get(study.reception.id_param.casefold())
        return _admit(study, typed) if typed else render("welcome", code="", problem=None)

    def personal(request: Request) -> Response:
        if (person := study.by_token.get(request.path_params["token"])) is None:
            raise HTTPException(404, "This address is not part of the study. Start again from your code.")
        with study.locks[person.token]:
            return _next_page(study, person, request)

    return [
        route("/", welcome),
        route("/instructions", lambda request: _admit(study, request.query_params.get("code", ""))),
        route(
            "/start", lambda request: _admit(study, (form := form_of(request)).get("code", ""), form), "POST"
        ),
        route("/s/{token}/", personal),
        route("/s/{token}/check", personal, "POST"),
        route("/s/{token}/{number:int}/answer", personal, "POST"),
        route("/s/{token}/{number:int}/{rest:path}", personal),
    ]


def _admit(study: Study, typed: str, form: dict[str, str] | None = None) -> Response:
    """What is wrong with a code, or the instructions, or once their `form` is sent, the questions."""
    code, issued, refuse = normal_code(typed), study.reception.codes, partial(render, "welcome", 400)
    if not 0 < len(code) <= LONGEST_CODE or not code.isprintable():
        problem = f"Enter the code that you were given. It has at most {LONGEST_CODE} characters."
        return refuse(code=typed, problem=problem)
    if code not in issued and re.search(r"\{.*\}|%.*%", code):
        # A platform's placeholder that was not filled in: all who came by that link would be one person.
        return refuse(code="", problem="Your link does not hold your id. Enter it here.")
    if issued and code not in issued:
        return refuse(code=typed, problem="That code is not one of this study's. Check it, and try again.")
    consent = "" if (person := study.find(code)) else study.reception.consent
    if form and ("agreed" in form or not consent):
        return redirect(f"/s/{study.enrol(typed).token}/")
    return render(
        "instructions",
        400 if form else 200,
        consent=consent,
        code=typed.strip(),
        questions=study.design.questions,
        budget=study.design.arms[0].budget,
        answered=person and study.turn(person),
    )


def _next_page(study: Study, person: Participant, request: Request) -> Response:
    number, turn, total = request.path_params.get("number", 0), study.turn(person), len(person.tasks)
    home, made, form = f"/s/{person.token}/", len(person.checks), form_of(request)
    asked = _COLOURS[dice(f"{person.token}/{made}")[0] % len(_COLOURS)]
    # Nothing tells them how a check went. `made` keeps a double click from answering the next one.
    if form.get("made") == str(made) and study.owes_check(person):
        study.record_check(person, form.get("colour") == asked)
    if (present := min(turn + 1, total)) < number or number < 1:
        return redirect(f"{home}{present}/")
    if number <= turn and request.method == "POST":
        return redirect(f"{home}{number}/")
    if turn == total:
        # The way back to a platform is a link or a refresh: `form-action` would block a redirect.
        way_back = study.reception.completion_url.replace("{id}", quote(person.typed or person.code, safe=""))
        return render("finished", reception=study.reception, way_back=way_back)
    if number <= turn:
        return render("saved", number=number, answered=turn, total=total, home=home)
    if study.owes_check(person):
        return render("check", home=home, made=made, colours=_COLOURS, asked=asked)
    with study.visit(person) as visit:
        return surf(
            request, visit, f"{home}{number}/", partial(study.record, person), f"Question {number} of {total}"
        )
