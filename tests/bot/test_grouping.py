"""A tournament's seating keeps its promises."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.decide.grouping import grouped, sizes


def drawn(people, rounds, seed):
    chance, earlier = Random(seed), []
    for _ in range(rounds):
        earlier.append(grouped(range(people), earlier, chance))
    return [table for round in earlier for table in round], earlier


@pytest.mark.parametrize(("people", "tables"), [(4, [4]), (5, [3, 2]), (6, [3, 3]), (9, [3, 3, 3]), (13, [4, 3, 3, 3])])
def test_the_sizes_of_the_tables(people, tables):
    assert sizes(people) == tables


@settings(max_examples=25)
@given(st.integers(4, 64), st.integers(1, 4), st.integers(0, 99))
def test_all_play_once_a_round_meet_new_people_and_share_the_lead(people, rounds, seed):
    tables, earlier = drawn(people, rounds, seed)
    assert all(sorted(person for table in round for person in table) == list(range(people)) for round in earlier)
    assert {len(table) for table in tables} <= ({2, 3} if people == 5 else {3, 4})
    met = Counter(pair for table in tables for pair in combinations(sorted(table), 2))
    assert max(met.values()) <= (1 if people >= 24 else 2 if people >= 9 else rounds)
    leads = Counter(table[0] for table in tables)
    assert max(leads.values()) <= 2


def test_four_people_each_have_each_seat():
    tables, _ = drawn(4, 4, seed=0)
    assert sorted(table[0] for table in tables) == [0, 1, 2, 3]
    assert len({(person, seat) for table in tables for seat, person in enumerate(table)}) >= 14
