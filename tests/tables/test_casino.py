import pytest

WIN = "K K Q 9"


@pytest.mark.parametrize(
    "typed", [" 25 ", "25.00", "25,00", "$25", "$ 25", "25 €", "25 chips", "+25", "２５", "025", "25."]
)
def test_a_bet_is_read_as_people_type_it(sit, typed):
    assert sit("casino", WIN).play("deal", bet=typed).bankroll == 975


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "blank"),
        ("0", "zero"),
        ("-10", "negative"),
        ("−$10", "negative"),
        ("4", "minimum bet is 5"),
        ("7.5", "whole chips"),
        ("7½", "whole chips"),
        ("nan", "enter a number"),
        ("1e2", "enter a number"),
        ("501", "maximum bet is 500"),
        ("25,000", "maximum bet is 500"),
        ("25.000", "thousands or decimals"),
        ("101", "only 100 chips"),
        ("<b>", "not “<b>”"),
    ],
)
def test_a_bad_bet_names_its_cause_keeps_the_text_and_takes_no_card(sit, typed, cause):
    visitor = sit("casino", "K K 9 9", STARTING_CHIPS=100).play_rounds(1)
    before = visitor.state, visitor.text(".shoe")
    visitor.play("deal", bet=typed)
    assert (visitor.status, visitor.soup.select_one("#bet")["value"]) == (400, typed)
    assert cause in visitor.alert
    assert (visitor.open("/play/casino").state, visitor.text(".shoe")) == before


def test_the_same_bet_is_one_click_and_a_link_sets_another(sit):
    visitor = sit("casino", f"{WIN} {WIN} {WIN}").play_rounds(1, bet=37)
    assert visitor.play_rounds(1).bankroll == 1074
    assert visitor.open("/play/casino", bet=100).play_rounds(1).bankroll == 1174


def test_a_player_without_the_minimum_buys_back_in_and_it_is_no_winnings(sit):
    visitor = sit("casino", "K K 8 9", STARTING_CHIPS=12)
    assert "no need" in visitor.submit("#deal", do="buy-in").alert
    assert visitor.play_rounds(1).moves == []
    assert visitor.submit("#buy-in").bankroll == 14
    assert [row["net"] for row in visitor.rows()] == ["-10"]
    assert "Bought back in: +12 chips, to 14" in visitor.open("/history").text()


def test_starting_over_waits_for_the_end_of_the_round(sit):
    visitor = sit("casino", WIN).play("deal")
    assert "Finish the round" in visitor.submit("#start-over").alert
    assert visitor.play("stand").submit("#start-over").bankroll == 1000
    entries = [entry.text.split()[0] for entry in visitor.open("/history").soup.select(".rounds > li")]
    assert entries == ["Started", "Round"]


def test_the_felt_shows_stakes_payouts_the_hand_in_play_and_the_shoe(sit):
    visitor = sit("casino", "8 9 8 9 3 K 9", rules={"pays": "6:5", "soft17": "hit", "decks": 1}).play(
        "deal split double"
    )
    assert visitor.text("[data-active]") == "Hand 2 17 Stake 10"
    assert visitor.text(".felt-print") == "Blackjack pays 6 to 5 Dealer hits soft 17 · insurance 2 to 1"
    assert "1 deck cut at 50%" in visitor.text(".small-print")
    assert visitor.text(".shoe") == "45 left Just shuffled"
    assert visitor.play("stand").text(".badge") == "Win +20 Lose −10"
    assert visitor.play_rounds(1).text(".tray") == "7 used"


@pytest.mark.parametrize(
    ("cards", "config", "remark"),
    [
        ("6 9 5 9", {"STARTING_CHIPS": 15}, "Not enough chips to double."),
        ("4 9 3 9", {"rules": {"double": "9-11"}}, "This table doubles only on hard 9 to 11."),
        ("K 9 6 9", {}, ""),
    ],
)
def test_it_says_why_a_move_is_unavailable_unless_that_is_obvious(sit, cards, config, remark):
    assert sit("casino", cards, **config).play("deal").text(".remark") == remark


@pytest.mark.parametrize(("pays", "label"), [("3:2", "Even money I"), ("6:5", "Insure I")])
def test_insurance_is_called_even_money_only_where_it_is_that(sit, pays, label):
    assert sit("casino", "A A K 5", rules={"pays": pays}).play("deal").text("#insure") == label


@pytest.mark.parametrize(
    ("typed", "bankroll"),
    [
        ("10,000", 10_000),
        ("$10 000", 10_000),
        ("10k", 10_000),
        ("2.5 K", 2500),
        ("10m", 10**7),
        ("1.000.000", 10**6),
        ("5", 5),
    ],
)
def test_starting_over_takes_any_bankroll_as_people_type_it(sit, typed, bankroll):
    assert sit("casino").submit("#start-over", bankroll=typed).bankroll == bankroll


@pytest.mark.parametrize(
    ("typed", "cause"), [("4", "minimum bet of 5"), ("10000001", "10,000,000"), ("lots", "a number"), ("", "blank")]
)
def test_a_bad_bankroll_is_refused_and_kept(sit, typed, cause):
    visitor = sit("casino").submit("#start-over", bankroll=typed)
    assert (visitor.status, visitor.bankroll, visitor.soup.select_one("#bankroll")["value"]) == (400, 1000, typed)
    assert cause in visitor.alert


def test_even_money_shows_one_payment(sit):
    visitor = sit("casino", "A A K 5").play("deal insure", bet=500)
    assert (visitor.text(".badge"), visitor.text(".result strong")) == ("Even money +500", "You win 500.")


@pytest.mark.parametrize(("cards", "bets"), [("A A K 9", {}), ("9 A A 9 K 9", {"bet2": 10})])
def test_a_blackjack_is_21_and_never_11_while_insurance_is_offered(sit, cards, bets):
    visitor = sit("casino", cards).play("deal", **bets)
    for page in visitor, visitor.fetch(visitor.url):
        assert page.data("phase") == "insurance" and "11 or 21" not in page.text("title, main")
        assert page.text("[data-hand=player] .total b").endswith("21")
