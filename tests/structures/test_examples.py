import doctest

import pytest

from wardemo.structures import array_stack, linked_list, queue, stack


@pytest.mark.parametrize("module", [array_stack, linked_list, queue, stack])
def test_the_example_in_each_file_is_true(module):
    failed, attempted = doctest.testmod(module)
    assert attempted and not failed
