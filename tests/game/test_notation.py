import pytest
from hypothesis import given
from hypothesis import strategies as st

from wardemo import CardDeck, InputError, parse_card, parse_deck
from wardemo.game.notation import decode_deck

TENS = ["10H", "TH", "th", "H10", "10♥", "♥10", "10♡", "10 ♥", "10 of Hearts", "ten of hearts"]
TENS += ["\U0001f0ba", "10♥\ufe0f", "10♥\ufe0e", "10\u00a0♥", "１０Ｈ", "10❤\ufe0f"]


def codes(text):
    return " ".join(card.code for card in parse_deck(text).cards)


@pytest.mark.parametrize("text", TENS)
def test_every_ten_of_hearts(text):
    assert parse_card(text).code == "10H"
    assert codes(f"AS {text} 2 of clubs") == "AS 10H 2C"


@given(
    st.lists(st.sampled_from(list(CardDeck())), min_size=2, unique=True),
    st.sampled_from(
        [str, repr, lambda c: c.code.lower(), lambda c: f"{c.rank.symbol} {c.suit.value}"]
    ),
    st.sampled_from([" ", ", ", ";", "\t", "\n", "\r\n", "\r"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32"]),
)
def test_any_deck_in_any_form_reads_back(cards, spell, separator, encoding):
    data = separator.join(map(spell, cards)).encode(encoding)
    assert parse_deck(decode_deck(data)) == (tuple(cards), None)


@pytest.mark.parametrize(
    "text",
    [
        "['AS', '2C']",
        "[Ace of spades, 2 of clubs]",
        "# mine\n\nAS # top\n2C\n",
        "🂡🃒",
        "♠ A ♣ 2",
    ],
)
def test_lists_comments_and_blank_lines(text):
    assert parse_deck(text).title is None
    assert codes(text) == "AS 2C"


@pytest.mark.parametrize(
    "title", ["My deck", "Week 3: stacks", "card", "52 cards", "Deck for CS2", "牌組"]
)
def test_a_title_is_skipped_and_reported(title):
    assert parse_deck(f"{title}\nAS\n2C").title == title


@pytest.mark.parametrize(
    "first",
    [
        "1H",
        "11S",
        "Joker",
        "Ace of Spaces",
        "Ase of Spades",
        "KX",
        "10",
        "Qeen",
        "AS oops",
        "1OH",
        "Red Joker",
        "ASS",
        "KingSpade5",
    ],
)
def test_a_mistyped_card_is_never_a_title(first):
    with pytest.raises(InputError, match=r"Card \d \(line 1\)"):
        parse_deck(f"{first}\n3D\n2C")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("AS 1H", "Card 2, “1H”, is not a card"),
        ("AS 2S 11S", "Card 3, “11S”"),
        ("AS Joker", "is a Joker"),
        ("AS \U0001f0bc", "is a Knight"),
        ("AS 2S as", "Card 3, “as”, repeats card 1"),
        ("AS", "only one card, Ace of Spades"),
        ("", "no cards"),
        ("2C, Ace of Spaces", r"did you mean Ace of Spades\?"),
        (" ".join(card.code for card in CardDeck()) + " AS", "Card 53.*a deck has 52"),
        ("AS " * 2000, "the limit is 5,000"),
    ],
    ids=range(10),
)
def test_refusals_name_the_card_and_its_place(text, message):
    with pytest.raises(InputError, match=message):
        parse_deck(text)


def test_a_binary_file_is_refused():
    with pytest.raises(InputError, match="not text"):
        decode_deck(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0")


@pytest.mark.parametrize("data", [b"", b" \r\n", "\n".encode("utf-16")])
def test_a_blank_file_is_refused(data):
    with pytest.raises(InputError, match="no cards"):
        decode_deck(data)


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("A,Spades\n10,Hearts\n2,Clubs", None),
        ("Spades;Ace\nHearts;10\nClubs;2", None),
        ("Rank\tSuit\nA\tS\n10\tH\n2\tC", "Rank\tSuit"),
        ("1,AS\n2,10H\n3,2C", None),
        ("0 AS\n1 10H\n2 2C", None),
        ("AS,1\n10H,2\n2C,3", None),
        ("1. Ace of Spades\n2. 10 of Hearts\n3. 2 of Clubs", None),
        ("1) AS 2) 10H 3) 2C", None),
        ('My deck,,\n,,\nNo,Rank,Suit\n1,"A",Spades\n2,10,Hearts\n3,2,Clubs', "My deck,,"),
        ("My deck\nSuit,Rank,No\nSpades,A,1\nHearts,10,2\nClubs,2,3", "My deck"),
    ],
)
def test_decks_as_tables(text, title):
    deck = parse_deck(text)
    assert ([card.code for card in deck.cards], deck.title) == (["AS", "10H", "2C"], title)


def test_a_column_of_ranks_is_not_taken_for_numbering():
    assert [card.code for card in parse_deck("2,Hearts\n3,Hearts").cards] == ["2H", "3H"]
    with pytest.raises(InputError, match=r"Card 1 .*“1 Hearts”"):
        parse_deck("1,Hearts\n2,Hearts")
    with pytest.raises(InputError, match=r"Card 2 .*“7”"):
        parse_deck("AS\n7 KH\n2C")


@pytest.mark.parametrize("start", [b"PK\x03\x04", rb"{\rtf1\ansi AS KH}"])
def test_a_spreadsheet_or_rich_text_is_told_how_to_be_saved(start):
    with pytest.raises(InputError, match="Save it as CSV or plain text"):
        decode_deck(start + b" " * 100_000)


def test_a_bad_row_of_a_table_is_quoted_whole():
    with pytest.raises(InputError, match=r"Card 2 \(line 2\), “Ace Spaces”, is not a card"):
        parse_deck("2,Clubs\nAce,Spaces")
