import numpy as np
import pytest

from benchmarks.groups.simulator import ACCEPTS, GIVES_WAY, Group, satisfaction
from benchmarks.groups.talkers import Talker, topics_of
from benchmarks.groups.talks import at_dinner, negotiated
from engine.groups.tasters import Taster
from engine.taste.learnt import Learnt


def test_a_member_names_only_what_they_truly_dislike_or_like(catalogue):
    menu = catalogue.tagged("dinner")
    felt = np.select([catalogue.having("mushroom"), catalogue.having("soup")], [0.1, 0.9], 0.45)
    talker = Talker(1, felt, catalogue, topics_of(catalogue, menu), GIVES_WAY)
    talker.remarks([int((menu & catalogue.having("mushroom") & ~catalogue.having("soup")).argmax())])
    assert [catalogue.having(each)[felt != 0.1].any() for each in talker.vetoed] == [False]
    assert ["soup" in catalogue.vocabulary.kinds(each) for each in talker.proposed] == [True]


@pytest.mark.parametrize("bar", [ACCEPTS, GIVES_WAY])
def test_a_talk_ends_on_a_dish_above_everyones_bar(catalogue, bar):
    menu, learnt = ~catalogue.mask([]), Learnt.of((), catalogue)
    for seed in range(4):
        truth = np.random.default_rng(seed).random((2, len(catalogue))) + 0.5 * catalogue.having("soup")
        group = at_dinner(Group("random", learnt, [Taster(0), Taster(1)], menu, [], satisfaction(truth, menu)))
        row = negotiated(group, bar).row
        assert row is not None and group.satisfaction[:, row].min() > bar
