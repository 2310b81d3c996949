"""`commoner`, which needs more facts than a tiny build has."""

from synthweb._audit.tally import Tally
from synthweb._audit.value_rules import score_rules
from synthweb._format.records import Answer, Fact, Lookup, Plan


def commoner(true_values, false_value):
    facts, answers = {}, []
    for number, value in enumerate(true_values):
        id_, plan = str(number), Plan([Lookup(str(number), "port")], "value")
        facts[id_] = Fact("w", id_, id_, id_, "port", value, "2030-01-01", None, "s", "place")
        answers.append(Answer("w", id_, "single", value, [], false_value, "place", None, 0, id_, [id_], plan))
    shares = Tally()
    score_rules(answers, facts.values(), shares)
    return next(each for each in shares.measures() if each.scope == "place/commoner").judge(waived=False)


def test_a_fact_does_not_make_its_own_value_common():
    assert commoner([f"Port {number}" for number in range(40)], "Elsewhere").value == 0.5


def test_true_values_from_a_smaller_pool_break_the_bound():
    figure = commoner(["Orm", "Vale"] * 20, "Elsewhere")
    assert (figure.value, figure.status) == (1, "broken")
