from engine.asks import Term, With, Without
from engine.people import Profile
from engine.requirements import allergy, firm, wish

EGG = Term.of("egg")


def test_nothing_weaker_replaces_an_allergy():
    profile = Profile(requirements=[allergy(EGG)])
    for weaker in (wish(With(any_of=(EGG,))), firm(Without(term=EGG)), allergy(EGG, unconfirmed=True)):
        profile.keep(weaker)
    assert profile.requirements == [allergy(EGG)]


def test_a_liking_replaces_a_dislike():
    profile = Profile(requirements=[firm(Without(term=EGG))])
    profile.keep(wish(With(any_of=(EGG,))))
    assert profile.requirements == [wish(With(any_of=(EGG,)))]


def test_a_son_gains_a_name_and_a_second_son_is_another_diner():
    profile = Profile()
    met = [profile.meet(name=name, relation="son", guest=False).id for name in (None, "Leo", "Max", "leo")]
    assert met == [1, 1, 2, 1]


def test_a_dependant_counts_unless_away_and_a_guest_only_when_joining():
    profile = Profile()
    son, friend = (profile.meet(name=None, relation=who, guest=who == "friend") for who in ("son", "friend"))
    assert profile.table() == [son]
    assert profile.table(away=[son.id], joining=[friend.id]) == [friend]
