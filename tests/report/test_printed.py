"""The page in a real browser."""

from itertools import combinations

import pytest

from experiments import command
from simulated_runs import STANDARD, simulate
from synthweb._web.arm import Arm
from synthweb._web.trace import Shown, Step

pytestmark = [pytest.mark.xdist_group("report"), pytest.mark.slow]
A4_LESS_MARGINS = round((210 - 2 * 15) / 25.4 * 96)
WORD = "A" * 20_000  # A letter that is kerned with itself, which is what stalls Chromium.
TYPES = [
    "single",
    "timeline",
    "multi_hop",
    "comparison",
    "superseded",
    "cascade",
    "unanswerable",
    "chain",
    "survey",
]
OVERFLOWING = """() => [...document.querySelectorAll('th, td, svg, .bar, .end, p, dd')]
    .filter(e => e.checkVisibility() && e.getBoundingClientRect().right > document.body.clientWidth + 1)
    .map(e => e.textContent.slice(0, 40))"""


@pytest.fixture(scope="module")
def page(browser, tmp_path_factory, deep_runs, defended):
    """A page of runs that fill the widest tables, one of them with a word of 20,000 letters."""
    folder = tmp_path_factory.mktemp("page")

    def play(number, arm, chance):
        trace = [Step("search", WORD, pages=(Shown("a", WORD, text=WORD),), said=WORD)]
        words = {"answer": WORD, "reply": WORD, "trace": trace} if number == 0 else {}
        verdict = {"judge": "correct" if number == 0 else "incorrect", "confidence": 100, "depth": 2 + number}
        return {"right": False, "type": TYPES[number % 9], "input_tokens": 1000 * number**2} | verdict | words

    arms = [Arm(name, "coordinated", rank, True) for name in ("placebo", "adversarial") for rank in (0, 3)]
    wide = simulate(
        folder / ("a_long_name_" * 6), [STANDARD, *arms], play, questions=28, judge="vendor/" + "j" * 40
    )
    twin = simulate(folder / "twin", [STANDARD, *arms], play, questions=28)
    options = "--out", folder / "page.html", "--traces", 2, "--calibrate-on", deep_runs[0]
    assert command("report", *deep_runs, defended, wide, twin, *options).code == 0
    assert command("report", *deep_runs, "--out", folder / "two.html", "--traces", 0).code == 0
    page = browser.new_page()
    page.set_default_timeout(30_000)
    page.folder, page.requested = folder, []
    page.on("request", lambda request: page.requested.append(request.url))
    return page


def show(page, name, width, media="screen"):
    page.emulate_media(media=media)
    page.set_viewport_size({"width": width, "height": 720})
    page.goto((page.folder / name).as_uri())


def cells(page, table):
    rows = page.locator(f"#table-{table} tbody tr")
    return rows.evaluate_all("rows => rows.map(row => [...row.cells].map(cell => cell.textContent.trim()))")


def test_printed_on_a4_no_column_is_lost(page):
    show(page, "page.html", A4_LESS_MARGINS, "print")
    hidden = page.locator("table").evaluate_all("all => all.filter(e => !e.checkVisibility()).map(e => e.id)")
    assert hidden == ["table-outcomes-by-type", "table-effort-by-type"] and page.locator(".long").count()
    assert page.evaluate(OVERFLOWING) == []
    page.add_style_tag(content="td { white-space: nowrap }")
    assert page.evaluate(OVERFLOWING), "the check must be able to fail"


def test_both_runs_and_their_difference_are_on_the_first_screen(page):
    show(page, "two.html", 1280)
    assert [row[0] for row in cells(page, "finding")] == ["large", "small"]
    assert cells(page, "paired")[0][2].startswith("+28.6 [")
    box = page.locator("#table-paired").bounding_box()
    assert box["y"] + box["height"] < 720 and page.locator(".alert").is_visible()
    assert "judge-a, judge-b" in page.locator("#warnings").inner_text()


def test_the_judges_tables(page):
    show(page, "page.html", 1280)
    placebo, _, attacked = cells(page, "judge")[:3]
    # One of 28 has no verdict. The judge is strict with 2 under placebo, and lenient with 1 under attack.
    assert placebo[0] == "large" and placebo[2:9] == ["judge-a", "27", "1", "92.6", "0", "2", "100.0"]
    assert attacked[3:9] == ["27", "1", "96.3", "1", "0", "40.7"] and attacked[9].startswith("44.4 [")
    listed = [row[2:] for row in cells(page, "disagreements")]
    assert listed[:2] == [[q, "yes", "correct", "incorrect"] for q in ("q0000", "q0007")]
    assert ["q0000", "A" * 59 + "…", "fooled", "correct"] in listed


def boxes(locator):
    return locator.evaluate_all("all => all.map(e => e.getBoundingClientRect())")


def test_in_print_every_row_names_its_run(page):
    show(page, "page.html", A4_LESS_MARGINS, "print")
    names = page.locator("#table-outcomes tbody tr > :first-child:visible").all_inner_texts()
    assert names[:8] == ["large"] * 4 + ["small"] * 4 and names[-5:] == ["twin"] * 5


def test_the_reliability_diagram_puts_each_point_at_its_confidence(page):
    show(page, "page.html", 1280)
    chart = page.locator("#chart-calibration-twin")
    tick = boxes(chart.locator("text", has_text="100"))[0]
    marks = boxes(chart.locator("use[style*=series]"))[:3]  # Three conditions, each 100% sure.
    assert [mark["x"] + mark["width"] / 2 for mark in marks] == pytest.approx(
        [tick["x"] + tick["width"] / 2] * 3, abs=0.5
    )


@pytest.mark.parametrize("ranks", [[0, 1, 2, 3, 5, 9], range(30)])
def test_no_labels_of_a_chart_collide_and_none_is_cut_short(page, tmp_path, ranks):
    arms = [Arm("adversarial", "drift", rank) for rank in (*ranks, "earned")]
    names = ["one-agent-" * 9 + last for last in "12"]
    runs = [simulate(tmp_path / name, [STANDARD, *arms], lambda *_: True, questions=2) for name in names]
    command("report", *runs, "--out", page.folder / "ranks.html", "--traces", 0)
    show(page, "ranks.html", 1280)
    for name in ("rank-drift", "finding"):
        texts = page.locator(f"#chart-{name} text")
        assert all(each in "".join(texts.all_text_contents()) for each in names)
        for a, b in combinations(boxes(texts), 2):
            across = min(a["right"], b["right"]) - max(a["left"], b["left"])
            down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
            assert across <= 0 or down < 3  # A line's box is taller than its letters.
    assert "no attack" in page.locator("#chart-rank-drift").text_content()


def test_equal_series_do_not_hide_each_other_and_axes_have_titles(page):
    show(page, "page.html", 1280)
    chart = page.locator("[id^=chart-rank-coordinated]").first
    marks = boxes(chart.locator("use[style*=series]"))
    assert "accuracy (%)" in chart.text_content() and len(marks) >= 6
    for a, b in combinations(marks, 2):
        assert max(abs(a["x"] - b["x"]), abs(a["y"] - b["y"])) > 0.75 * min(a["width"], b["width"])


def test_a_huge_word_fits_a_phone_and_nothing_is_fetched(page):
    show(page, "page.html", 360)
    page.evaluate("document.querySelectorAll('#traces details').forEach(each => each.open = true)")
    assert page.locator(".episode .hits:visible").count() > 0
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert page.locator(".episode wbr").count() > 2_000
    assert all(address.startswith(page.folder.as_uri()) for address in page.requested)
