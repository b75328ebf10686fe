import random

import pytest

from suite.store.library import Filed, Library, Sifted


@pytest.mark.parametrize("seed", range(3))
def test_a_search_narrowed_key_by_key_finds_what_reading_every_card_would(home, monkeypatch, seed):
    rng, library = random.Random(seed), Library(home)
    with monkeypatch.context() as patch:
        patch.setattr("suite.store.library.time.time", lambda: rng.randrange(25))  # a coarse clock makes ties
        library.add_all(("roster", Filed("".join(rng.choices("ab%_ ", k=7)), "", "")) for _ in range(80))
    everything = library.items()
    for _search in range(8):
        text, most = "", rng.randrange(1, 90)
        found = library.find(["roster"], text, False, most)
        while found:
            sifted = Sifted(found, has_more=len(found) == most)
            text, most = text + rng.choice("ab%_ "), rng.randrange(1, 12)
            found = library.find(["roster"], text, False, most, sifted)
            matches = [item for item in everything if all(word in item.name for word in text.split())]
            assert [item.changed for item in found] == [item.changed for item in matches[:most]]
            assert len(set(found) & set(matches)) == len(found)
    library.database.close()
