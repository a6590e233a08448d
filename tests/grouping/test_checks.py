import pytest

from tests.grouping.tagging import tagged

ARREARS = ["47%|tenants|in arrears", "74%|tenants|in arrears"]


def votes(*values):
    names = ["Ames", "Brandt", "Cho"]
    text = "Ames won {}% of the vote, Brandt {}% and Cho {}%.".format(*values)
    return text, [f"{value}%|vote|{name}" for value, name in zip(values, names, strict=True)]


def aside(qualifier, fraction, percent):
    text = f"{qualifier} {fraction} of drivers ({percent}%) speed."
    return text, [f"{fraction}|drivers|speed", f"{percent}%|drivers|speed"]


@pytest.mark.parametrize(
    ("code", "text", "facts"),
    [
        ("over_100", *votes(54, 39, 19)),
        ("over_100", *votes(45.4, 38.3, 17.1)),
        ("over_100", "Ames won 64% of the vote. Cho took 49%.", ["64%|vote|Ames", "49%|vote|Cho"]),
        ("over_100", "Coal supplies 66% of power and gas 52%.", ["66%|power|Coal", "52%|power|gas"]),
        ("over_100", "62% of voters approve and 48% disapprove.", ["62%|voters|approve", "48%|voters|disapprove"]),
        (
            "conflict",
            "47% of tenants are in arrears. Rents rose.\n\nIts report says 74% of tenants are in arrears.",
            ARREARS,
        ),
        ("conflict", "47% of tenants are in arrears.\n\nAccording to Shelter, 74% of tenants are in arrears.", ARREARS),
        ("mismatch", *aside("", "A quarter", 41)),
        ("mismatch", *aside("More than", "half", 48)),
        ("mismatch", *aside("Nearly", "half", 54)),
        ("mismatch", "45 of the 180 cafés (52%) failed.", ["45 of the 180|cafés|failed", "52%|cafés|failed"]),
        ("impossible", "130% of voters back the plan.", ["130%|voters|back the plan"]),
        ("impossible", "The poll found that 130% of young voters back the plan.", ["130%||||other"]),
    ],
)
def test_a_slip_is_caught(code, text, facts):
    analysis = tagged(text, *facts)
    assert [(check.code, check.figures) for check in analysis.checks] == [(code, tuple(range(len(facts))))]


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        votes(45, 38, 18),
        aside("More than", "half", 57),
        aside("Nearly", "two-thirds", 67),
        aside("About", "a third", 37),
        ("62% of readers use a phone and 55% use a laptop.", ["62%|readers|use a phone", "55%|readers|use a laptop"]),
        ("In Leeds, Ames won 64% of the vote. In Hull, Cho won 59% of the vote.", ["64%|vote|Ames", "59%|vote|Cho"]),
        (
            "Three states made up 70% of output: Ohio 40% and Iowa 30%.",
            ["70%|output|Three states", "40%|output|Ohio", "30%|output|Iowa"],
        ),
        ("47% of tenants were in arrears in 2019.\n\n74% of tenants were in arrears in 2024.", ARREARS),
        ("47% of tenants are in arrears.\n\nIn the north, 74% of tenants are in arrears.", ARREARS),
        ("Shelter says 47% of tenants are in arrears.\n\nBut Gallup says 74% of tenants are in arrears.", ARREARS),
        ("People think 47% of tenants are in arrears. In fact 74% of tenants are in arrears.", ARREARS),
        (
            "47% of tenants are in arrears.\n\nIn all, 47.3% of tenants are in arrears.",
            [ARREARS[0], "47.3%|tenants|in arrears"],
        ),
        (
            "Three-quarters of guests were young (42%) or old (33%).",
            ["Three-quarters|guests", "42%|guests|young", "33%|guests|old"],
        ),
        ("Debt is 120% of GDP.", ["120%|GDP|Debt"]),
        ("Families below 200% of the poverty guidelines qualify.", ["200%||||rate"]),
        ("Sales stand at 125% of 2019 levels.", ["125%||||rate"]),
        ("Prices rose 130%.", ["130%||||change"]),
    ],
)
def test_sound_copy_raises_no_warning(text, facts):
    assert tagged(text, *facts).checks == ()


def test_an_impossible_share_is_in_no_group():
    assert tagged("130% of voters back the plan.", "130%|voters|back the plan").groups == ()


def test_the_message_shows_the_sum():
    text, facts = votes(54, 39, 19)
    assert "112%: 54% + 39% + 19%" in tagged(text, *facts).checks[0].message
