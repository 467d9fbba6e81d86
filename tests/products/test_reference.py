"""The players' one-page guides, alone and behind sheets."""

import pikepdf

from tests.support.pdfs import assert_prints_well, pages, squeezed, text_of


def test_each_guide_is_one_page_in_its_own_games_numbers(plumton, game):
    plumton("reference", "--rules", "unlucky13", "--paper", "a4", "--out", "r.pdf")
    rules, character = pages("r.pdf")
    for words in ("2d12 Roll", "14+ Success", "≤12 Failure", "Dying.", "Falling.", "Waking."):
        assert squeezed(words) in text_of(rules)
    assert "Morale." not in text_of(rules)
    for character_class in game.classes.values():
        for name in (
            character_class.name,
            character_class.levels[0].talents[0].name,
            *character_class.kits[-1],
        ):
            assert squeezed(name) in text_of(character)
    assert all(squeezed(trade.tool) in text_of(character) for trade in game.trades.values())
    assert_prints_well(rules)
    assert_prints_well(character)


def test_every_character_starts_on_a_new_piece_of_paper(plumton, write):
    notes = "\\n".join(f"Debt {n}" for n in range(30))
    write("p.yaml", f'- {{name: Ada, notes: "{notes}"}}\n- {{name: Bran}}\n')
    plumton("pack", "--roster", "p.yaml", "--seed", 1, "--backs", "rules", "--out", "p.pdf")
    ada, further, back, blank, bran, other_back = map(text_of, pages("p.pdf"))
    assert ("Ada" in ada, "Debt29" in further, blank, "Bran" in bran) == (True, True, "", True)
    assert back == other_back
    assert squeezed("7+ Success") in back
    with pikepdf.open("p.pdf") as pdf:
        assert pdf.Root.ViewerPreferences.Duplex == "/DuplexFlipLongEdge"
    refused = plumton("pack", "--layout", "half", "--backs", "rules", fails=True)
    assert "only full sheets" in refused.stderr
