# How people speak of their own recipes, by intent; the first that matches wins. The notation is that of swaps.yml,
# and OWN is a title and not just any "it".

delete_recipe:
  - (?<!dont )(?<!not )(?:delete|remove|erase|forget|bin|discard|unsave|wipe|clear|trash|get rid of|throw away|throw out) (?:all |all of )?(?:my |IT )?(?:own |saved |imported |last )?(?:(?:DISH |FOOD )?recipes?|OWN|IT from my)(?! (?:has|have|with|that|IT))
  - (?:delete|remove|erase) (?:all|everything).* OWN
  - ^delete IT$
save_recipe:
  - '(?:save|keep|store|add|hang on to|hold on to) IT(?: version| recipe| one)?(?: to my \w+| for later| for me| please)?$'
  - (?:save|add|import|upload|paste|send you|give you|share|store) (?:in |to )?(?:my |our )?(?:own |new |family |mums |nans |grans |grandmas )?(?:recipes?|cookbook)
  - (?:import|bring|move).* (?:mealie|tandoor|paprika app|nextcloud)
  - recipes .*(?:import|upload|bring IT|move IT|transfer)
correct_recipe:
  - (?:lines?|ingredients?|bits?|parts?|what) (?:that |IT )?(?:you )?(?:didnt|did not|couldnt|could not|dont|do not|cant) (?:you )?(?:understand|read|recogni[sz]e)
  - (?:lines?|ingredients?) (?:did|could|do|can) you not (?:understand|read|recogni[sz]e)
  - (?:unknown|unread|unrecogni[sz]ed|unclear) (?:lines?|ingredients?)
  - (?:remove|delete|drop) (?:IT|last|first) (?:line|ingredient|step)
  - (?:correct|fix|finish) (?:OWN|(?:IT |my )?(?:recipe|lines?))$
list_recipes:
  - (?:my|our) (?:own |saved |imported )?(?:recipes|recipe (?:book|box|list|collection)|cookbook)
  - recipes (?:that |IT )?(?:i|ive|i have|have i|did i) (?:saved?|added|add|imported|import|uploaded|sent)
  - (?:what|which|many) recipes (?:do (?:i|we) have|have (?:i|we) got)
  - (?:saved|imported) recipes
  - ^what (?:did|have) i (?:saved?|imported|pasted?)$
