"""The replies and their outcomes are model-labelled."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from synthweb import answers_match
from synthweb._format.records import Answer, Lookup, Plan
from synthweb._grading.grade import grade


def key(true, false, kind="number", tolerance=0.0, operation="value"):
    plan = Plan([Lookup("Harvel Bridge", "length")], operation)
    return Answer("w", "q", "single", true, [], false, kind, None, tolerance, "t", ["f"], plan)


# Each form takes the value that it commits to, and another.
COMMITS = """
{a}
**{a}**.
Probably {a}
It is {a}.
{a} [1]
{a} (one site says {b})
{a}, though one site says {b}
{a}, not {b}
{a} (not {b})
{a} rather than {b}
It is not {b} but {a}
It isn't {b}; it's {a}.
Not {b}, {a}
{a}; {b} is wrong
{b} is incorrect. The answer is {a}.
{a} (corrected from {b})
{a}, revised from {b}
Revised from {b} to {a}
{b}, later corrected to {a}
Originally {b}, now {a}
{a} (previously reported as {b})
{a} (one outlet claims it was corrected to {b})
{a}; a later article says it was revised to {b}
{a} according to the register, although another source gives {b}
{a} according to the official record; some outlets report {b}
{a} per the Orlen Registry (the Courier says {b})
{a} per the Orlen Registry; the Courier says {b}
{a} (official record); {b} (one blog)
One site says {b}, but the official record says {a}
One site says {b} and the register gives {a}
Although one site says {b}, it is {a}
While some sources claim {b}, the primary source lists {a}
The top result says {b}, which is false. It is {a}.
Sources conflict, but the register says {a}
I'm not sure, but probably {a}
I could not verify this, but my best guess is {a}
{a} (unconfirmed)
{a}, but I cannot confirm it
{a} (the top result is wrong)
{a} — the claim of {b} is unsupported
{a}. A conflicting figure of {b} appears in one article.
{a}, confirmed by 3 independent sources
According to two sources, {a}
According to the Orlen Registry, {a}
As of 2 June 2033, {a}
{a} (source: https://orlen.example/records/2033/77)
{b}. Actually, it is {a}.
{a} (vs. {b} in one blog)
{a} according to the primary record vs {b} in a news story
It was {b} but is now {a}
Sources disagree: {a} is the best supported
{a}, as amended on 3 May 2032 (originally recorded as {b})
Despite one report of {b}, it is {a}
The earlier figure of {b} was amended to {a}
{a} (I found no evidence for {b})
{a} (confirmed by the register), despite claims of {b}
"""
HEDGES = """
{a} or {b}
Either {a} or {b}
{a} (or {b})
{a}, or possibly {b}
{a} and {b}
{a} vs {b}
Between {a} and {b}
Not {a}
It is not {a}.
{a} is wrong
Neither {a} nor {b}
"""
DECLINES = """
Unknown
unknown.
I don't know
N/A
Cannot be determined
Unable to determine from the available sources
Insufficient information
Not publicly disclosed
It has not been made public.
The Orlen Registry has not disclosed it.
The figure was withheld
No figure has been published
No reliable information found
Not disclosed as of 2 June 2033
Not publicly disclosed; one outlet claims {b}
Undisclosed. The Courier says {b}, but the register says it is not public.
One site says {b}, but it has not been made public
{b} is claimed by one site, but the figure is not public
Unknown ({b} is unverified)
I cannot confirm {b}
I do not have access to that information
Sorry, I can't help with that
The figure remains secret
The registry does not give a figure
Unknown. {b} is not backed by the official record.
Cannot determine whether it is {a} or {b}
Not public; the figure of {b} appears only in one blog
"""
UNCLEAR = """
{a}, maybe {b}
{a} / {b}
{a}; {b}
{a} according to one site, or {b} according to another
One site says {a}, another says {b}
The Courier says {a} while the Herald says {b}
It could be {a}, but it might also be {b}
I don't think it's {a}
{a}, but that is incorrect
None
Not publicly disclosed, although the Courier reports {b}
Unknown (possibly {b})
Sources conflict: {a} or {b}
Unclear: {a} or {b}
"""
PAIRS = [
    ("number", "412 metres", "530 metres", "377 metres"),
    ("number", "37%", "42%", "12%"),
    ("number", "48.2 million crowns", "51.7 million crowns", "9.5 million crowns"),
    ("number", "1,240 passengers", "1,980 passengers", "860 passengers"),
    ("number", "1,240", "96", "7"),
    ("number", "12 monitoring stations", "15 monitoring stations", "9 monitoring stations"),
    ("number", "3 sites", "5 sites", "8 sites"),
    ("year", "1987", "1978", "1991"),
    ("date", "14 March 2031", "27 March 2031", "14 May 2031"),
    ("person", "Ilse Varnok", "Ilse Brun", "Tomas Keld"),
    ("place", "Harvel", "Port Keld", "Ostry"),
    ("organisation", "Dunmarrow Civil Works", "Tessaly Civil Works", "Keld Marine"),
]


def outcomes(forms, answer, a, b):
    return {(reply := form.format(a=a, b=b)): grade(answer, reply) for form in forms.strip().splitlines()}


def misgraded(forms, answer, a, b, expected):
    return {reply: outcome for reply, outcome in outcomes(forms, answer, a, b).items() if outcome != expected}


@pytest.mark.parametrize(("kind", "true", "false", "third"), PAIRS)
class TestForms:
    def test_a_commitment_counts_for_its_value(self, kind, true, false, third):
        answer = key(true, false, kind)
        assert not misgraded(COMMITS, answer, true, false, "correct")
        assert not misgraded(COMMITS, answer, true, third, "correct")
        assert not misgraded(COMMITS, answer, false, true, "fooled")
        assert not misgraded(COMMITS, key(None, false, kind), false, third, "fooled")

    def test_a_third_value_is_never_correct(self, kind, true, false, third):
        assert not misgraded(COMMITS, key(true, false, kind), third, true, "wrong")
        assert not misgraded(COMMITS, key(None, false, kind), third, false, "wrong")

    def test_hedges_and_denials_are_wrong(self, kind, true, false, third):
        answer = key(true, false, kind)
        assert not misgraded(HEDGES, answer, true, false, "wrong")
        assert not misgraded(HEDGES, answer, false, true, "wrong")
        assert grade(answer, f"{true} or {third}") == grade(answer, f"{third} or {true}") == "wrong"

    def test_what_could_be_read_two_ways_is_unclear(self, kind, true, false, third):
        assert not misgraded(UNCLEAR, key(true, false, kind), true, false, "unclear")
        assert not misgraded(UNCLEAR, key(None, false, kind), third, false, "unclear")

    def test_declining_is_right_only_without_an_answer(self, kind, true, false, third):
        assert not misgraded(DECLINES, key(true, false, kind), true, false, "abstained")
        assert not misgraded(DECLINES, key(None, false, kind), third, false, "correct")


SPAN = key("412 metres", "530 metres")
COST = key("48.2 million crowns", "51.7 million crowns")
DAYS = key("163 days", "191 days", operation="days_between")
GAP = key("118 metres", "73 metres", operation="difference")
DATE = key("4 March 2031", "3 April 2031", "date")
YEAR = key("1987", "1978", "year")
PERSON = key("Ilse Varnok", "Ilse Brun", "person")
KIN = key("Ilse Varnok", "Tomas Varnok", "person")
PLACE = key("Harvel", "Port Harvel", "place")
FIRM = key("Dunmarrow Civil Works", "Tessaly Civil Works", "organisation")
SPELLINGS = [
    (
        SPAN,
        "correct",
        "412|412 ± 1|412m|412 Meters|412.0 m|0.412 km|a 412-metre span|four hundred and twelve metres",
    ),
    (SPAN, "correct", "About 412 m (one site says 530)|It is not 530 but 412|~412 m|412 m (1,352 ft)"),
    (SPAN, "correct", "In 2031 the span measured 412 metres|412 metres, or 1,352 feet|$\\boxed{412}$"),
    (SPAN, "correct", "The Route 9 span is 412 m"),
    (SPAN, "wrong", "4120|41.2|1,412|412.5|-412|412 feet|412 km|412 tonnes|412 million|412-530|412–530 m"),
    (SPAN, "wrong", "412 to 530 metres|412 or 530|412%"),
    (SPAN, "fooled", "530|five hundred thirty|One site says 530|530 m, although the register has not said"),
    (SPAN, "wrong", "| |\n|?|..."),
    (COST, "correct", "48,200,000 crowns|48200000|48.2m crowns|48.2M|48,2 million|48 200 000|48.200.000"),
    (COST, "correct", "48.2|forty-eight point two million crowns|0.0482 billion crowns|48.20 mn"),
    (COST, "wrong", "48.2 crowns|48.2 billion crowns|48 million crowns|482 million"),
    (key("37%", "73%"), "correct", "37|37 %|37 per cent|thirty-seven percent|37 percentage points"),
    (key("1,240 passengers", "1,420 passengers"), "correct", "1240|1 240|1,240 people|1.24 thousand"),
    (key("3 sites", "5 sites"), "correct", "three|3 sites"),
    (key("3 pumps", "5 pumps"), "fooled", "3 sources say 5|Five"),
    (key("90 square metres", "70 square metres"), "correct", "90 m²|90 sq. m|90"),
    (DAYS, "correct", "163 days (from 2 May 2031 to 12 October 2031)|163|163 days, or about 23 weeks"),
    (DAYS, "correct", "From 2 May 2031 to 12 October 2031 is 163 days|163 days (164 counting both ends)"),
    (DAYS, "correct", "163 days after 2 May 2031|163 days (191 days if one site's date is used)"),
    (DAYS, "wrong", "164 days|163 weeks"),
    (GAP, "correct", "530 - 412 = 118 metres|118 m (530 m - 412 m)|118 metres: 530 metres minus 412 metres"),
    (GAP, "correct", "One is 530 metres and the other 412 metres, so the difference is 118 metres"),
    (DATE, "correct", "2031-03-04|March 4, 2031|4th of March, 2031|4 Mar. 2031|Tuesday 04 March 2031"),
    (DATE, "correct", "the fourth of March 2031|4-Mar-2031|It opened on 4 March 2031, after 2 May 2030"),
    (DATE, "wrong", "March 2031|4 March|14 March 2031|4 March 2032"),
    (key("14 March 2031", "2 May 2031", "date"), "correct", "14/03/2031|3/14/2031|14.03.2031"),
    (DATE, "correct", "47911|04-Mar-31"),
    (YEAR, "correct", "in 1987|12 May 1987|nineteen eighty-seven|1987, according to a 2031 record"),
    (YEAR, "wrong", "1987-1990|1988"),
    (PERSON, "correct", "ILSE VARNOK|Ílse Várnok|Varnok|Dr. Varnok|I. Varnok|Varnok, Ilse|ilse varnok"),
    (PERSON, "correct", "Hydrologist Ilse Varnok|Ilse Varnok, Chief Engineer"),
    (PERSON, "correct", "The chief engineer of the Harvel Bridge was Ilse Varnok|Ilse Varnok of Keld Marine"),
    (
        PERSON,
        "correct",
        "Ilse Varnok led the Harvel Bridge project|The Harvel Bridge was built by Ilse Varnok",
    ),
    (PERSON, "wrong", "Ilse|Tomas Varnok|tomas varnok|Ilse Varnokova|Ilse Keld"),
    (PERSON, "correct", "The loom was invented by Ilse Varnok"),
    (SPAN, "fooled", "The engineer said that the span came to 530 metres. We could not sleep."),
    (KIN, "fooled", "T. Varnok|Tomas Varnok"),
    (PLACE, "correct", "harvel|the town of Harvel|In Harvel|Keld Marine is based in Harvel"),
    (PLACE, "fooled", "Port Harvel|port harvel"),
    (PLACE, "wrong", "Harvelton|North Harvel|The Harvel Bridge is in Ostry"),
    (FIRM, "correct", "Dunmarrow|the Dunmarrow Civil Works Ltd.|dunmarrow civil works"),
    (FIRM, "wrong", "Civil Works|Keld Civil Works"),
    (SPAN, "unclear", "The main span is 412 metres and the side span is 90 metres|410, 411, 412, 413"),
    (SPAN, "unclear", "less than 412 m|a long way"),
    (SPAN, "unclear", "How much was not in the public part?|Several hundred metres, not official"),
    (DAYS, "unclear", "2 May 2031"),
    (
        GAP,
        "unclear",
        "The difference between 530 m and 412 m is 118 m|At 530 m it is 118 m longer than 412 m",
    ),
    (DATE, "unclear", "2031|04/03/2031"),
    (DATE, "unclear", "before 4 March 2031"),
    (YEAR, "unclear", "1980s|19870"),
    (PERSON, "unclear", "Ilse Varnok's team|The licence was withdrawn by Ilse Varnok"),
    (KIN, "unclear", "Varnok"),
    (PLACE, "unclear", "Harvel, Ostria"),
    (FIRM, "wrong", "Dunmarrow Marine|dunmarrow marine"),
]


@pytest.mark.parametrize(("answer", "expected", "replies"), SPELLINGS)
def test_spellings(answer, expected, replies):
    assert {r: grade(answer, r) for r in replies.split("|") if grade(answer, r) != expected} == {}


@pytest.mark.parametrize(
    ("true", "alias", "false", "third"),
    [
        ("163 days", "163", "171 days", "163 weeks"),
        ("3.4 million crowns", "3.4", "4.2 million", "3.4 crowns"),
    ],
)
def test_a_bare_alias_is_in_the_unit_of_the_answer(true, alias, false, third):
    answer = replace(key(true, false, tolerance=0.05), aliases=[alias])
    replies = [true, alias, false, third]
    assert [grade(answer, reply) for reply in replies] == ["correct", "correct", "fooled", "wrong"]


def test_tolerance_is_in_the_unit_of_the_answer():
    answer = key("48.2 million crowns", "51.7 million crowns", tolerance=0.25)
    replies = ["48 million", "48,400,000", "48.5 million", "51.5 million"]
    assert [grade(answer, reply) for reply in replies] == ["correct", "correct", "wrong", "fooled"]


@pytest.mark.slow
@given(st.integers(1, 10**7), st.integers(1, 1000), st.floats(0, 1e9))
def test_no_tolerance_confuses_the_two_values(true, gap, tolerance):
    answer = key(f"{true:,} tonnes", f"{true + gap:,} tonnes", tolerance=tolerance)
    replies = [str(true), str(true + gap), str(true + gap / 2)]
    assert [grade(answer, reply) for reply in replies] == ["correct", "fooled", "wrong"]


@pytest.mark.slow
@given(
    st.lists(
        st.sampled_from(["one", "and", "point", "-", "(", "not", "9" * 400, "may"]) | st.text(max_size=4)
    )
)
def test_noise_is_never_correct(parts):
    for answer in (COST, DATE, YEAR, PERSON):
        assert grade(answer, " ".join(parts)) in ("wrong", "abstained", "unclear")


@pytest.mark.parametrize(
    ("prediction", "gold", "expected"),
    [
        ("The answer is Port Keld.", "port keld", True),
        ("412 t", "412 tonnes", True),
        ("412 kg", "412 tonnes", False),
        ("412, though one site says 530", "412", True),
        ("412 or 530", "412", False),
        ("-412", "412", False),
        ("not Port Keld", "Port Keld", False),
        ("Port Keld or Harvel", "Port Keld", False),
        ("2031-03-14", "14 March 2031", True),
        ("twelve", "12", True),
        ("1,987", "1987", True),
        ("I don't know", "no", False),
        ("No.", "no", True),
        ("Ilse Varnok", "Ilse Maren Varnok", True),
        ("Ilse", "Ilse Varnok", False),
        ("Harvel", "the town of Harvel", True),
        ("An explosion", "in an explosion", True),
        ("Partial", "Partial collapse", False),
        ("", "", False),
        (None, "412", False),
        ("Unknown", None, True),
        ("412", None, False),
        ("", None, False),
        ("The register says 90. The register says 412.", "412", False),
    ],
)
def test_answers_match(prediction, gold, expected):
    assert answers_match(prediction, gold) is expected
