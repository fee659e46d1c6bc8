"""A value that cannot be a word is an error, whichever option has it."""

import pytest

from doublets import BadRequest, DoubletsError, Solver


@pytest.mark.parametrize("value", ["cord;card", "cord|card", "cord/card", "c0rd", "cord.", "avoid.txt"])
@pytest.mark.parametrize(
    "command", ["cold warm --avoid", "cold warm --accept", "cold warm --via", "hint cold warm --avoid"]
)
def test_the_command_names_the_value(run, command, value):
    outcome = run(command, value)
    assert (outcome.status, outcome.out, f"'{value}' is not a word" in outcome.err) == (2, "", True)


@pytest.mark.parametrize(
    "value", ["cord;card", ["cord card"], ["cord,card"], [""], [None], [float("nan")], b"cord"]
)
@pytest.mark.parametrize("option", ["avoid", "accept", "via"])
def test_the_library_refuses_it_too(option, value):
    with pytest.raises(DoubletsError if option == "via" else BadRequest, match="word"):
        Solver().count("cold", "warm", **{option: value})


def test_a_word_that_the_list_lacks_may_be_avoided():
    assert "cord" not in Solver().solve("cold", "warm", avoid="CORD, zzzz")
