# What is said of a diary that was sent as a file. Each entry is a list of regular expressions over whole
# words in lower case without apostrophes or punctuation.

# The answer to a question that is open, by what it settles.
answers:
  weight: {kg: ['kgs?|kilos?|kilogramm?e?s?|metric'], lb: ['lbs?|pounds?'], stone: ['stones?|st']}
  waist: {cm: ['cms?|centimet(?:re|er)s?|metric'], in: ['inch(?:es)?|^in$']}
  dates:
    dmy: ['day(?: comes| is| goes)? first|day (?:then |before )?(?:the )?month|dd? ?mm?(?: ?y+)?|uk|british|european|^(?:the )?day$']
    mdy: ['month(?: comes| is| goes)? first|(?<!year )month (?:then |before )?(?:the )?day|(?<!y )mm? ?dd?(?: ?y+)?|us|usa|american|^(?:the )?month$']
    ymd: ['year(?: comes| is| goes)? first|year month day|y+ ?mm? ?dd?|^(?:the )?year$']
places:
  1: ['1|(?:the )?(?:first|former)(?: one)?']
  2: ['2|(?:the )?second(?: one)?']
  3: ['3|(?:the )?third(?: one)?']
  4: ['4']
leaving_out: ['(?:leave|skip|drop|ignore|discard|cancel|forget)(?: (?:them|it|those|these|that|the (?:weights|waists|rows|import)))?(?: out)?(?: please| then)?$']
denied: ['(?:not|arent|isnt|rather than|instead of)(?: in)? \w+(?: first)?']
# Only these go with an answer that is the whole message.
filler: ['they|theyre|it|its|those|these|all|the|my|are|is|were|was|in|weights?|waists?|dates?|format|style|order|units?|i|use|used|weigh|measure|mean|meant|yes|no|oh|sorry|please|thanks|of course|think|\d+|rd|th|st|nd|of']
# In a longer message, an answer is taken only from these words.
stating: ['(?:they|weights?|waists?|dates?|its|theyre|everything)(?: are| is| were)?(?: all)?(?: in)? (?!\d)\w+(?: first| mm| dd)?|in (?:kg|kilos|kilograms|lbs?|pounds|stones?|cm|inches)|(?:day|month|year)(?: comes)? first']
finishing: ['(?:finish|continue|complete|resume|carry on with)(?: the| my| that)?(?: diary)? (?:import|importing|upload)']
