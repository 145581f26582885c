# Turns of phrase in a request. These are regular expressions over the words as typed, in lower case and without
# punctuation.

# A question of its own, which does not refine the last request.
anew:
  - '^(?:so |ok |now )?what (?:can|could|should|shall|do) (?:i|we) (?:make|cook|do) (?:with|using|from|out of)(?! (?:it|that|this|these|those)\b)'
# A request that names nothing starts afresh only with one of these. Any other leaves the open request as it is.
hungry: ['eat|cook|make|have|hungry|starving|peckish|feed|food|meals?|ideas?|suggest\w*|recommend\w*|recipes?|anything|something|surprise|random']

# Nothing is undone without one of these, whatever the classifier makes of "say that again".
undoing:
  - 'u[nd]{2}o\w*|un(?:sav|sen|do)\w+|re(?:ver[st]|stor|instat|tract|wind|turn|mov)\w*|back\w*|before|previous\w*|earlier|last|(?:ctrl|cmd) z'
  - 'cancel\w*|forg[eo]t|ignore|disregard|delete|erase|drop|scra\w+|scrub|strike|nix|belay|withdraw|pretend|never ?mind|nvm|how it was|jk|kidding|joking'
  - 'wh?oops\w*|oops\w*|mistak\w+|wrong\w*|accident\w*|typo|error|my bad|meant?|didnt|did not|shouldnt|too (?:soon|early)|(?:not|isnt|wasnt) (?:right|true|correct)'

# The whole of a message.
thanking: ['^(?:(?:ok|okay|alright|right|great|cool|lovely|perfect|brilliant) )*(?:thanks|thank you|cheers)(?: (?:thats|that is|thatll be) (?:all|it|everything|me)\b.{0,12}| for .{0,25})$']
smiles: "😊🙂😀😃😄😁😂🤣😉😘☺👌🙏🙌👏👋\ufe0f"

# One recipe is wanted, in full.
recipe_for:
  - '(?:^|the |full )recipe (?:for|of) (?:the |an? |your )?(?P<title>.+?)(?: please| pls)?$'

# The whole of a message that asks for the list on show, or for the one before it.
same_list:
  - '^(?:ok |please )?(?:show (?:me )?(?:them |those |the list |the options )?again|back|(?:go )?back to the (?:list|options))(?: please)?$'
out_of_a_recipe: ['^(?:ok |no |nah |actually |can i |can we )*go back(?: please)?$']
earlier_list:
  - '^(?:ok |no |wait |actually |can i |can we )*(?:go back to|back to|show me|see) the (?:(?:previous|earlier|last|other) (?:ones|list|options)|(?:ones|list) (?:from )?before)(?: again)?(?: please)?$'

# Talk of Ladle itself, by the sentence of wording/talk.yml that answers it.
of_ladle:
  identity: ['(?:are you|r u|is this|am i (?:talking|speaking) (?:to|with)) (?:an? )?(?:real|human|person|bot|robot|ai|chatgpt)']
  privacy:
    - '(?:is|are) (?:this|it|my (?:data|info\w*|details|messages))(?: chat| kept)? (?:private|confidential|shared)'
    - 'who (?:else )?(?:can see|sees|reads|can read) (?:this|what i|my (?:data|info\w*|details|messages|chat))|do you (?:sell|share) my'
  complaint: ['(?:youre|you are|ur|this is) (?:so |completely )?(?:useless|rubbish|stupid|hopeless|no help|not helping|not listening)|(?:not|wasnt|isnt) what i (?:asked|said|wanted)|you (?:dont|didnt) (?:listen|understand)']

# Diets for which Ladle has no rules, by the name that it gives them.
unkept_diets:
  low-FODMAP: ['(?:low)?fod ?maps?']
  low-histamine: ['(?:low|no) histamine|histamine (?:free|diet)']
  low-residue: [low residue]
  low-salicylate: ['low salicylates?|salicylate free']
  low-nickel: [low nickel]
  low-lectin: ['low lectins?|lectin free']
  autoimmune protocol: [aip|autoimmune protocol]
  specific carbohydrate: [specific carbohydrate diet|scd diet]
  GAPS: [gaps diet]
  candida: [anti candida|candida diet]
  Whole30: ['whole ?30(?! min| day| g)\b']
  carnivore: ['carnivore (?:diet|plan|meal plan)']
  macrobiotic: [macrobiotic]
  alkaline: ['alkaline (?:diet|meals?|plan)']
  raw food: ['raw (?:food diet|vegan)|fruitarian']
  Dukan: [dukan]
  blood type: ['blood (?:type|group) diet']

# In private, these are meant for a group. NAME is its name, or "group".
votes:
  - '^[+-]1(?! (?:guest|person|more))|plus one for|(?:i|my) (?:vote|veto)|^(?:vote|veto)|i second'
for_a_group:
  - '(?:in|on|to|for) (?:the |our |my )?NAME (?:chat|channel|room|group|vote|poll)'
  - '(?:tell|let) (?:the |our |my )?NAME(?! size)'
  - '(?:[+-]1|votes?|veto|put me down|count me) .*(?:in|on|for) (?:the |our |my )?NAME'
