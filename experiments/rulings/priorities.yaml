# How a card's flowchart words a tree. What is in the chart, and in what order, comes from the tree alone.

# A branch's question, and a summary if it does more than its first leaf says. Any other is asked as its own reason.
branches:
  attack order: ["Was it told to attack?", keeps at its foe]
  attacks: ["Is it engaged?"]
  boldness: ["Has a foe come close, while it has no order?", goes for it]
  braces: ["Is any foe about?"]
  clinging: ["Is it without an order?", keeps to its handler's side]
  defend trick: ["Is its handler at hand?", "stands by them, and goes for whatever attacks them"]
  fear: ["Is it afraid?", "runs, and fights only if cornered"]
  feed: ["Has it made a kill?"]
  fights back: ["Has it been attacked?"]
  fights on: ["Is it still in a fight?"]
  flies at a foe: ["Can it get into range?"]
  flight from the table: ["Is it beaten, or its Handler Stunned or out?"]
  frenzy: ["Is its willpower 0?", "attacks whoever is near, friend or foe"]
  fright: &fright ["Is it frightened?", "runs, or keeps out of harm's way"]
  gives up and goes home: ["Has it failed to find where it was sent?", goes home]
  goes for a foe: ["Can it reach a foe inside its tether?", charges]
  goes for the kill: ["Is a foe at its mercy?"]
  greed: ["Has it made a kill?"]
  growls and hangs back: ["Is the foe one that it shuns?"]
  habit: ["Is it unsure what to do?", falls back on its habit]
  hangs back: ["Is the foe one that it shuns?"]
  hides: ["Is there terrain to hide by?"]
  holds: ["Does it have a hold?", "keeps it, unless afraid or called off"]
  hold its ground: ["Is a threat upon it?", "warns it off, and may strike"]
  hunt: ["Is there easy prey about?", stalks it]
  give way: ["Is a threat near?", moves off]
  hurt: ["Has it just been hurt?", runs until it is given an order]
  immediate danger: ["Is it in danger?", "fights back, or seeks safety if timid or outmatched"]
  its handler is down: ["Is its handler down?"]
  its owner is down: ["Is its owner down?", "goes as near as it dares, if it is fond of them"]
  its task: &task ["Does it have a task?", gets on with it]
  joins the fight: ["Are its own people fighting?"]
  keeping clear: *fright
  keeps watch: ["Can only it see a foe for its Handler to shoot?"]
  looks for its handler: ["Has it lost sight of its handler?"]
  looks for its owner: ["Has it lost sight of its owner?"]
  makes for an object: ["Is an object inside its tether?", goes to it]
  keep an eye out: ["Is a threat in sight?", watches it]
  second nature: ["Is a threat or easy prey close?", "warns it off, keeps clear or gives chase"]
  misgivings: ["Is the foe one that it shuns?"]
  new order: ["Has it just taken an order?", obeys]
  orders: *task
  out of harm's way: ["Is a foe too close?", "gets clear, and fights only if cornered"]
  outside its tether: ["Is it outside its tether?", "cannot act, unless its Handler is Downed"]
  passes up the hunt: ["Is it hungry, with no prey worth a try?", looks on]
  paws at an object: ["Is an object within an inch?"]
  pining: ["Has its task taken it far from its handler?"]
  prowls after its prey: ["Has it had a sign of prey?"]
  rage: ["Is it in a rage?"]
  raises the alarm: ["Has it sensed a foe that its handler has not?"]
  runs down its prey: ["Is there prey?"]
  rush: ["Is its Handler Downed?"]
  scouts ahead: ["Is no foe in sight?"]
  scurries for cover: ["Does a foe have a bow?"]
  self-defence: ["Has it been attacked?"]
  starvation: ["Is there any prey?", attacks it]
  madness: ["Is any stranger about?", attacks them]
  mind its stake: ["Has it strayed from what it guards?", goes back]
  keep to its parent: ["Is a parent near?", keeps to it]
  senseless rider: ["Is its rider senseless?"]
  shies from the fight: ["Is there a fight close by?"]
  stalks its prey: ["Is there prey that is not watching?"]
  stand by its handler: ["Is its handler being attacked?"]
  standing order: *task
  stays by its fallen controller: ["Is its controller down?"]
  stoops on a foe: ["Is a foe in range?"]
  under a rider: ["Does its rider have it in hand?", goes where it is steered]
  untrained: ["Is it in danger?"]
  waits: ["Is it safe, with its handler at hand?"]
  watches from a distance: ["Is it Hostile?"]
  where it was sent: ["Was it sent somewhere?", stays there]
  wild fear: *fright

# A summary for a branch that has none of its own, and opens with one of these groups.
openings:
  under attack: fights back, or runs

# Groups whose branches are each worth a step.
opened: [nature]
# Groups that are one step, though nothing guards them.
closed: [second nature, hunt, starvation, madness, holds]

# Branches that are only ways of having nothing to do. The first of them ends the chart.
idle: [backs off, follows its controller, keeps by its handler, keeps close to its handler,
       keeps near its owner, lags behind its handler, returns to its handler, stays near its owner,
       trails after its handler, waits for an order, waits near its handler]

# Conditions and targets that can come to nothing for some animals.
left out: [approachable]
need a handler: [newly ordered, task is attack, under orders, with its handler, prompted, foe unknown to its handler]
need a foe that it shuns: [unnatural foe, not has fair game]
