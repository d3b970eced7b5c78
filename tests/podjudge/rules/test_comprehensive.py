import re

import pytest

from harness.paths import SHARED
from podjudge.rules.comprehensive.reader import ComprehensiveRules
from podjudge.rules.downloads import RULES
from podjudge.rules.passage import LONGEST_PASSAGE
from podjudge.runtime.settings import Settings
from podjudge.sync.update import update
from tests.podjudge.rules.kit import EDITION, ids, install_edition
from tests.support.refusals import raises_refusal
from tests.support.shared import needs_shared

EQUIP = """702.6 Equip

702.6a Equip moves an Equipment onto a creature’s back.

702.6b It is done as a sorcery. See rule 702.1.
Example: A bear picks up a sword."""


@pytest.mark.parametrize(
    "saved",
    [
        EDITION.encode("utf-8-sig"),
        EDITION.replace("\n", "\r").encode(),
        EDITION.replace("\n", "\r\n").encode("cp1252"),
    ],
    ids=["utf-8", "bare CR", "windows"],
)
async def test_a_number_gives_the_rule_with_its_subrules_and_the_date(ask, data_dir, saved):
    install_edition(data_dir, saved)

    answer = await ask("702.6", "sparks")

    assert (answer.results[0].text, answer.results[0].source) == (
        EQUIP,
        "Comprehensive Rules of March 3, 2031",
    )
    assert ids(answer) == ["cr.702.6", "cr.702.1"]


async def test_the_ways_to_ask_for_a_rule(ask, data_dir):
    install_edition(data_dir)
    expected = {
        "702.60": ["cr.702.60"],
        "CR 702.6A": ["cr.702.6a"],
        "what does rule 702.19a say?": ["cr.702.19a"],
        "702.19.": ["cr.702.19"],
        "702": ["cr.702"],
        "702.7": [],
        "cr.equip": ["cr.equip", "cr.702.1"],
        "cr.702.6/9": [],
    }

    assert {each: ids(await ask(each, "dreamwizards")) for each in expected} == expected
    assert "702.19a A trampler" in (await ask("trample", "sparks")).results[0].text


async def test_a_new_edition_is_used_without_a_restart(ask, data_dir, snapshot):
    assert (await ask("702.6")).notice == snapshot

    install_edition(data_dir)
    assert "2031" in (await ask("702.6")).results[0].source
    install_edition(data_dir, EDITION.replace("2031", "2032"))
    assert "2032" in (await ask("702.6")).results[0].source


async def test_a_damaged_edition_counts_as_absent_and_is_reported(ask, service, data_dir, snapshot):
    install_edition(data_dir)
    damaged = []
    service.on_damage = damaged.append
    file = RULES.path(Settings())
    file.write_bytes(file.read_bytes()[:5000])

    assert (await ask("702.6")).notice == snapshot
    assert ids(await ask("bolas"))[0] == "sparks.bolas"
    assert damaged == ["rules"]


@pytest.mark.parametrize(
    "text", ["", "<html>Not found</html>", EDITION[:400], EDITION.rpartition("Trample")[0]]
)
def test_a_wrong_or_cut_off_file_is_refused(data_dir, text):
    with raises_refusal("not_the_rules"):
        install_edition(data_dir, text)


async def test_the_download_follows_the_pages_link_and_a_failure_keeps_the_last_edition(ask, site):
    site.replies["/rules"] = b'<a href="/a.pdf">PDF</a> <a class="cta" href="/files/Rules 2031.txt">TXT</a>'
    site.replies["/files/Rules%202031.txt"] = EDITION.encode()

    contents = await update(RULES, Settings())

    assert contents.summary == "8 rules and 3 glossary terms, effective March 3, 2031"
    site.replies["/rules"] = b"<p>We have moved.</p>"
    with raises_refusal("no_link_to_the_rules"):
        await update(RULES, Settings())
    assert ids(await ask("702.60")) == ["cr.702.60"]


@needs_shared
@pytest.mark.parametrize(
    ("edition", "date"),
    [("2022-10-07", "October 7, 2022"), ("2026-01-16", "January 16, 2026"), ("2026-04-17", "April 17, 2026")],
)
def test_every_rule_of_a_real_edition_can_be_looked_up(data_dir, edition, date):
    saved = (SHARED / "data" / "rules" / f"comprehensive-{edition}.txt").read_bytes()
    install_edition(data_dir, saved)
    rules = ComprehensiveRules(RULES.path(Settings()))

    numbers = [each.decode() for each in re.findall(rb"[\r\n](\d{3}\.\d+[a-z]*)", saved)]
    assert len(numbers) == RULES.inspect(RULES.path(Settings())).size > 2700
    for number in numbers:
        [passage, *_] = rules.look_up(number)
        assert passage.text.startswith(f"{number} ")
        assert len(passage.text) <= LONGEST_PASSAGE
    assert passage.source == f"Comprehensive Rules of {date}"
    assert rules.defining("how does banding work")[0].title.startswith("Banding")
    assert rules.defining("what is mana value")[0].id == "cr.mana-value"
    assert rules.defining("mana burn") == rules.defining("who won the cricket") == []
