from hypothesis import given

from engine.advice.search import Search
from engine.advice.versions import swap_repairs, with_versions
from engine.asks import Term, With
from engine.requirements import allergy, diet, firm
from tests.oracle import CATALOGUE, requirements

CARBONARA = [firm(With(any_of=(Term.of("carbonara"),))), diet("gluten-free")]


def test_a_swap_is_offered_when_nothing_fits_as_written():
    (repair,) = swap_repairs(Search(CATALOGUE, CARBONARA))
    wider = with_versions(CATALOGUE, [repair.version])
    assert Search(wider, CARBONARA).fits.nonzero()[0].tolist() == [wider.rows[repair.version.id]]
    assert "gluten" not in wider.allergens(wider.rows[repair.version.id])


def test_satay_is_offered_without_nuts_of_any_kind():
    asked = [firm(With(any_of=(Term.of("satay"),))), allergy(Term.of("peanut"))]
    (repair,) = swap_repairs(Search(CATALOGUE, asked))
    wider = with_versions(CATALOGUE, [repair.version])
    row = wider.rows[repair.version.id]
    assert Search(wider, [*asked, allergy(Term.of("tree nut"))]).fits[row]
    assert "peanut" not in " ".join([wider.recipes[row].title, *wider.recipes[row].steps])


def test_a_swap_may_bring_a_dish_within_a_diet():
    (repair,) = swap_repairs(Search(CATALOGUE, [firm(With(any_of=(Term.of("adobo"),))), diet("low-carb")]))
    assert "cauliflower rice" in {swap.food for swap in repair.version.swaps}


def test_a_version_whose_original_has_gone_is_left_out():
    (repair,) = swap_repairs(Search(CATALOGUE, CARBONARA))
    assert with_versions(CATALOGUE, [repair.version.model_copy(update={"recipe": "gone"})]) is CATALOGUE


@given(requirements(least=2, most=4))
def test_a_swap_repair_gives_up_nothing(requirements):
    for repair in swap_repairs(Search(CATALOGUE, requirements)):
        assert repair.apply(requirements) == requirements
        assert Search(with_versions(CATALOGUE, [repair.version]), requirements).count == repair.count == 1
