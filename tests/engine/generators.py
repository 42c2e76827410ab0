"""Hypothesis strategies for rules and dice."""

from hypothesis import strategies as st

from farkle import Rules


def points(most, least=0):
    return st.integers(least // 50, most // 50).map(lambda steps: 50 * steps)


def optional(most):
    return st.just(0) | points(most)


faces = st.integers(1, 6)

any_rules = st.builds(
    Rules,
    three_ones=st.sampled_from([300, 1000]) | points(1500),
    big_sets=st.sampled_from(["flat", "double", "add", "none"]),
    four_of_a_kind=points(2000),
    five_of_a_kind=points(3000),
    six_of_a_kind=points(5000),
    straight=optional(3000),
    low_run=optional(1000),
    high_run=optional(1000),
    three_pairs=optional(1500),
    four_and_pair=optional(1500),
    two_triplets=optional(2500),
    pairs_from_four=st.booleans(),
    pairs_from_six=st.booleans(),
    pairs_from_triplets=st.booleans(),
    full_house=optional(1500),
    full_house_adds_triple=st.booleans(),
    no_score_roll=optional(1000),
    opening=optional(1000),
    minimum_bank=optional(350),
    farkle_penalty=optional(1000),
    target=points(10_000, 1000),
    ending=st.sampled_from(["last-turn", "equal-turns", "at-once"]),
    piggyback=st.booleans(),
    toxic_twos=st.booleans(),
    must_roll_hot_dice=st.booleans(),
    exact_finish=st.booleans(),
    no_negative=st.booleans(),
    wipe_out=st.booleans(),
    dice=st.sampled_from([6, 5]),
)
