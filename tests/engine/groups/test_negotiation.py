from datetime import UTC, date, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from engine.asks import Leans, Limit, Term, With, Without
from engine.groups import closing
from engine.groups.board import Board
from engine.groups.conflicts import concessions, conflicts
from engine.groups.decisions import Decision, Position, Promise, Subject
from engine.groups.nominating import nominate
from engine.groups.party import Party
from engine.groups.room import Room
from engine.groups.seats import Fact
from engine.groups.stances import Stand
from engine.people import Profile
from engine.plans.sittings import Sitting
from engine.requirements import Requirement, allergy, diet, firm, wish
from engine.taste.learnt import Learnt

TONIGHT, TOMORROW = Sitting(date(2027, 3, 1), "dinner"), Sitting(date(2027, 3, 2), "dinner")
ANA, BO, CY = SEATS = (1, 2, 3)
FOODS = st.sampled_from(["beef", "chicken", "fish", "cheese", "mushroom", "egg", "lentil", "pasta", "soup", "curry"])


def kind_of(food):
    return Subject(asks=(With(any_of=(Term.of(food),)),))


def wants(seat, food):
    return Position(seat=seat, kind="wants", subject=kind_of(food))


def insists(seat, ask):
    return Position(seat=seat, kind="insists", requirement=firm(ask).owned_by(seat))


def vetoes(seat, food):
    return insists(seat, Without(term=Term.of(food)))


seats = st.sampled_from(SEATS)
POSITIONS = st.one_of(
    st.builds(wants, seats, FOODS),
    st.builds(vetoes, seats, FOODS),
    st.builds(
        insists,
        seats,
        st.builds(Limit, measure=st.just("minutes"), direction=st.just("less"), value=st.integers(5, 40)),
    ),
    st.builds(Position, seat=seats, kind=st.sampled_from(["objects", "concedes"]), subject=FOODS.map(kind_of)),
    st.builds(Position, seat=seats, kind=st.just("follows"), leader=seats),
    st.builds(Position, seat=seats, kind=st.just("easy")),
)
NEEDS = st.sampled_from([allergy(Term.of("milk")), allergy(Term.of("egg")), diet("vegetarian"), diet("halal")])


@pytest.fixture(scope="module")
def table(catalogue):
    learnt = Learnt.of((), catalogue)

    class Table:
        def __init__(self, *positions, private=(), told=()):
            self.room = Room(organiser=ANA, facts=[Fact(requirement=each, by=ANA) for each in told])
            for person, name in enumerate(("Ana", "Bo", "Cy"), 1):
                self.room.add(name, person=person)
            profiles = {ANA: Profile(), BO: Profile(), CY: Profile(requirements=[*private])}
            self.party = Party(self.room, profiles, {}, TONIGHT.day)
            self.open(TONIGHT)
            self.take(*positions)

        def open(self, slot):
            self.decision = Decision(slot=slot, stirred=datetime(2027, 3, 1, 18, tzinfo=UTC))
            self.room.decisions.append(self.decision)

        def take(self, *positions):
            for each in positions:
                self.decision.take([each])
            self.board = Board(self.party, self.decision, catalogue, learnt, 0)
            self.candidates = self.decision.candidates = nominate(self.board, afresh=False)
            self.conflicts = conflicts(self.board)
            self.offers = concessions(self.board, self.conflicts, self.candidates)

        def holding(self, food):
            return [bool(catalogue.holding(food)[self.board.row(each)]) for each in self.candidates]

    return Table


@settings(max_examples=150)
@given(positions=st.lists(POSITIONS, max_size=6), private=NEEDS, told=NEEDS)
def test_no_position_brings_up_a_meal_against_a_binding_need(table, catalogue, positions, private, told):
    group = table(*positions, private=[private], told=[told.owned_by(BO)])
    spoken_of = [*(e.recipe for e in group.candidates), *(e.position.subject.recipe for e in group.offers)]
    allowed = private.allows(catalogue) & told.allows(catalogue)
    assert all(allowed[catalogue.rows[each]] for each in spoken_of)
    for side in (each.side for each in group.candidates if each.side):
        harmful = [private, *[told] * told.is_allergy]
        assert all((catalogue.having(side.topic) & each.allows(catalogue)).any() for each in harmful)


@settings(max_examples=100)
@given(food=FOODS, others=st.lists(POSITIONS.filter(lambda e: e.kind == "insists" and e.seat != ANA), max_size=4))
def test_the_concessions_asked_for_are_all_needed_and_enough(table, catalogue, food, others):
    positions = [wants(ANA, food), vetoes(BO, food), *others]
    asked = [each.position for each in table(*positions).offers if each.despite]
    assert BO in [each.seat for each in asked]
    wanted = kind_of(food).mask(catalogue)
    assert (table(*positions, *asked).board.open & wanted).any()
    for left_out in asked:
        assert not (table(*positions, *(e for e in asked if e != left_out)).board.open & wanted).any()


def test_beef_as_long_as_there_is_cheese(table, catalogue):
    cheese = kind_of("cheese").asks
    group = table(wants(ANA, "beef"), vetoes(BO, "beef"), vetoes(BO, "mushroom"))
    assert not any(group.holding("beef"))
    assert "beef" in catalogue.vocabulary.kinds(group.candidates[0].side.topic)
    group.take(Position(seat=BO, kind="concedes", subject=kind_of("beef"), provided=cheese))
    assert all(group.holding("beef")) and all(group.holding("cheese")) and not any(group.holding("mushroom"))


def test_votes_leave_the_numbers_as_they_are(table):
    group = table()
    first, second, third = group.candidates
    group.take(Position(seat=BO, kind="backs", subject=Subject(recipe=third.recipe)))
    assert group.candidates == [first, second, third]
    group.take(Position(seat=CY, kind="objects", subject=Subject(recipe=second.recipe)))
    assert group.candidates[::2] == [first, third] and group.candidates[1] != second


def test_following_passes_along_a_chain_and_a_circle_minds_nothing(table):
    follows = [Position(seat=seat, kind="follows", leader=leader) for seat, leader in ((BO, CY), (CY, ANA), (ANA, BO))]
    group = table(*follows[:2])
    assert closing.agreed(group.board, group.candidates) is None
    group.take(wants(ANA, "soup"))
    assert closing.agreed(group.board, group.candidates) == group.candidates[0]
    assert {*table(*follows).board.stands[BO]} == {Stand.EASY}


def test_a_promise_holds_the_next_day_and_whoever_gave_way_is_remembered(table):
    promise = Promise(to=BO, subject=kind_of("salad"), made=TONIGHT, day=TOMORROW.day)
    group = table(wants(ANA, "pizza"), Position(seat=BO, kind="concedes", subject=kind_of("pizza"), promise=promise))
    group.decision.outcome = outcome = closing.outcome(group.board, group.candidates[0], "word")
    assert (outcome.gave_way, outcome.had_their_way, group.room.promises()) == ((BO,), (ANA,), [promise])
    group.open(TOMORROW)
    group.take(wants(CY, "lasagne"))
    assert all(group.holding("salad"))
    assert [each.cause for each in group.conflicts[0].holds] == [promise]
    group.decision.outcome = closing.outcome(group.board, group.candidates[0], "word")
    assert group.room.promises() == []


def test_what_is_unspoken_cannot_be_stored_or_printed(table):
    unspoken = table(private=[allergy(Term.of("lupin"))]).board.binding[-1]
    assert "lupin" not in repr(unspoken) + unspoken.model_dump_json()
    with pytest.raises(ValidationError):
        Requirement.model_validate_json(unspoken.model_dump_json())


def test_candidates_that_divide_the_table_stay_and_new_ones_come(table):
    group = table()
    divisive = group.candidates
    for seat, each in zip(SEATS, divisive, strict=True):
        subject = Subject(recipe=each.recipe)
        group.take(
            Position(seat=seat, kind="backs", subject=subject),
            Position(seat=seat % 3 + 1, kind="objects", subject=subject),
        )
    assert group.candidates[:3] == divisive and len(group.candidates) == 6


def test_something_else_brings_another_of_a_proposed_kind_though_the_first_has_a_vote(table):
    group = table(wants(ANA, "soup"), wants(BO, "curry"), wants(CY, "pasta"))
    group.take(*(Position(seat=BO, kind="backs", subject=Subject(recipe=e.recipe)) for e in group.candidates[:1]))
    group.decision.passed_over = [each.recipe for each in group.candidates]
    fresh = nominate(group.board, afresh=True)
    assert sum(each.recipe not in group.decision.passed_over for each in fresh) >= 3


def test_refusals_make_taste_count_for_more_unless_something_is_wished_for(table):
    group = table(wants(ANA, "soup"))
    group.take(*(Position(seat=BO, kind="objects", subject=Subject(recipe=each.recipe)) for each in group.candidates))
    keen = group.board.palate.taste().max()
    group.take(Position(seat=CY, kind="insists", requirement=wish(Leans(measure="cost", direction="less"))))
    assert keen > 2 * group.board.palate.taste().max() > 0
