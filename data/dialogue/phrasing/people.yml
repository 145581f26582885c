# What is said of people in looser words than a cue's. Regular expressions over folded text; FOOD and DIET stand for lists.

# Words that open a sentence as a name would: "Skin gets itchy with egg".
no_name:
  - (?:skin|face|throat|mouth|lip|tongue|eye|nose|ear|hand|arm|leg|neck|chest|body|head|stomach|tummy|belly|gut|asthma|ibs)s?
  - (?:test|result|report|letter|label|packet|school|nursery|hospital|clinic|work|home|life|people|folk|everybody|note|reminder|update)s?
  - \w*days?|\w+ly|\w{3,}ing|\w{3,}ed|hungry|new|guess
# Verbs whose subject is a cause or a source, and not the one who suffers.
no_suffering:
  - (?:give|cause|make|trigger|bring|leave|set|mean|contain|include|show|confirm|suggest|indicate|seem|look|sound|happen|start|appear|occur)s
# Verbs that make a name of a word in lower case too.
suffering: [carries, gets, comes out, breaks out, reacts, suffers, swells up, throws up, wont, refuses]
telling: [says, said, tells, told, reckons, warned, mentioned, texted]
clinician: ['(?:doctor|doc|dr|gp|allergist|dietitian|dietician|nutritionist|nurse|midwife|consultant|specialist|cardiologist|nephrologist|gastroenterologist)s?']
ordering: ['says?|said|tells|told|wants|advised|advises|orders|ordered|insists|reckons|recommends|recommended|put|took|taken|banned']
# Just before the food that is given up.
giving_up: ['(?:off|drop|quit|stop|banned|(?:give|giving) up|stop (?:eating|having|drinking))(?: all| the)?$']

# A food in such a clause is not wanted, and may be an allergy.
wary:
  - '(?:be|im|am|is|are|hes|shes)(?: very| really| so)? (?:careful|cautious|wary) (?:with|around|about|of)'
  - '(?:dont|doesnt|do not|does not|never|didnt)(?: really)? (?:get|got) (?:on|along)|(?:not|arent) friends|watch out for'
  - '(?:=|is|are|means?|equals?)(?: my| certain| instant)? (?:death|kryptonite|enemy|nemesis)|keep .*away from (?:me|him|her|us)'
  - '(?:i|we|he|she)(?: also)? (?:cant|cannot)(?: too| either)?$'
# So may one in such a sentence.
under_test:
  - '(?:waiting (?:on|for)|awaiting|booked (?:in )?for)(?: \w+){0,2} (?:tests?|results?|challenge)'
  - '(?:positive|tested) (?:for|to)|prick test|patch test|failed(?: \w+){0,3} challenge'
# This denies one.
cleared: ['passed(?: \w+){0,4} challenge']
# In a form, this heads the foods that do no harm.
tolerated: ['^(?:(?:may |can )?continue (?:to eat|eating)|tolerate[sd]|safe(?: foods)?|ok|fine) :']
# In a form, these divide a list of allergies, and are nobody's name.
severity: ['(?:very )?(?:severe|serious|moderate|mild|confirmed|suspected)']

# After an allergy, these add another. Those that are `overlooked` do so a few messages later too.
adding: ['too|as well|also|plus|^(?:oh )?(?:, )?and|same|add FOOD to']
overlooked:
  - forgot|missed|one more|another one|is another|to (?:my |IT )?list
  - (?:sorry|oops) .*(?:too|as well|also)|(?:too|as well|also) .*(?:sorry|oops)
# All that such a message may hold.
around_an_addition:
  - 'FOOD|IT|same(?: goes)? (?:for|with)|to (?:say|mention|add)|as well|of course|,'
  - oh|ah|yes|and|or|also|plus|too|sorry|oops|wait|actually|obviously|btw|i|nearly|almost|forgot|missed|about
  - one|more|another|is|theres|all|add|to|my|list
# After one allergy was removed in favour of another.
both: ['(?:(?:actually|no|wait|sorry|,|its|keep) )*both(?: of them)?(?: actually| sorry)?']
# The last fact was someone else's.
not_mine: ['not (?:me|mine)']

# The whole of a message that only asks what Ladle holds.
asks_what_is_held:
  - >-
    (?:(?:hi|hey|so|wait|sorry|and|remind me|just checking|quick question)(?: ,)? )*(?:(?:am|is|are) (?:my )?\w+(?: \w+)??|(?:do you have|have you got|did you put) (?:my )?\w+)(?:
    still| already)?(?: (?:down|listed|marked|noted|recorded|saved)(?: down)?(?: as)?(?: being| having)?)?
    (?:(?:allergic|intolerant) to FOOD|FOOD (?:intolerant|allergy)|DIET|co?eliac)(?: or not| again| too| (?:in|on) (?:my|your) (?:profile|records?|list))?
  - '(?:do|does) (?:my )?\w+ (?:still )?have (?:FOOD (?:allergy|intolerance)|(?:allergy|intolerance) to FOOD)(?: listed| noted| saved| on file)?'
  - '(?:am|is|are) (?:my )?\w+ (?:still )?allergic to anything(?: else)?|(?:do|does) (?:my )?\w+ (?:still )?have (?:food )?allergies'
  - '(?:list|show(?: me)?|what are) (?:all )?(?:our|my \w+|\w+s) allergies'
  - 'did you (?:get|save|note) all (?:of )?IT|(?:is|was) IT (?:all )?(?:saved|noted|stored)|what do you know(?: so far)?'
  - 'who (?:did|do|are) you count(?:ing)?(?: for IT)?|show(?: me)? my (?:information|info|details)'
