# Talk of the diary and of advice from it. Model-written. The notation is that of acts.yml.
# The examples in nlu/ count as "other" too. Plain wordings are told by phrasing/, which needs no training.
slots:
  some: [two eggs, a banana, an apple, some toast, a bowl of porridge, a tuna sandwich, 200g of chicken, a slice of cake, a latte, a bag of crisps,
         3 biscuits, a glass of milk, half a pizza, a yoghurt, a handful of almonds, two beers, a cup of rice, a burger and fries, a chicken salad,
         cereal with milk, a cheese omelette, a can of coke, a protein bar, leftover curry, a bagel with cream cheese, a large coffee]
  food: [pizza, pasta, eggs, toast, soup, curry, chocolate, salad, porridge, chicken, fish and chips, cheese, beer, rice, sushi, pancakes]
  meal: [breakfast, lunch, dinner, supper, a snack, tea, brunch, dessert]
  main: [breakfast, lunch, dinner]
  past: [this morning, last night, yesterday, earlier, at noon, this afternoon, today, at work, on the way home, before bed, after the gym, at the pub]
  sport: [yoga, swimming, cycling, running, weights, tennis, pilates, football, rowing, gardening, spinning, climbing]
  span: [30 minutes, an hour, 45 min, 20 mins, half an hour, two hours]
  far: [5 km, 3 miles, 10k, 2 miles, 8 km]
  what: [calories, protein, carbs, fat, salt, sugar, fibre, sodium, kcal]
  day: [today, yesterday, on monday, this week, last week, on friday, so far, so far today]
  helping: [a handful of nuts, 2 slices of toast, a can of lemonade, a pint of cider, 3 glasses of wine, a scoop of ice cream, big bowl of cereal,
            slice of pizza, 2x sausage rolls, crumpets x2, a couple of biscuits, few chips, half a bar of chocolate, cup of tea, 4 dumplings,
            small fries, packet of peanuts, bit of cheese, a spoon of peanut butter, 1 large mocha, two rotis, a plate of noodles, bottle of beer]
  stock: [500g mince, 2 onions, a tin of tomatoes, 4 chicken thighs, half a cabbage, 6 eggs, a bag of spinach, 1 kg potatoes, 3 peppers, some rice,
          a pack of tofu, 2 courgettes, a can of chickpeas, 300 g salmon, 3 ripe bananas]
  spot: [the canteen, a cafe, burger king, the bakery, my parents, the airport, a wedding, starbucks, the chippy, a friend's, the food court, the office]
  excuse: [busy day, oops, ugh, so tired, feeling guilty, bad day, not proud of this, was starving, no time to cook, lazy morning, cheat day, lol, don't judge,
           got home late, stressful meeting, couldn't sleep, woke up early, catching up, sorry forgot]
  kg: [5 kg, 10 pounds, a stone, 3 kilos, 20 lbs]

acts:
  ate: |
    i had {some} | had {some} for {meal} | {some} and {some} for {meal} | just ate {some} | {main} was {some} | {main}: {some}, {some} | log {some}
    {some} {past} | i ate {some} {past} | for {meal} i had {some} and {some} | grabbed {some} {past} | polished off {some} | i demolished {some}
    snacked on {some} | i've just finished {some} | wolfed down {some} {past} | treated myself to {some} | add {some} to my diary | track {some}
    i scoffed {some} | ended up having {some} | nibbled {some} {past} | i drank {some} | downed {some} | my son ate {some} | mum had {food} for {main}
    i caved and got {some} | we went out and i ordered {some} | started the day with {some} | i made myself {some} for {main} | picked at {some} {past}
    i'm eating {some} | having {some} right now | so far today {some} and {some} | put down {some} for {main} | today's {main} consisted of {some}
    went through {some} {past} | i inhaled {some} | couldn't resist {some} | shared {some} with a friend {past} | munched {some} | got through {some}
    {main} today was {some} with {some} | i fixed {some} for {main} {past} | sipped {some} {past} | tucked into {some} | gave in and had {some}
    {some} for {main}, {some} for {meal} | also {some} {past} | i enjoyed {some} with my {main} | washed it down with {some} | smashed {some} {past}
    i cooked {some} and ate it {past} | my {main} included {some} | knocked back {some} | stopped for {some} {past} | managed {some} at {main}
    {excuse}, {helping} | {excuse}. {helping} and {helping} | {helping} and {some} {past} {excuse} | {excuse} so {some} {past} | {helping}, {excuse}
    {excuse} had {food} | {excuse}, {main} was just {food} | {excuse}, ended up with {some} | {excuse} i got {some} and {some} | {food} {past}, {excuse}
    {helping} {past} | {helping} and {helping} | {helping}, {helping}, {some} | {helping} with {food} {past} | just {helping} | only {some} {past}
    {food} {past} with {food} | {food} and {food} {past} | {food} {past}, no {food} | {food} {past} but without the {food} | {past}: {food}, {food}
    {past} {some} then {some} | up to now {some} and {food} | so far {food} and {some} | so far just {some} | nothing but {some} all day | all i ate was {some}
    today: {food}, {food} and {helping} | today only {some} | yesterday {food} and {helping} | first thing {some} | mid morning {helping} | late snack {helping}
    before the gym {some} | pre run {helping} + {food} | post gym {helping} with {food} | after training {food} and {helping} | pre workout {food} and {food}
    post workout: {helping} | on my break {some} | {helping} at my desk | {helping} in the car | {helping} in front of the telly | {helping} watching a film
    {helping} after {main} | {food} for afters | {food} and {food} for pudding | {helping} with my coffee | {helping} on the train home | {helping} at the party
    {main} at {spot}, {food} and {some} | {spot} for {main}, {food} and {food} | went to {spot}, {some} and {food} | at {spot} i got {some} and {some}
    stopped at {spot} and got {some} | we went to {spot}, i went for the {food} | ate out, i picked the {food} with {food} | {food} at {spot}, {food}, {helping}
    they served {food} at {spot} | got taken out for {main}, i chose the {food} | takeaway {past}, {food} and {food} | ordered in {past}, {food} and {helping}
    {main} turned out to be {food} | {main} ended up as {food} and {food} | tea was {food} {food} and {food} | {main} done, {food} and {some}
    finished {main}. {food} with {food} | just had {main}, {food} and {some} | had {main} already. it was {food} | forgot to put in {main}, it was {food} and {food}
    forgot about the {food} i had {past} | i missed out the {food} i ate {past} | didn't log the {food} from {past} | there was also {some} {past}
    breakfast {food} lunch {food} dinner {food} | breakfast {some}, lunch {food} and {food}, snack {helping} | morning {food} afternoon {some} night {food}
    note {helping} | please enter {some} | put me down for {some} | count {helping} | chalk up {helping} | stick {some} in | can you add {helping} for {past}
    i eat {some} {past} | today i eat {food} and {food} | i am eat {some} | i have eat {some} {past} | i was eat {food} {past} | i drink {helping} now
    i take {some} {past} | in the morning i take {some} and {food} | i just eat {some} | i also drink {helping} | i already eat {some} | i did eat {helping}
    now i finish {some} | i eated {some} | me ate {food} {past} | for {main} today i take {food} with {food} | i drinked {helping} | i haved {some}
    couldn't stop myself, {helping} | gave in, {helping} | slipped up with {helping} | went overboard, {helping} and {helping} | confession: {helping}
    movie night, {helping} and {helping} | big night out, {helping} and {some} | birthday at work so {helping} | snuck in {helping} | cheeky {food} {past}
    post workout shake, {helping} w/ {food} | protein shake after the gym, {helping} | {helping} watching the football | pizza night, {helping} and {helping}
    not much today, just {some} and {food} | wasn't hungry, only {some} | no proper {main}, just {helping} | light day, {some} and {helping} | stuffed after {helping}
  exercised: |
    i do {span} of {sport} today | today i make {span} {sport} | i go {sport} {span} {past} | i run {far} {past} | {sport} {past}, {span} or so | {sport} done, {span}
    {excuse}, {span} of {sport} | {far} run {past}, felt great | my watch says i burned 300 calories {sport} | {sport} monday and thursday, {span} each
    got in {span} of {sport} | squeezed in a {far} walk | {sport} with a friend, about {span} | did a bit of {sport} for {span} | 3 sets of squats | 50 push ups {past}
    walked {far} to work and back | {span} each way on the bike | morning {sport} {span} | race {past}, {far} in 52:10 | {sport} class {past}, {span}
    ran {far} | i walked for {span} | did {span} of {sport} | {sport} for {span} {past} | went for a {far} run | {span} {sport} | 10,000 steps
    cycled {far} in {span} | swam 40 lengths | played tennis for {span} | i hit the gym for {span} | log {span} of {sport} | took the dog out for {span}
    just got back from a {far} walk | {span} on the treadmill | went {sport} {past} | did 8000 steps today | {far} jog {past} | worked out for {span}
    spent {span} {sport} | finished a {span} {sport} class | i lifted weights {past} | managed {far} on the bike | hiked for {span} {past}
  show_diary: |
    how am i doing today | what did i eat {day} | how many {what} have i got left | show my week | show my diary | my food log | what have i had {day}
    how much {what} have i had {day} | what's my total {day} | am i over my {what} | how many {what} so far | where am i at today | today's totals
    what's left for today | {what} remaining | did i hit my {what} {day} | what have i logged | summary of my day | how was my eating {day}
    what did i have for {main} {day} | open my diary | how much more can i eat today | am i within my {what} today | recap {day} | daily summary
    how much exercise did i do {day} | how many {what} did i eat {day} | list what i've eaten | how's my day looking | have i eaten enough {day}
    how did i do {day} | what's my {what} intake {day} | do i have any {what} to spare | show yesterday's food | how is my intake | my {what} count
    what did my son eat {day} | how many calories did i burn {day} | what's in my diary | running total | how close am i to my {what} target today
    weekly totals | average {what} this week | did i log {main} | remind me what i ate {day} | add up my day | have i gone over today
    what's mum had {day} | what has he eaten {day} | how did the weekend go | was last week any good | have i drunk enough water {day}
    how many {what} am i on | what am i at for {what} | total so far | what's the damage | how bad was {day} | was {day} ok | what's my average this week
    which day was my highest | what day did i eat the least | how was my weekend | {what} so far | {what} today | tally for today | what does today come to
    how much {what} i eat today | how many {what} is that in total | how much room have i got left | where does that leave me | read back my day
  set_goal: |
    keep my weight and cut fat by 10% | my goal is to lose {kg} | i want to get down to 75 kg | set a goal | my target weight is 70 kg | what is my goal
    i'd like to eat 20% less {what} | my goal is more {what} | i want to exercise more and keep my weight | change my goal | remove my goal
    aim for a waist of 85 cm | i want to maintain my weight but raise my {what} | goal: less {what}, more exercise | i'm aiming to drop {kg} by summer
    help me cut my {what} by a quarter | i want to gain {kg} | new goal, 150 minutes of exercise a week | show my goals | i want to shrink my waist
  ask_advice: |
    why have i stopped losing weight | why am i gaining weight | what was i doing differently when i was losing | i've hit a plateau | any advice from my diary
    what should i change | what worked for me before | the scale won't move | why isn't my weight going down | look at my log and tell me what's wrong
    what has changed in my eating | analyse my diary | how can i get back on track | what am i doing wrong | my weight is creeping up, why
    review my habits | where are my extra {what} coming from | what did i eat when it was going well | i'm stuck at the same weight | give me advice
    compare now with when i was losing weight | do you see any patterns in my log | why has my progress stalled | how do i reach my goal | tips from my history
    is the advice working | how am i doing on my goal | am i making progress | why did i put the weight back on | which habits are holding me back
  set_check_in: |
    check in with me every week | weekly check-in please | turn on the weekly review | stop the check-ins | send me a summary every sunday
    no more weekly messages | remind me each monday how i'm doing | can you check on me once a week | cancel my check-in | move my check-in to friday
    don't message me weekly | i'd like a weekly progress report | when is my check-in | pause the weekly updates | keep me accountable every week
  other.near: |
    i might have {food} later | i usually have {food} for {main} | i didn't have {main} | i have {some} | i'm going to have {some} | should i have {some}
    i want {food} for {main} | {food} for {main} please | {food} for {main}? | how many {what} in {some} | what if i had {some} | i bought {some}
    i had a reaction to {food} | i'd love {some} | i'm thinking of {food} for {main} | i never eat {food} | i eat {food} every day | can i have {some}
    i've got {some} in the fridge | we ran out of {food} | i had {food} once and hated it | i used to eat {food} | {food} tonight | i fancy {some}
    i'll go for a run later | i run three times a week | i should do more {sport} | something to eat after a {far} run | i ran out of time | i have {span} to cook
    how many {what} should i eat a day | what are my daily targets | show my plan for the week | what's for {main} today | what should i eat today
    plan my week | a {main} with {food} | i picked up {some} at the shop | i need {some} for the recipe | add {some} to the shopping list | i dropped {some}
    how are you doing today | how is the weather {day} | how did the stock market do {day} | how much data have i got left | how many holidays do i have left
    show my calendar for the week | what did i spend {day} | the train ran {span} late | i drove {far} | who won the {sport} {past} | how do i start {sport}
    my goal is to learn spanish | why has my phone stopped charging | check in for my flight | remind me every week to take the bins out | give me advice on my cv
    how many {what} does it have | i weigh 80 kg | {main} under 500 calories | i need to use up {some} | {some} is all i have | i threw away {some}
    {stock}, {stock} and {stock} | {stock} and {stock} | {stock}, {stock} | got {stock} and {stock} | i've got {stock} | there's {stock} left | only {stock} in the house
    {stock} going off | {stock} to use | just bought {stock} and {stock} | picked up {stock} {past} | we got {stock} in the veg box | my neighbour gave me {stock}
    used {stock} | i used up {stock} {past} | defrosted {stock} {past} | the shop had no {food} | the recipe had {stock} in it | they were out of {food} at {spot}
    {excuse}, something with {food} | {excuse}, {food} would be nice | {excuse}, need {food} | {excuse}, {food} tonight i think | {excuse}, what about {food}
    {excuse}, {food} for {main} | {excuse}, just want {some} | {food} and {food} | {food} with {food} | {food}, no {food} | {food} but without the {food}
    a nice {food} | a big bowl of {food} sounds good | {some} would hit the spot | could murder {some} | dying for {helping} | craving {some} | {food} for 4
    {food} night | {food} for two tonight | {food} this evening | {food} on friday | {food} later | {helping} later maybe | {food} for tomorrow's {main}
    {food} like they do at {spot} | something like the {food} from {spot} | recreate the {food} i had at {spot} | {spot} does great {food} | the {food} at {spot} is the best
    a pre workout snack | post workout meal with {food} | {food} for after the gym | {main} to take to {spot} | {food} for a party | having 6 people round for {main}
    {food} for breakfast and {food} for lunch this week | breakfast lunch and dinner for 3 days | 3 dinners with {food} | 2 {food} recipes | one pot {food}
    i eat a lot of {food} | i eat {food} and {food} | i drink {helping} a day | i take {helping} with my tablets | i only eat {food} | i am eat no {food}
    i like eat {food} | i want eat {some} | today i want {food} | i will eat {some} | i can eat {food} | we eat {food} on fridays | i have {food} and {food} at home
    {helping} gives me a headache | {helping} and i come out in a rash | {food} made me ill {past} | felt sick after {helping} | {food} {past} didn't agree with me
    {what} in {helping} | {helping} in grams | is {helping} too much | {helping} is how many {what} | {helping} instead of {helping} | swap in {helping}
    my sugar was 58 {past} | {what} 140 {past} | the {food} {past} was lovely | loved the {food} {past} | the {food} was too salty | burnt the {food} {past}
    should have had {some} | nearly bought {some} | said no to {helping} {past} | resisted {helping} {past} | gave the dog {helping} | spilt {helping} {past}
    baked {helping} for {spot} | packed {some} for tomorrow | left {some} at {spot} | sold {helping} | paid 5 pounds for {some} | saw {some} on tv {past}
    now a {food} | now a {food} {meal}, no {food} | next a {food} | and a {food} for after | how about a {food} | a {food} then | just a {food} recipe | a light {food}
    i dreamt i ate {some} {past} | he said i ate {some} | if i'd had {some} | imagine {helping} | ok {food} and {food} instead | same again with {food}
    why did you suggest that | i'm cooking {food} for {main} | quick {food} for {main} | what goes with {food} | i had a long day | i had a look at the recipe
