import pytest

from tests.conftest import DAY, found, listed, rules
from tests.sources import printing


def deck(*commanders, rest="", land="Wastes", size=100):
    held = len(commanders) + sum(int(line.split()[0]) for line in rest.splitlines())
    return "Commander\n" + "".join(f"1 {name}\n" for name in commanders) + f"\nDeck\n{size - held} {land}\n{rest}"


@pytest.mark.parametrize(
    ("decklist", "expected"),
    [
        pytest.param(deck("Krenko, Mob Boss", rest="1 Shock"), [], id="ordinary"),
        pytest.param(deck("Krenko, Mob Boss", size=99), ["deck_size"], id="99"),
        pytest.param(deck("Krenko, Mob Boss", size=101), ["deck_size"], id="101"),
        pytest.param(deck("Krenko, Mob Boss", rest="2 Shock"), ["copy_limit"], id="singleton"),
        pytest.param(deck("Krenko, Mob Boss", rest="1 Krenko, Mob Boss"), ["copy_limit"], id="commander twice"),
        pytest.param(deck("Sheoldred, the Apocalypse", rest="9 Nazgûl"), [], id="own limit holds"),
        pytest.param(deck("Krenko, Mob Boss", rest="1 Opt"), ["color_identity"], id="off colour"),
        pytest.param(deck("Krenko, Mob Boss", land="Island"), ["color_identity"], id="basic land type"),
        pytest.param(deck("Heliod, Sun-Crowned", rest="1 Blind Obedience"), [], id="not reminder text"),
        pytest.param(deck("Krenko, Mob Boss", rest="1 Manamorphose"), ["color_identity"], id="hybrid is both"),
        pytest.param(deck("Goblin Guide"), ["commander"], id="not legendary"),
        pytest.param(deck("Jace, the Mind Sculptor"), ["commander"], id="a planeswalker that does not say so"),
        pytest.param(deck("Daretti, Scrap Savant"), [], id="one that does"),
        pytest.param(deck("Grist, the Hunger Tide"), [], id="Grist"),
        pytest.param(deck("Thrasios, Triton Hero", "Tymna the Weaver", rest="1 Opt\n1 Duress"), [], id="Partner"),
        pytest.param(deck("Pir, Imaginative Rascal", "Toothy, Imaginary Friend"), [], id="Partner with"),
        pytest.param(deck("Pir, Imaginative Rascal", "Tymna the Weaver"), ["commander"], id="with another"),
        pytest.param(deck("Cecily, Haunted Mage", "Bjorna, Nightfall Alchemist"), [], id="Friends forever"),
        pytest.param(deck("Cecily, Haunted Mage", "Tymna the Weaver"), ["commander"], id="groups do not mix"),
        pytest.param(deck("Raised by Giants", "Wilson, Refined Grizzly"), [], id="Background"),
        pytest.param(deck("Raised by Giants"), ["commander"], id="a Background alone"),
        pytest.param(deck("Raised by Giants", "Tymna the Weaver"), ["commander"], id="not chosen"),
        pytest.param(deck("The Fourth Doctor", "Sarah Jane Smith"), [], id="Doctor's companion"),
        pytest.param(deck("Clara Oswald", "Sarah Jane Smith"), ["commander"], id="no Doctor"),
        pytest.param(
            deck("Thrasios, Triton Hero", "Tymna the Weaver", "The Prismatic Piper"), ["commander"], id="three"
        ),
        pytest.param(deck("The Prismatic Piper", rest="1 Opt"), [], id="a chosen colour"),
        pytest.param(deck("The Prismatic Piper", rest="1 Opt\n1 Shock"), ["color_identity"], id="only one"),
        pytest.param(deck("Krenko, Mob Bos", rest="1 Opt"), ["unknown_card"], id="unknown commander"),
        pytest.param(deck("Krenko, Mob Boss") + "Sideboard\n4 Opt\n1 Black Lotus", [], id="spare cards"),
        pytest.param("100 Mountain", ["commander"], id="no commander"),
    ],
)
def test_commander(check, decklist, expected):
    assert [rule for rule, _ in found(check(decklist, format="commander"))] == expected


@pytest.mark.parametrize(
    ("decklist", "verdict"),
    [
        (deck("Seluma, Light of Aysen", rest="1 Atraxa, Praetors' Voice", land="Swamp"), "legal"),
        (deck("Seluma, Light of Aysen", rest="1 Shock"), "illegal"),
        (deck("Whtz, the Bibliophile", size=250), "legal"),
        (deck("Whtz, the Bibliophile", size=99), "illegal"),
        (deck("Grizzlegom, Hurloon Hero", rest="1 Watery Grave"), "legal"),
        (deck("Maular, the Next Evolution", rest="1 Atraxa, Grand Unifier"), "legal"),
        (deck("Maular, the Next Evolution", rest="1 Serra Angel"), "illegal"),
        (deck("Tolabow, Loch Rascal", rest="1 Shock\n1 Lava Spike", land="Forest"), "legal"),
        (deck("Tolabow, Loch Rascal", rest="1 Shock\n1 Duress"), "illegal"),
        (deck("Tolabow, Loch Rascal", rest="1 Goblin Guide"), "illegal"),
        (deck("The Unluckiest Planeswalker", rest="1 Rancor"), "legal"),
    ],
)
def test_rulebreakers(check, decklist, verdict):
    assert check(decklist, format="commander", date="2026-12-01").verdict == verdict


def test_a_set_whose_first_day_is_not_known(check):
    assert check(deck("Valko Indorian"), format="commander", date="2026-11-10").verdict == "unverified"


def test_vehicles_lead_since_july_2025(check):
    vehicle = deck("Skysovereign, Consul Flagship")

    assert check(vehicle, format="commander", date="2025-07-25").verdict == "legal"
    assert "only from 2025-07-25" in check(vehicle, format="commander", date="2025-07-24").violations[0].message


def test_banned_only_as_commander(check):
    leading = check(deck("Edgar Markov"), format="duel-commander")
    following = check(deck("Kenrith, the Returned King", rest="1 Edgar Markov"), format="duel-commander")

    assert (rules(leading.violations), following.verdict) == (["banned_as_commander"], "legal")


def test_lutri_is_banned_only_as_companion_since_2026(check):
    among = deck("Niv-Mizzet, Parun", rest="1 Lutri, the Spellchaser")
    beside = "Companion\n1 Lutri, the Spellchaser\n\n" + deck("Niv-Mizzet, Parun")

    assert check(among, format="commander").verdict == "legal"
    assert rules(check(among, format="commander", date="2026-02-08").violations) == ["banned"]
    assert rules(check(beside, format="commander").violations) == ["banned_as_companion"]


@pytest.mark.parametrize(
    ("names", "day", "changers", "bracket"),
    [
        ("Shock", DAY, [], 1),
        ("Gamble|Shock", DAY, ["Gamble"], 3),
        ("Gamble|Shock", "2025-03-01", [], 1),
        ("Ancient Tomb|Chrome Mox|Gamble|Mana Vault", DAY, ["Ancient Tomb", "Chrome Mox", "Gamble", "Mana Vault"], 4),
    ],
)
def test_game_changers(check, names, day, changers, bracket):
    rest = "".join(f"1 {name}\n" for name in names.split("|"))
    report = check(deck("Krenko, Mob Boss", rest=rest), format="commander", date=day).to_json()

    assert (report["game_changers"], report["lowest_bracket"]) == (changers, bracket)


@pytest.mark.parametrize(
    ("companion", "good", "bad"),
    [
        ("Gyruda, Doom of Depths", "4 Counterspell", "4 Shock"),
        ("Jegantha, the Wellspring", "4 Lightning Helix", "4 Counterspell"),
        ("Kaheera, the Orphanguard", "4 Savannah Lions\n4 Shock", "4 Goblin Guide"),
        ("Keruga, the Macrosage", "4 Cancel\n4 Bonecrusher Giant\n4 Fire // Ice", "4 Counterspell"),
        ("Lurrus of the Dream-Den", "4 Tarmogoyf\n4 Cancel", "1 Blood Moon"),
        ("Lutri, the Spellchaser", "1 Shock\n1 Opt", "2 Shock"),
        ("Obosh, the Preypiercer", "4 Shock", "4 Ornithopter"),
        ("Umori, the Collector", "4 Ornithopter\n4 Goblin Guide", "4 Sol Ring\n4 Goblin Guide"),
        ("Yorion, Sky Nomad", "20 Plains", "19 Plains"),
        ("Zirda, the Dawnwaker", "4 Bonesplitter\n4 Llanowar Elves\n4 Shock", "4 Goblin Guide"),
    ],
)
def test_companions(check, companion, good, bad):
    assert check(f"Companion\n1 {companion}\n\nDeck\n60 Island\n{good}").verdict == "legal"
    assert rules(check(f"Companion\n1 {companion}\n\nDeck\n60 Island\n{bad}").violations) == ["companion"]
    assert check(f"60 Island\n{bad}\nSideboard\n1 {companion}").verdict == "legal"


def test_a_companion_in_commander_is_not_a_second_commander_but_keeps_to_its_colours(check):
    beside = "Commander\n1 {}\n\nCompanion\n1 Kaheera, the Orphanguard\n\nDeck\n99 Plains".format

    report = check(beside("Arahbo, Roar of the World"), format="commander")
    assert (report.verdict, report.counts) == ("legal", {"commander": 1, "main": 99, "sideboard": 1})
    assert (
        rules(check(beside("Heliod, Sun-Crowned"), format="commander").violations)
        == ["color_identity", "companion"][::-1]
    )


def test_only_a_companion_can_be_declared_one(check):
    assert rules(check("Companion\n1 Shock\n\n60 Island").violations) == ["companion"]


def legend(name, **fields):
    return printing(name, **{"type_line": "Legendary Creature — Bear"} | fields)


@pytest.fixture(scope="module")
def odd_cards(importing):
    unread = {"oracle_text": None, "color_identity": None}
    said = {"legalities": dict.fromkeys(["brawl", "standardbrawl", "oathbreaker", "paupercommander"], "legal")}
    land = {"type_line": "Basic Land", "mana_cost": "", **said}
    return importing(
        legend("Unread Legend", **unread),
        printing("Unread Bear", **unread),
        printing("Unread Walker", type_line="Legendary Planeswalker — Bob", **unread),
        printing("Odd Bear", oracle_text="A deck can have no more Bears than Elks."),
        legend("Odd Legend", oracle_text="Rulebreaker — A deck with this commander can have cards with hats."),
        legend("Old Friend", oracle_text="Friends forever"),
        printing("Station", type_line="Legendary Artifact — Spacecraft"),
        printing("Warship", type_line="Legendary Artifact — Spacecraft", power="5", toughness="5"),
        printing("Shifter", type_line="Creature — Shapeshifter", oracle_text="Changeling (It is every type.)"),
        printing("Wastes", color_identity=[], **land),
        printing("Island", color_identity=["U"], **land),
        printing("Swamp", color_identity=["B"], **land),
        printing("Walker", type_line="Legendary Planeswalker — Bob", **said),
        printing("Grey Walker", type_line="Legendary Planeswalker — Bob", color_identity=[], **said),
        printing("Growl", type_line="Instant", **said),
        printing("Splash", type_line="Instant", color_identity=["U"], **said),
        printing("Big Bear", rarity="uncommon", legalities={"paupercommander": "not_legal"}),
        printing("Bigger Bear", rarity="uncommon", legalities={"paupercommander": "restricted"}),
        printing("Small Bear", **said),
    )


@pytest.mark.parametrize(
    ("format", "decklist", "verdict"),
    [
        pytest.param("commander", deck("Unread Legend", rest="1 Rancor"), "legal", id="within the cost's colours"),
        pytest.param("commander", deck("Unread Legend", rest="1 Opt"), "unverified", id="its text may add blue"),
        pytest.param("commander", deck("Wilson, Refined Grizzly", rest="1 Unread Bear"), "unverified", id="may stray"),
        pytest.param("commander", deck("Krenko, Mob Boss", rest="1 Unread Bear"), "illegal", id="its cost strays"),
        pytest.param("commander", deck("Kenrith, the Returned King", rest="1 Unread Bear"), "legal", id="all colours"),
        pytest.param("commander", deck("Unread Walker"), "unverified", id="may say that it can lead"),
        pytest.param("commander", deck("Unread Legend", "Tymna the Weaver"), "unverified", id="may have Partner"),
        pytest.param("commander", deck("Unread Legend", "Krenko, Mob Boss"), "illegal", id="Krenko has not"),
        pytest.param("casual", "60 Island\n1 Odd Bear", "unverified", id="unmodelled text"),
        pytest.param("casual", "50 Island\n5 Odd Bear", "unverified", id="which may bend any rule"),
        pytest.param("modern", "60 Island\n1 Odd Bear\n1 Ponder", "illegal", id="but lifts no ban"),
        pytest.param("commander", deck("Odd Legend", rest="1 Opt"), "unverified", id="unmodelled commander"),
        pytest.param("casual", "60 Island\n1 Odd Legend", "legal", id="which binds only as commander"),
        pytest.param("commander", deck("Old Friend", "Cecily, Haunted Mage"), "legal", id="both wordings"),
        pytest.param("commander", deck("Station"), "illegal", id="Spacecraft without power"),
        pytest.param("commander", deck("Warship"), "legal", id="Spacecraft with power"),
        pytest.param(
            "casual", "Companion\n1 Kaheera, the Orphanguard\n\n60 Island\n4 Shifter", "legal", id="changeling"
        ),
        pytest.param(
            "casual", "Companion\n1 Zirda, the Dawnwaker\n\n60 Plains\n1 Unread Bear", "unverified", id="Zirda"
        ),
        pytest.param("brawl", deck("Walker"), "legal", id="any planeswalker leads in Brawl"),
        pytest.param("brawl", deck("Grey Walker", land="Island"), "legal", id="colourless takes one basic type"),
        pytest.param("brawl", deck("Grey Walker", land="Island", rest="1 Swamp"), "illegal", id="not two"),
        pytest.param("standard-brawl", deck("Walker", size=60), "legal", id="60 cards"),
        pytest.param("oathbreaker", deck("Walker", "Growl", size=60), "legal", id="with its spell"),
        pytest.param("oathbreaker", "58 Wastes\n\n1 Walker\n1 Growl", "legal", id="unmarked"),
        pytest.param("oathbreaker", deck("Walker", size=60), "illegal", id="no spell"),
        pytest.param("oathbreaker", deck("Walker", "Splash", size=60), "illegal", id="off-colour spell"),
        pytest.param("pauper-commander", deck("Big Bear", rest="1 Small Bear"), "legal", id="an uncommon leads"),
        pytest.param("pauper-commander", deck("Bigger Bear"), "legal", id="also if listed as restricted"),
        pytest.param("pauper-commander", deck("Small Bear"), "illegal", id="a common does not"),
        pytest.param("pauper-commander", deck("Big Bear", rest="1 Bigger Bear"), "illegal", id="an uncommon in the 99"),
    ],
)
def test_with_imported_cards(odd_cards, format, decklist, verdict):
    assert odd_cards.check(decklist, format=format, date=DAY).verdict == verdict


SORTED = "1 Abrade\n1 Arcane Signet\n1 Blood Moon\n1 Chaos Warp\n1 Fireball\n1 Gamble\n1 Goblin King\n1 Mind Stone\n"
NINETY_NINE = SORTED + "90 Mountain\n1 Muxus, Goblin Grandee\n"
KRENKO = "1 Krenko, Mob Boss\n"


@pytest.mark.parametrize(
    "decklist",
    [
        pytest.param(f"{NINETY_NINE}\n{KRENKO}", id="last block"),
        pytest.param(f"{KRENKO}\n{NINETY_NINE}", id="first block"),
        pytest.param(KRENKO + NINETY_NINE, id="first line"),
        pytest.param(f"{NINETY_NINE}SB: {KRENKO}", id="the one sideboard card"),
        pytest.param(
            f"{NINETY_NINE}\nSideboard\n1 Opt\n{KRENKO}1 Edgar Markov\n".replace("1 Edgar Markov", "1 Shock"),
            id="among spares",
        ),
        pytest.param(f"{NINETY_NINE}\nSIDEBOARD:\n1 Edgar Markov\n\n{KRENKO}", id="after the sideboard"),
        pytest.param(f"{NINETY_NINE}\n1 Opt\n1 Shock\n{KRENKO}", id="among spares after a blank line"),
        pytest.param(f"{SORTED}{KRENKO}91 Mountain", id="the only card that can lead"),
        pytest.param(f"Commander\n{KRENKO}{NINETY_NINE}", id="a heading that nothing ends"),
    ],
)
def test_an_unmarked_commander_is_found_and_the_report_says_so(check, decklist):
    report = check(decklist, format="commander")

    assert (report.verdict, report.counts["main"]) == ("legal", 99)
    assert listed(report)["commander", "Krenko, Mob Boss"] == 1
    assert any("led by Krenko, Mob Boss" in each.message for each in report.warnings)


def test_between_two_possible_commanders_there_is_no_guess(check):
    report = check(SORTED + KRENKO + "90 Mountain\n1 Muxus, Goblin Grandee", format="commander")

    assert (report.verdict, report.counts) == ("unverified", {"main": 100})
    assert report.unverified[0].cards == ("Krenko, Mob Boss", "Muxus, Goblin Grandee")


@pytest.mark.parametrize(
    ("decklist", "format"),
    [
        pytest.param(SORTED + KRENKO + "90 Mountain\n1 Muxus, Goblin Grandee", "commander", id="no commander"),
        pytest.param(KRENKO + SORTED + "89 Mountain\n1 Opt\n1 Kenrith, the Returned King", "commander", id="rival"),
        pytest.param("Deck\n4 Opt\n\nShock\n4 Shock\n\n26 Island\n26 Mountain", "modern", id="card or label"),
        pytest.param("5 Qzxv Wvkj", "casual", id="no game knows a name"),
    ],
)
def test_all_formats_agrees_with_an_unverified_verdict(check, decklist, format):
    report = check(decklist, format=format, all_formats=True)

    assert report.verdict == "unverified"
    assert format in report.remarks["unverified_in"]
