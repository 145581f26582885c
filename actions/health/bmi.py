"""Whether a weight suits the height."""

from actions import phrases as people
from actions.dialogue import Question
from actions.health.guidance import bearing_on, disclaim, say_guidance
from actions.turn import Turn
from actions.wording import capitalised, listed, words
from engine.health.bmi import band, why_no_band
from engine.health.targets import ENERGY


def judge_weight(turn: Turn, owner: int | None) -> None:
    """What is missing is asked for, and the answer follows once it is told."""
    chart, whose = turn.profile.chart(owner), people.possessive(owner, turn.profile)
    figures = {"height": chart.body.height_cm, "weight": chart.body.weight_kg}
    turn.dialogue.form.bmi_for = []
    if why := why_no_band(chart, turn.calendar_day):
        turn.say(f"weight.no_bmi_{why}")
    elif bmi := chart.body.bmi:
        name = band(bmi)
        turn.say("weight.bmi", whose=capitalised(whose), bmi=bmi, band=words(f"weight.band_{name}"))
        say_guidance(turn, owner, bearing_on(turn.regimen(owner), [ENERGY]))
        disclaim(turn)
    else:
        turn.dialogue.form.bmi_for = [owner]
        things = listed(name for name in figures if not figures[name])
        if owner is None:
            turn.ask(Question(name="size", text=words("weight.bmi_needs", things=things)))
        else:  # a bare figure would be taken for the speaker's
            turn.say("weight.bmi_needs_theirs", whose=whose, things=things)
