"""Each reader, given spoilt input, answers or refuses. What it accepts can be played."""

from contextlib import suppress
from random import Random

import mutations
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from offleash import InputError


@pytest.mark.parametrize("reader", mutations.READERS, ids=lambda reader: reader.__name__)
def test_a_reader_gives_a_result_or_an_input_error(reader):
    accepted = []

    @settings(max_examples=80, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))
    @given(st.integers(min_value=0))
    def attempt(seed):
        with suppress(InputError):
            accepted.append(reader(Random(seed)))

    attempt()
    assert accepted, "Nothing got past the first checks, so the later ones went untried"
