# Talk of one's own account. These are regular expressions over the words as typed, in lower case and without
# punctuation. What they do not settle is for the classifier of ../accounts.yml.

# Without one of these, a message is not looked at.
hints:
  - (?:un|re|de)?(?:link|pair|sync|hook)\w*|(?:dis|re)?connect\w*|recover\w*|restor\w+|back ?up|codes?|keys?|passwords?|accounts?|profiles?
  - (?:sign|log)(?:ged|ed|ging|ing|s)? ?(?:me |myself |\w+ \w+ )?(?:in|into|on|out|off)s?|sessions?|access
  - telegram|slack|matrix|element|whatsapp|discord|web|website|browsers?|chrome|firefox|safari|cookies|cache|apps?
  - devices?|i?phones?|mobile|laptops?|tablet|ipad|computers?|pc|desktop|android
  - groups?|rooms?|invit\w+|join|members?|together|use (?:this|you|ladle)|lose (?:this|it all|everything)|chat|conversation|channel|(?:add|bring|get) (?:my|our|some\w+|people|others|another|a friend)

# It is about some other account or gadget.
elsewhere:
  - bank\w*|facebook|gmail|netflix|paypal|amazon|spotify|instagram|twitter|tiktok|icloud|microsoft|xbox|playstation|uber|github|linkedin
  - (?:email|google|apple|steam|savings|tax) (?:account|password|id)|wi ?fi|bluetooth|printer|router|headphones|tv|speakers?|car
  - (?:zip|post|postal|area|sort|promo|discount|qr|dress|door|bar|source) ?codes?|calendar|fitbit|myfitnesspal|strava|garmin

# It turns the thing down, or is about leaving a group.
declining:
  - (?:dont|do not|never) (?:(?:want|need) (?:to |a )?)?(?:link|unlink|connect|disconnect|cancel|sign|log|invite|start|give me)
  - (?:dont|do not) need (?:a|any) \w+ code
  - (?:out of|off|from|leave) (?:this|the) (?:group|room)

# The first that matches wins.
plain:
  pairing:
    - '(?:(?:dis)?connect|(?:un)?(?:link|sync|pair))(?:ing|ion|ed)? (?:up |yourself |sync )?(?:to|with|from) (?:my|this|the) (?:\w+ )?(?:i?phone|cell|mobile)(?: please| now)?$'
    - '(?:un)?(?:sync|pair) (?:up )?(?:my|this|the) (?:i?phone|cell|mobile)(?: please| now)?$'
  cancel:
    - (?:cancel|revoke|delete|disable|remove|invalidate|kill|deactivate|scrap) (?:my|the|that) (?:recovery|backup|link|linking) (?:codes?|key)
    - my (?:recovery |backup |link )?code (?:was|has been|is|got|has) (?:stolen|leaked|compromised|seen)
  list:
    - where (?:else )?(?:am i|im|i am) (?:signed|logged) ?(?:in|on)
    - (?:show|list) (?:me )?my (?:sessions|devices)|who (?:else )?(?:can|has) (?:get into|access|access to) my (?:account|profile)
    - (?:which|what) (?:accounts|devices|apps|browsers|channels) (?:are|have i|do i have) (?:linked|connected|signed in)
    - (?:do i have|have i got) a recovery code
  unlink:
    - (?:unlink|delink|disconnect|unpair) (?:from )?(?:my |the |this |all )?(?:old |other )?(?:telegram|slack|matrix|element|web|browsers?|accounts?|devices?)
    - '^(?:please )?(?:unlink|(?:sign|log) ?(?:me )?(?:out|off))(?: please)?$'
    - (?:sign|log) ?(?:me )?out (?:of |on |from )?(?:everywhere|all (?:my |the )?(?:other )?(?:devices|browsers|sessions))
  enter:
    - (?:^i have|ive got|i got|heres|here is|enter|use) (?:a|my) (?:recovery|link|linking|backup) code
    - ^(?:help )?(?:i |ive |i have )?(?:just )?(?:lost|broke|broken) my (?:i?phone|mobile|laptop|tablet|ipad|computer)(?!.*\b(?:sign|log|unlink|disconnect))
    - ^(?:help )?my (?:i?phone|mobile|laptop|tablet|ipad|computer) (?:was|got|is|has been) (?:stolen|lost|broken)(?!.*\b(?:sign|log|unlink|disconnect))
  recovery:
    - (?<!saw my )(?<!seen my )(?<!has my )(?:recovery|backup) (?:code|key)$
    - (?:if|when) i (?:clear|delete|wipe) (?:my |the |all my )?(?:browser )?(?:cookies|cache)
    - back up my (?:account|profile)
    - (?:about|of|want to|might|could|will i|if i) los(?:e|ing) my (?:account|profile)
    - ^what if i lose (?:this|it all|everything)$
  link:
    - (?<!my )(?<!a )(?<!the )(?:link|connect) (?:up |to |with )?(?:my |another |a new )?(?:telegram|slack|matrix|element|accounts|devices?|app or device|(?:phone|laptop|tablet|computer)$)
    - ^link(?:ing)? code$
    - (?:merge|combine|join) (?:my|the|these|both) (?:two )?(?:profiles|accounts)
    - (?:move|switch) (?:over |this )?to (?:telegram|slack|matrix)
    - same (?:ac+ount|profile|preferences|settings) (?:\w+ ){0,4}(?:apps?|devices?|browsers?|i?phone|laptop|computer|tablet|ipad|telegram|slack|matrix)
    - (?:carry on|continue|pick (?:this |it )?up) (?:\w+ ){0,4}(?:on|from|in) (?:\w+ ){0,2}(?:i?phone|laptop|computer|pc|tablet|ipad|browser|telegram|slack|matrix)
    - (?:know|recogni[sz]e|remember) (?:its |it is )?me (?:on|in) (?:there|my|the|another)
    - (?:have|got|use|talk to|added) you (?:on|in) (?:telegram|slack|matrix|element|whatsapp|discord)
  group:
    - '^(?:start|create|make|set up|new) (?:a )?(?:new )?group(?: chat)?$'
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
