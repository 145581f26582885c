# Talk of one's own account. These are regular expressions over the words as typed, in lower case and without
# punctuation. What they do not settle is for the classifier of ../accounts.yml.

# A word that is one slip from one of these is taken for it.
spelt: [recovery, recover, account, accounts, profile, profiles, telegram, disconnect, connect, unlink, browser, browsers, device, devices, backup, password]

# Without one of these, a message is not looked at.
hints:
  - (?:un|re|de)?(?:link|pair|sync|hook)\w*|(?:dis|re)?connect\w*|recover\w*|restor\w+|back ?up|codes?|keys?|passwords?|accounts?|profiles?
  - (?:sign|log)(?:ged|ed|ging|ing|s)? ?(?:me |myself |back |\w+ \w+ )?(?:in|into|on|out|off)s?|sessions?|access
  - telegram|slack|matrix|element|whatsapp|discord|web|website|browsers?|chrome|firefox|safari|incognito|cookies|cache|apps?
  - devices?|i?phones?|mobile|laptops?|tablet|ipad|computers?|pc|mac|macbook|desktop|android
  - data|info|information|details|(?:erase|delete|wipe|purge|forget) me|in on this|vote
  - groups?|rooms?|invit\w+|join|members?|together|use (?:this|you|ladle)|lose (?:this|it all|everything)|chat|conversation|channel|(?:add|bring|get) (?:my|our|some\w+|people|others|another|a friend)

# Beside one of these, a message that nothing is made of is told what can be said of an account.
own:
  - my (?:account|data)|my profile \w+|telegram|slack|browsers?|chrome|firefox|safari|incognito|devices?|recovery|backup|linking
  - (?:sign|log)(?:ged|ed)? ?(?:me )?(?:back )?(?:in|out)
  - (?:my|new|old|work|other|another) (?:i?phone|laptop|ipad|computer|pc|mac|macbook)(?! (?:plan|bill|contract|number|case|charger|battery|screen))

# It is about some other account or gadget.
elsewhere:
  - bank\w*|facebook|gmail|netflix|paypal|amazon|spotify|instagram|twitter|tiktok|icloud|microsoft|xbox|playstation|uber|github|linkedin
  - (?:email|google|apple|steam|savings|tax) (?:account|password|id)|wi ?fi|bluetooth|printer|router|headphones|tv|speakers?|car
  - (?:zip|post|postal|area|sort|promo|discount|qr|dress|door|bar|source) ?codes?|calendar|fitbit|myfitnesspal|strava|garmin
  - 'invit\w+(?: \w+){1,3} (?:over|round|around)'

# It turns the thing down, or is about leaving a group.
declining:
  - (?:dont|do not|never) (?:(?:want|need) (?:to |a )?)?(?:link|unlink|connect|disconnect|cancel|sign|log|invite|start|give me)
  - (?:dont|do not) need (?:a|any) \w+ code
  - (?:out of|off|from|leave) (?:this|the) (?:group|room)

# It is left out before the plain words are looked for.
courtesy: ['(?:please|pls|plz|thanks|thank you)$']

# The first that matches wins.
plain:
  keep:
    - (?:dont|do not|never|didnt) (?:(?:want|mean) (?:you )?to )?(?:delete|erase|wipe|remove|close) (?:all |any of )?(?:my (?:data|account|profile|info|information|details)|me)(?! (?:from|off|for|on|about))
  export:
    - (?:back ?up|save|dump|copy|export|download) (?:of )?(?:all )?my (?:data|account|profile|info|information|details) (?:to|as|in|into) (?:a |an )?(?:json|file|download|zip)
    - ^(?!.*\b(?:diary|plan|list|recipes?)\b).*(?:(?:download|export) (?:all )?(?:of )?my (?:data|profile|account)|data (?:export|dump|download)|take my data (?:with me|elsewhere))
  delete:
    - '^(?!.*\b(?:dont|not|never|if|didnt)\b).*(?:(?:close|shut down|terminate|cancel|deactivate|nuke|purge|delete|erase|remove) (?:down )?my (?:ladle )?(?:account|profile)|(?:erase|delete|wipe|purge) me(?: from (?:your|the) (?:database|systems?|records|servers?))?|(?:account|profile|data) (?:deleted|erased|wiped|closed))(?: now| for good| permanently| completely| entirely)*$'
  pairing:
    - '(?:(?:dis)?connect|(?:un)?(?:link|sync|pair))(?:ing|ion|ed)? (?:up |yourself |sync )?(?:to|with|from) (?:my|this|the) (?:\w+ )?(?:i?phone|cell|mobile)(?: please| now)?$'
    - '(?:un)?(?:sync|pair) (?:up )?(?:my|this|the) (?:i?phone|cell|mobile)(?: please| now)?$'
  cancel:
    - (?:cancel|revoke|delete|disable|remove|invalidate|kill|deactivate|scrap) (?:my|the|that) (?:recovery|backup|link|linking) (?:codes?|key)
    - my (?:recovery |backup |link )?code (?:was|has been|is|got|has) (?:stolen|leaked|compromised|seen)
    - (?:pasted|posted|shared|emailed|leaked|showed|tweeted|gave|sent) (?:\w+ )?my (?:recovery|backup) (?:code|key)(?! (?:here|to you))
    - (?:knows|saw|seen|stole|has) my (?:recovery|backup) (?:code|key)|(?:turn|switch) off recovery
  list:
    - '(?:whats|what is|what have i) (?:linked|connected)(?: to (?:me|this|my (?:account|profile)))?$'
    - where (?:else )?(?:am i|im|i am) (?:signed|logged) ?(?:in|on)
    - (?:show|list) (?:me )?my (?:sessions|devices)|who (?:else )?(?:can|has) (?:get into|access|access to) my (?:account|profile)
    - (?:which|what) (?:accounts|devices|apps|browsers|channels) (?:are|have i|do i have) (?:linked|connected|signed in)
    - (?:do i have|have i got) a recovery code
  unlink:
    - (?:unlink|delink|disconnect|unpair) (?:from )?(?:my |the |this |all )?(?:old |other )?(?:telegram|slack|matrix|element|web|browsers?|accounts?|devices?)
    - some\w+ (?:else )?(?:is|has been|keeps|might be|may be) (?:using|in|on|getting into) my (?:ladle )?profile|some\w+ else (?:is|has been) using my account$
    - my (?:account|profile) (?:has been|was|got|is) (?:hacked|compromised|stolen|taken over)$
    - (?:sold|gave away|returned) my (?:old )?(?:i?phone|mobile|laptop|tablet|ipad|computer|pc|macbook|browser|device)s? .*(?:off|out|remove|unlink|disconnect)
    - '^(?:please )?(?:unlink|(?:sign|log) ?(?:me )?(?:out|off))(?: please)?$'
    - (?:sign|log) ?(?:me )?out (?:of |on |from )?(?:everywhere|all (?:my |the )?(?:other )?(?:devices|browsers|sessions))
  enter:
    - (?:^i have|ive got|i got|heres|here is|enter|use) (?:a|my) (?:recovery|link|linking|backup) code
    - '(?:log|sign) back in(?: here)?$'
    - '(?:used to have|had|already have|made) (?:a|an) (?:profile|account)(?: here| before| already| with you|$)'
    - where (?:did|has) my (?:profile|account|history) (?:go|gone)|(?:browser|chrome|firefox|safari|cookies|cache) .*you (?:have |ve )?forgot(?:ten)? me
    - (?:get|bring|want) (?:back )?my (?:old |previous |existing )?(?:profile|account) back
  lost:
    - ^(?:help )?(?:i |ive |i have )?(?:just )?(?:lost|broke|broken) my (?:i?phone|mobile|laptop|tablet|ipad|computer)(?!.*\b(?:sign|log|unlink|disconnect))
    - ^(?:help )?my (?:i?phone|mobile|laptop|tablet|ipad|computer) (?:was|got|is|has been) (?:stolen|lost|broken)(?!.*\b(?:sign|log|unlink|disconnect))
    - ^(?:help )?some\w+ (?:has |just )?(?:stole|stolen|nicked|took|taken) my (?:i?phone|mobile|laptop|tablet|ipad|computer|pc|macbook|browser|device)s?(?!.*\b(?:sign|log|unlink|disconnect))
  recovery:
    - (?:im|i am|ill be|about to|going to) (?:switch|chang|replac|upgrad|reset|wip)\w* (?:my |to a new )?(?:i?phone|mobile|laptop|tablet|ipad|computer|pc|macbook|browser|device)s?
    - (?<!saw my )(?<!seen my )(?<!has my )(?:recovery|backup) (?:code|key)$
    - (?:remember|forget|know) me (?:if|when|after|in) .*(?:incognito|browser|cookies|reinstall\w*)
    - (?:if|when) i (?:clear|delete|wipe) (?:my |the |all my )?(?:browser )?(?:cookies|cache)
    - back up my (?:account|profile)
    - (?:about|of|want to|might|could|will i|if i) los(?:e|ing) my (?:account|profile)
    - ^what if i lose (?:this|it all|everything)$
  link:
    - (?<!my )(?<!a )(?<!the )(?:link|connect) (?:up |to |with )?(?:my |another |a new )?(?:telegram|slack|matrix|element|accounts|devices?|app or device|(?:phone|laptop|tablet|computer)$)
    - ^how does (?:linking|syncing) work|^link(?:ing)? code$|(?:give me|gimme|need|want|get|send|make me|new) (?:me )?(?:a |an |another )?(?:pairing|sync|linking|device|transfer) code
    - '(?:pair|add|sync) (?:up )?my (?:new |other |work )?(?:laptop|ipad|computer|pc|macbook|browser)(?: please| too)?$'
    - (?:get|put|move|transfer|copy|bring) (?:all )?my (?:stuff|things|profile|account|data|history|settings|preferences) (?:over )?(?:on|onto|to|across)
    - my (?:other |new |work )?(?:i?phone|mobile|laptop|tablet|ipad|computer|pc|macbook|browser|device)s? (?:doesnt|does not|dont) (?:know|have|show|remember|see) (?:about )?(?:me|my|any)
    - (?:merge|combine|join) (?:my|the|these|both) (?:two )?(?:profiles|accounts)
    - (?:move|switch) (?:over |this )?to (?:telegram|slack|matrix)
    - same (?:ac+ount|profile|preferences|settings) (?:\w+ ){0,4}(?:apps?|devices?|browsers?|i?phone|laptop|computer|tablet|ipad|telegram|slack|matrix)
    - (?:carry on|continue|pick (?:this |it )?up) (?:\w+ ){0,4}(?:on|from|in) (?:\w+ ){0,2}(?:i?phone|laptop|computer|pc|tablet|ipad|browser|telegram|slack|matrix)
    - (?:know|recogni[sz]e|remember) (?:its |it is )?me (?:(?:on|in) (?:there|my|the|another)|there)
    - (?<!cant )(?:sign|log) ?in (?:on|from) (?:my|the|a|another) (?:\w+ )?(?:i?phone|mobile|laptop|tablet|ipad|computer|pc|macbook|browser|device)s?
    - (?:have|got|use|talk to|added) you (?:on|in) (?:telegram|slack|matrix|element|whatsapp|discord)
  group:
    - '^(?:start|create|make|set up|new) (?:a )?(?:new )?group(?: chat)?$'
    - (?:start|create|make|set up|open) (?:a |us a )?(?:new |shared |group |family )?(?:chat|room|group) (?:for|with) (?:my|our|the|us)
    - '(?:get|bring|let) (?:\w+ ){1,4}in on this(?: chat| app)?$'
    - (?:can|could) (?:my|our) (?:\w+ ){1,3}(?:also )?vote
    - (?:way|possible) for (?:\w+ ){1,3}to (?:join|vote)(?! (?:us|me) for)
    - '^(?:how )?(?:can|could|do|does) (?:my )?(?!i |you )\w+ join(?: this chat| (?:the|this) group| here)?$'
    - '(?:can|could|may) (?:my|our|the) (?:whole )?(?:family|household|partner|wife|husband|kids|children|friends?|\w+mates?)(?: and i)?(?: also| all)? use (?:this|you|ladle)(?: app| bot)?(?: too| as well| with me| together)?$'

# The classifier's answer counts only beside one of these.
needs:
  link:
    - telegram|slack|matrix|element|whatsapp|website|link\w*|connect\w*|sync\w*|pair\w*|merge|combine|devices?|browsers?
    - (?:i?phone|mobile|laptop|tablet|ipad|computer|pc|desktop|android) (?:too|as well|also|instead)
    - (?:use|using|carry on|continue|pick up|also|same|other|another|second|both|profile|account|access|get|have you|transfer|move|see|open) .*(?:i?phone|mobile|laptop|tablet|ipad|computer|pc|desktop|android)s?
  recovery:
    - codes?|keys?|recover\w*|(?:a|my) password|los[et]|losing|cookies|cache|forget me|get back|back in|keep my|keep all|reinstall\w*
    - (?:new|chang\w+|switch\w+|replac\w+|reset\w*|wip\w+|clear\w*) (?:my |this )?(?:i?phone|laptop|computer|browser|device)s?|stolen|breaks|dies
  enter:
    - codes?|(?:profile|account|data|everything) (?:back|is gone|has gone)|(?:restore|recover|old|existing) (?:my )?(?:profile|account)|forgotten me|account before
    - '(?<!cant i )(?:log|sign) ?in(?: here| again| to ladle| to my \w* ?(?:profile|account))?$'
  list:
    - linked|linking|connected|(?:signed|logged) ?(?:in|on|into)|sessions|devices|browsers|access|recovery|where else
  unlink:
    - (?:un|de)(?:link|pair|sync|hook)\w*|disconnect\w*|detach|separate|(?:sign|log)(?:ged|ed)? ?(?:\w+ ){0,3}(?:out|off|in at)|sessions|revoke|kick|lock
    - telegram|slack|matrix|element|browsers?|devices?|i?phone|laptop|computer|link\w*|someone else
  cancel: ['codes?|keys?|recovery']
  group:
    - (?:start\w*|creat\w+|mak\w+|set\w*|open|new|form|use|have|to|in|into|there) (?:\w+ ){0,3}(?:groups?|rooms?|channel)|groups? (?:chat|work|mode)
    - invit\w+|join|members?|ladle|(?:use|share|chat with|talk to) (?:this|you|it)|here|(?:shared|family|our|one|same) chat|the conversation
    - (?:how|can|could|like to|want to) .*add|add (?:you|some\w+|people|others)

channels:
  telegram: [telegram|tg]
  slack: [slack]
  matrix: [matrix|element]
  web: ['web|website|browsers?|chrome|firefox|safari']
  name: [api|terminal]
  another: [whatsapp|signal|discord|teams|sms|imessage]  # where Ladle is not
here:
  - (?<!from )(?:this|current) (?:browser|device|chat|computer|phone|laptop|account|one)|(?:out|off) (?:of |from )?(?:here|this)
  - '(?:sign|log) ?(?:me )?(?:out|off)(?: of ladle| now| please)*$'
others:
  - everywhere|everyone|else|except|but|apart from|only|others|all
a_code: [code|key]
wondering: [what|whats|where|wheres|how|why|if|does|is|will|when]

# The whole of an answer to "shall I link them?" or "shall I sign you out?"
agreeing:
  - '(?!thank|cancel|pls|do$)(?:(?:y|yes|yeah|yea|yep|yup|aye|sure|im sure|of course|definitely|absolutely|correct|thats right|go on|do|thanks|thank you|pls|cancel it|ok|okay|please|go ahead|do it|confirm|i made it(?: myself)?|i did|its mine|thats me|its me|(?:un)?link(?: them| it| us)?|(?:sign|log) (?:them|it|me) out|bring it back)(?: |$))+'
