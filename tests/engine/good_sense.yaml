# Scenes in which a careless creature would look silly, each taken from a generated one that showed it.

a mount that has stepped out of a fire does not then go the way that it was steered:
  rules: beastcraft
  rounds: 1
  map: {size: [14, 14], areas: [{terrain: fire, from: [3, 13], to: [5, 13]}]}
  creatures:
    - {name: Bay, kind: mule, at: [5, 13], handler: Odo, stats: {traits: [carries a rider]}}
    - {name: Odo, kind: person, side: party, rides: Bay}

a fugitive among many foes does not run into the last of them:
  rules: dnd5e
  rounds: 2
  map: {size: [14, 14], areas: [{from: [5, 4], to: [6, 4], terrain: fire}], wind: west, exits: [], fire_spreads: true}
  creatures:
    - {name: Mara, kind: person, side: party, at: [9, 10]}
    - {name: Ash, kind: dog, handler: Mara, at: [11, 0]}
    - {name: Foe0, kind: gnoll, side: foes, at: [9, 9], tactic: sneak, wants: {steal: pack}}
    - {name: Foe1, kind: swarm of insects, side: wild, at: [9, 0]}
    - {name: Foe2, kind: goblin, side: foes, at: [8, 6], tactic: sneak}
    - {name: Tam, kind: person, at: [3, 12], side: party}
    - {name: Carter, kind: person, side: party, rides: cart, wants: {reach: [9, 13]}}
    - {name: Team, kind: mule, handler: Carter, count: 2}
    - {name: Fare, kind: person, side: party, rides: cart}
    - {name: Jaws, kind: giant toad, at: [5, 0], side: wild, motive: rabid}
  things:
    - {name: pack, at: [3, 3]}
    - {name: cart, at: [1, 1], hitched: [Team], carries: [barrel]}

a neutral animal does not run from one stranger to another:
  rules: beastcraft
  rounds: 1
  map: {size: [14, 14], exits: []}
  creatures:
    - {name: Mara, kind: person, side: party, at: [6, 13], tactic: idle}
    - {name: Ash, kind: cougar, handler: Mara, at: [0, 3]}
    - {name: Beast, kind: mammoth, at: [5, 11], side: neutral}

a neutral animal does not try to run through a stranger:
  rules: d20
  rounds: 5
  map: {size: [14, 14], walls: [[[5, 0], [10, 8]], [[8, 12], [12, 1]], [[1, 2], [10, 3]]], areas: [{terrain: wall, from:
        [5, 12], to: [7, 13]}]}
  creatures:
    - {name: Mara, kind: person, side: party, at: [4, 13], tactic: flee}
    - {name: Ash, kind: ox, handler: Mara, at: [2, 10]}
    - {name: Foe0, kind: monk, side: foes, at: [4, 0]}
    - {name: Foe1, kind: child, side: foes, at: [1, 4], tactic: idle}
    - {name: Beast, kind: rat, at: [2, 5], side: neutral}

a fugitive who is boxed in by bystanders is cornered:
  rules: willpower
  rounds: 6
  map: {size: [14, 14], light: dark, exits: []}
  creatures:
    - {name: Mara, kind: person, side: party, at: [13, 13], tactic: idle}
    - {name: Ash, kind: dog, handler: Mara, at: [11, 2], task: {attack: Foe0}}
    - {name: Foe0, kind: wolf, side: wild, at: [13, 2]}
    - {name: Hag, kind: person, at: [4, 12], side: foes}
  script:
    - {round: 3, who: Foe0, joins: neutral}

a walker does not press on into a crush:
  rules: beastcraft
  rounds: 8
  map: {size: [14, 14], areas: [{from: [9, 0], to: [10, 13], terrain: smoke}], light: dim}
  creatures:
    - {name: Mara, kind: person, side: party, at: [6, 13]}
    - {name: Ash, kind: mule, handler: Mara, at: [9, 3]}
    - {name: Foe1, kind: lynx, side: wild, at: [6, 10]}
    - {name: Drover, kind: person, at: [3, 12], side: party, wants: {reach: [13, 2]}, tactic: walk}
    - {name: Tam, kind: person, at: [4, 3], side: party}
    - {name: Bay, kind: horse, at: [12, 4], handler: Odo}
    - {name: Odo, kind: person, side: party, rides: Bay}
  script:
    - {who: Mara, tells: Ash, to: {stay: null}, round: 4}
    - {round: 2, who: Mara, joins: foes}
    - {round: 1, who: Tam, attacks: Ash}

a flier does not take its own height for the threat giving way:
  rules: d20
  rounds: 8
  map: {size: [14, 14]}
  creatures:
    - {name: Mara, kind: person, side: party, at: [11, 12]}
    - {name: Jaws, kind: dire lion, at: [7, 12], side: wild, motive: starving}
    - {name: Stray, kind: young dragon, at: [8, 6], side: neutral}

a flier does not land beside what it has just flown up from:
  rules: willpower
  rounds: 6
  map: {size: [14, 14], walls: [[[11, 2], [3, 13]]]}
  creatures:
    - {name: Mara, kind: person, side: party, at: [7, 3], tactic: idle}
    - {name: Ash, kind: dog, handler: Mara, at: [10, 12], tied: [10, 12]}
    - {name: Birch, kind: walrus, handler: Mara, at: [0, 7]}
    - {name: Foe0, kind: gnoll, side: foes, at: [4, 7]}
    - {name: Beast, kind: wyvern, at: [3, 3], side: neutral, motive: {food: kill}, count: 2, stats: {tameness: tame}}
  things:
    - {name: meat, at: [12, 8], food: meat}
    - {name: kill, at: [8, 10], food: anything}
  script:
    - {who: Mara, tells: Ash, to: {follow: null}, round: 3}
    - {who: Foe0, heals: 2d4, round: 2}

one who is hemmed in a fire fights its way out:
  rules: d20
  rounds: 2
  map: {size: [14, 14], walls: [[[12, 11], [3, 0]]], areas: [{terrain: fire, from: [12, 11], to: [13, 12]}, {terrain:
        fire, from: [11, 8], to: [13, 9]}, {terrain: steep, from: [12, 6], to: [13, 7]}, {from: [5, 2], to: [7, 5],
        terrain: water}]}
  creatures:
    - {name: Foe0, kind: small monstrous spider, side: foes, at: [5, 1]}
    - {name: Foe1, kind: vampire, side: foes, at: [4, 9]}
    - {name: Beast, kind: hippopotamus, at: [11, 8], side: wild}
  things:
    - {name: kill, at: [8, 1], food: anything}

one who is trapped in a fire strains at the trap:
  rules: dnd5e
  rounds: 2
  map: {size: [14, 14], areas: [{from: [12, 0], to: [12, 0], terrain: fire}]}
  creatures:
    - {name: Stray, kind: worg, at: [12, 0], side: wild, now: {conditions: [trapped]}}
  things:
    - {name: pack, at: [1, 11]}

a cat that has been scared toward a tree does not prowl back:
  rules: d20
  rounds: 5
  map: {size: [14, 14], areas: [{from: [1, 8], to: [1, 8], terrain: tree}], light: dark, wind: west}
  creatures:
    - {name: Mara, kind: person, side: party, at: [8, 8]}
    - {name: Foe0, kind: cougar, side: wild, at: [7, 6]}

an eagle that has crept up on no prey stays on its perch:
  rules: willpower
  rounds: 8
  map: {size: [14, 14], areas: [{from: [3, 3], to: [3, 3], terrain: tree}], light: dark}
  creatures:
    - {name: Mara, kind: person, side: party, at: [1, 7]}
    - {name: Ash, kind: dog, handler: Mara, at: [5, 12]}
    - {name: Wing, kind: giant eagle, at: [3, 4], side: wild}
  script:
    - {round: 2, who: Mara, frees: Wing}

a flier that cannot land over a drop does not land on somebody:
  rules: d20
  rounds: 8
  map: {size: [14, 14], walls: [[[8, 5], [9, 12]]], areas: [{terrain: drop, from: [6, 0], to: [8, 1]}, {from: [8, 0],
        to: [9, 13], terrain: ford}]}
  creatures:
    - {name: Mara, kind: person, side: party, at: [11, 11], tactic: walk, wants: {reach: [7, 6]}}
    - {name: Foe0, kind: trained wyvern, side: wild, at: [6, 6]}
    - {name: Beast, kind: ostrich, at: [5, 0], side: neutral}
    - {name: Tam, kind: person, at: [7, 2], side: party}
  things:
    - {name: kill, at: [7, 4], food: anything}
  script:
    - {round: 1, who: Mara, heals: 2d4, by: Tam}

nobody goes back into the smoke that they have just left:
  rules: d20
  rounds: 4
  map: {size: [14, 14], areas: [{from: [12, 2], to: [13, 3], terrain: fire}], wind: west, fire_spreads: true}
  creatures:
    - {name: Odo, kind: person, side: party, wants: {reach: [12, 4]}, at: [13, 3]}

nobody walks up to where the fire is about to be:
  rules: pf2
  rounds: 8
  map: {size: [14, 14], walls: [[[4, 8], [8, 11]], [[10, 2], [10, 1]], [[7, 10], [11, 4]]], doors: [{from: [12, 6], to:
        [13, 6]}], areas: [{terrain: water, from: [0, 7], to: [2, 8]}, {terrain: fire, from: [9, 10], to: [11, 11]},
        {terrain: fire, from: [3, 10], to: [5, 11]}, {from: [12, 5], to: [13, 6], terrain: fire}], fire_spreads: true}
  creatures:
    - {name: Mara, kind: person, side: party, at: [3, 8]}
    - {name: Ash, kind: dog, handler: Mara, at: [13, 0]}
    - {name: Birch, kind: dog, handler: Mara, at: [11, 12]}
    - {name: Foe1, kind: wizard, side: foes, at: [6, 13]}
    - {name: Foe2, kind: minotaur, side: foes, at: [4, 2], wants: {reach: [11, 2]}}
    - {name: Tam, kind: person, at: [1, 0], side: party, tactic: idle}
  script:
    - {round: 1, who: Mara, becomes: unconscious}

an animal does not heel into smoke:
  rules: willpower
  rounds: 7
  map: {size: [14, 14], walls: [[[12, 8], [1, 5]], [[1, 12], [4, 1]]], areas: [{terrain: fire, from: [7, 6], to: [9,
        7]}, {from: [9, 0], to: [10, 13], terrain: smoke}], wind: west, fire_spreads: true}
  creatures:
    - {name: Mara, kind: person, side: party, at: [10, 11], tactic: idle}
    - {name: Birch, kind: giant boar, handler: Mara, at: [5, 7], task: {follow: null}}
    - {name: Carter, kind: person, side: party, rides: cart}
    - {name: Team, kind: mule, handler: Carter}
  things:
    - {name: cart, at: [8, 12], hitched: [Team]}

a frightened giant stops short in a narrow place:
  rules: dnd5e
  rounds: 8
  map: {size: [14, 14], walls: [[[6, 2], [11, 12]]], areas: [{from: [12, 9], to: [12, 9], terrain: tree}], exits: []}
  creatures:
    - {name: Mara, kind: person, side: party, at: [7, 11], tactic: idle}
    - {name: Ash, kind: giant ape, handler: Mara, at: [10, 7]}
    - {name: Foe0, kind: giant elk, side: wild, at: [10, 3]}
    - {name: Tam, kind: person, at: [1, 9], side: party}
    - {name: Hag, kind: person, at: [11, 13], side: foes}
    - {name: Wing, kind: bat, at: [2, 13], handler: Mara}
  script:
    - {who: Ash, goes: [8, 10], round: 4}
    - {round: 2, who: Mara, coaxes: Foe0}

one who is held does not try to run:
  rules: pets
  rounds: 8
  map: {size: [14, 14], exits: []}
  creatures:
    - {name: Mara, kind: person, side: party, at: [8, 13]}
    - {name: Ash, kind: dog, handler: Mara, at: [8, 12], knows: [push, sit, find]}
  script:
    - {who: Ash, becomes: grappled, round: 4}
    - {who: Ash, takes: 1d4, round: 4}

a fish on land does not set out:
  rules: tether
  rounds: 4
  map: {size: [14, 14]}
  creatures:
    - {name: Mara, kind: person, side: party, at: [12, 11]}
    - {name: Beast, kind: shark, at: [10, 12], side: neutral, count: 2}
    - {name: Cub, kind: shark, at: [11, 4], side: neutral, age: young}

a dog does not look for its handler by the beast that it has just left:
  rules: pf2
  rounds: 8
  map: {size: [14, 14], walls: [[[11, 7], [5, 10]]], areas: [{from: [10, 2], to: [12, 6], height: 10}], light: dark,
        exits: []}
  creatures:
    - {name: Mara, kind: person, side: party, at: [4, 2]}
    - {name: Birch, kind: dog, handler: Mara, at: [13, 2]}
    - {name: Beast, kind: hippopotamus, at: [7, 0], side: wild, motive: {food: kill}, count: 2}
  things:
    - {name: kill, at: [7, 10], food: anything}

one who can get no nearer to a goal waits there:
  rules: tether
  rounds: 5
  map: {size: [14, 14], areas: [{terrain: fire, from: [4, 0], to: [6, 1]}, {from: [7, 0], to: [8, 13], light: dark}]}
  creatures:
    - {name: Beast, kind: hell hound, at: [7, 10], side: wild, motive: {young: Cub}, count: 2}
    - {name: Cub, kind: hell hound, at: [13, 9], side: wild}
    - {name: Odo, kind: person, side: party, wants: {reach: [13, 8]}, at: [0, 12]}
    - {name: Carter, kind: person, side: party, rides: cart, wants: {reach: [4, 0]}}
    - {name: Team, kind: horse, handler: Carter}
    - {name: Fare, kind: person, side: party, rides: cart}
  things:
    - {name: cart, at: [6, 1], hitched: [Team]}

an animal does not make off to and fro:
  rules: tether
  rounds: 4
  map: {size: [14, 14], walls: [[[7, 3], [8, 5]]], light: dark, exits: []}
  creatures:
    - {name: Mara, kind: person, side: party, at: [12, 8]}
    - {name: Ash, kind: dog, handler: Mara, at: [3, 7]}
    - {name: Foe0, kind: stegosaurus, side: wild, at: [13, 9]}
    - {name: Foe1, kind: ogre, side: foes, at: [5, 12], tactic: idle}
    - {name: Foe2, kind: wyvern, side: wild, at: [7, 8]}
    - {name: Bay, kind: mule, handler: Odo}
    - {name: Odo, kind: person, side: party, wants: {reach: [1, 3]}, at: [3, 2]}

nor does one in a corner:
  rules: willpower
  rounds: 7
  map: {size: [14, 14], areas: [{from: [2, 10], to: [6, 10], height: 5}], exits: []}
  creatures:
    - {name: Odo, kind: person, side: party, at: [1, 11]}
    - {name: Claw, kind: monkey, at: [0, 7], side: neutral}

a walker crosses the smoke of a fire that does not spread:
  rules: pf2
  rounds: 7
  map: {size: [14, 14], walls: [[[8, 1], [12, 8]], [[4, 0], [3, 6]], [[2, 10], [10, 3]]], areas: [{terrain: wall, from:
        [3, 4], to: [5, 5]}, {terrain: fire, from: [8, 1], to: [10, 2]}, {from: [3, 0], to: [4, 13], terrain: smoke}]}
  creatures:
    - {name: Mara, kind: person, side: party, at: [13, 5], tactic: idle}
    - {name: Ash, kind: dog, handler: Mara, at: [7, 12]}
    - {name: Foe0, kind: swan, side: wild, at: [12, 6]}
    - {name: Drover, kind: person, at: [1, 2], side: party, wants: {reach: [13, 1]}, tactic: walk}
  things:
    - {name: pack, at: [1, 6]}
  script:
    - {who: Ash, goes: [4, 2], round: 2}

nobody in a crowd keeps setting out through a foe:
  rules: dnd5e
  rounds: 5
  map: {size: [30, 24], walls: [], doors: [], areas: [], light: bright, wind: none}
  creatures:
    - {name: Mara, kind: person, side: party, at: [13, 13], tactic: fight}
    - {name: Ash, kind: giant wasp, handler: Mara, at: [5, 4], task: {attack: Foe0}, knows: [come, bay, guard]}
    - {name: Foe0, kind: skeleton, side: foes, at: [2, 8], tactic: idle}
    - {name: Levy, kind: bandit, at: [6, 17], side: party, count: 36, targets: handler}
    - {name: Horde, kind: bandit, at: [21, 15], side: foes, count: 35, targets: nearest}
    - {name: Carter, kind: person, side: party, tactic: idle, rides: cart}
    - {name: Team, kind: ox, handler: Carter, count: 2}
    - {name: Tam, kind: person, at: [2, 23], side: party, tactic: idle}
  things:
    - {name: pack, at: [5, 8]}
    - {name: meat, at: [3, 8], food: meat}
    - {name: cart, at: [15, 0], hitched: [Team]}
  script:
    - {who: Foe0, attacks: Mara, when: {who: Ash, did: move}}
    - {round: 4, who: Tam, attacks: Ash}
    - {round: 1, who: Mara, becomes: unconscious}

a led dog balks where it stands, if others are at the brink:
  rules: d20
  rounds: 6
  map: {size: [14, 14], walls: [[[5, 11], [3, 11]], [[4, 4], [9, 12]]], areas: [{terrain: water, from: [1, 13], to: [3,
        13]}, {from: [8, 0], to: [9, 13], terrain: water}]}
  creatures:
    - {name: Mara, kind: person, side: party, at: [5, 12]}
    - {name: Ash, kind: dog, handler: Mara, at: [1, 7]}
    - {name: Birch, kind: dire wolf, handler: Mara, at: [1, 9]}
    - {name: Drover, kind: person, at: [7, 10], side: party, wants: {reach: [13, 8]}, tactic: walk}
    - {name: Mule, kind: dog, handler: Drover, led_by: Drover}

a walker in the dark remembers whom it has just come upon:
  rules: dnd5e
  rounds: 8
  map: {size: [14, 14], walls: [[[11, 7], [1, 4]], [[10, 10], [4, 1]]], areas: [{terrain: steep, from: [4, 13], to: [6,
        13]}], light: dark}
  creatures:
    - {name: Mara, kind: person, side: party, at: [5, 0], tactic: idle}
    - {name: Ash, kind: dog, handler: Mara, at: [4, 3], knows: [down, trip, stay]}
    - {name: Foe0, kind: person, side: foes, at: [13, 2], tactic: sneak}
    - {name: Foe1, kind: minotaur, side: foes, at: [12, 12], wants: {reach: [1, 13]}}
  script:
    - {who: Foe0, goes: [5, 3], round: 3}
    - {who: Foe0, attacks: Foe1, when: {who: Ash, did: move}}

a flier is not put up by something that is tied:
  rules: pets
  rounds: 8
  map: {size: [14, 14], walls: [[[11, 0], [6, 8]]]}
  creatures:
    - {name: Mara, kind: person, side: party, at: [7, 3]}
    - {name: Ash, kind: squirrel, handler: Mara, at: [4, 3], tied: [4, 3]}
    - {name: Foe0, kind: young dragon, side: wild, at: [11, 6]}
  script:
    - {who: Foe0, goes: [7, 4], round: 2}

one with business beyond standing smoke goes through it:
  rules: d20
  rounds: 3
  map: {size: [14, 14], walls: [[[2, 10], [3, 6]]], doors: [{from: [7, 5], to: [8, 5]}], areas: [{terrain: fire, from:
        [10, 0], to: [12, 1]}, {from: [2, 3], to: [3, 3], terrain: water}, {from: [7, 0], to: [8, 13], terrain: smoke}]}
  creatures:
    - {name: Mara, kind: person, side: party, at: [10, 11]}
    - {name: Birch, kind: dog, handler: Mara, at: [4, 6]}
    - {name: Foe0, kind: black bear, side: wild, at: [5, 8]}
    - {name: Stray, kind: dire bear, at: [12, 2], side: neutral}
    - {name: Jaws, kind: triceratops, at: [2, 3], side: wild, motive: rabid}
    - {name: Drover, kind: person, at: [2, 2], side: party, wants: {reach: [13, 12]}}
    - {name: Mule, kind: dog, handler: Drover, led_by: Drover}
    - {name: Beast, kind: brown bear, at: [12, 3], side: neutral, count: 4}
  script:
    - {round: 2, who: Mara, frees: Stray}
    - {round: 1, who: Mara, coaxes: Birch}

a Companion that has hurried back does not set off again:
  rules: tether
  rounds: 5
  map: {size: [14, 14]}
  creatures:
    - {name: Mara, kind: person, side: party, at: [10, 3], tactic: idle}
    - {name: Ash, kind: parrot, handler: Mara, at: [13, 1]}
    - {name: Foe0, kind: bandit, side: foes, at: [11, 7]}
    - {name: Tam, kind: person, at: [4, 7], side: party}
  script:
    - {who: Ash, goes: [12, 12], round: 3}

a familiar does not go to and fro between its master and safety:
  rules: pf1
  rounds: 2
  map: {size: [14, 14], areas: [{terrain: water, from: [2, 5], to: [4, 6]}]}
  creatures:
    - {name: Mara, kind: person, side: party, at: [2, 13]}
    - {name: Foe1, kind: guard, side: foes, at: [11, 12]}
    - {name: Spirit, kind: ox, at: [5, 6], handler: Mara, bond: familiar}
    - {name: Stray, kind: dire ape, at: [3, 12], side: wild}
  script:
    - {who: Foe1, arrives: true, round: 3}

a beast does not balk at leaving a stall that is alight:
  rules: d20
  rounds: 2
  map: {size: [14, 14], areas: [{terrain: fire, from: [11, 10], to: [13, 11]}], fire_spreads: true, ceiling: 30}
  creatures:
    - {name: Mara, kind: person, side: party, at: [8, 13]}
    - {name: Birch, kind: bull, handler: Mara, at: [12, 10]}

a flier does not come down to a kill that it has just been put up from:
  rules: d20
  rounds: 7
  map: {size: [14, 14], walls: [[[12, 4], [9, 0]], [[3, 6], [10, 4]]], areas: [{terrain: fire, from: [1, 4], to: [3,
        5]}], light: dark}
  creatures:
    - {name: Mara, kind: person, side: party, at: [7, 4], tactic: idle}
    - {name: Ash, kind: cat, handler: Mara, at: [4, 1]}
    - {name: Birch, kind: cougar, handler: Mara, at: [0, 12]}
    - {name: Foe0, kind: hippogriff, side: wild, at: [11, 0]}
    - {name: Carter, kind: person, side: party, rides: cart}
    - {name: Team, kind: dog, handler: Carter}
  things:
    - {name: pack, at: [1, 5]}
    - {name: cart, at: [5, 11], hitched: [Team], carries: [barrel]}
  script:
    - {who: Ash, attacks: Birch, round: 2}

nobody keeps looking for a beast that has left the map:
  rules: willpower
  rounds: 7
  map: {size: [14, 14]}
  creatures:
    - {name: Mara, kind: person, side: party, at: [2, 4]}
    - {name: Ash, kind: ape, handler: Mara, at: [3, 0]}
    - {name: Birch, kind: weasel, handler: Mara, at: [4, 5], task: {fetch: pack}}
    - {name: Foe0, kind: barbarian, side: foes, at: [4, 12], tactic: idle}
  things:
    - {name: pack, at: [12, 7]}
  script:
    - {who: Ash, becomes: frightened, round: 2}

a fugitive with no way out stays in its corner:
  rules: beastcraft
  rounds: 8
  map: {size: [14, 14], walls: [[[0, 7], [4, 10]], [[5, 1], [6, 1]], [[13, 3], [13, 11]]], doors: [{from: [4, 6], to: [
            5, 6]}], areas: [{terrain: drop, from: [4, 6], to: [6, 7]}], light: bright, wind: none, exits: []}
  creatures:
    - {name: Mara, kind: person, side: party, at: [7, 10], tactic: idle}
    - {name: Ash, kind: dog, handler: Mara, at: [12, 9], task: {guard: null}}
    - {name: Birch, kind: boar, handler: Mara, at: [8, 4], treatment: neglected}
    - {name: Foe0, kind: hound, side: wild, at: [10, 2]}
    - {name: Foe1, kind: commoner, side: foes, at: [6, 0], tactic: fight}
  things:
    - {name: pack, at: [9, 4]}
  script:
    - {who: Mara, tells: Ash, to: {guard: Mara}, round: 1}

a fugitive that flies or has panicked stays in its corner too:
  rules: willpower
  rounds: 8
  map: {size: [14, 14], walls: [[[8, 7], [9, 6]], [[6, 7], [12, 1]], [[9, 11], [9, 4]]], doors: [], areas: [], light: bright,
      wind: none, exits: []}
  creatures:
    - {name: Mara, kind: person, side: party, at: [4, 3], tactic: idle}
    - {name: Ash, kind: horse, handler: Mara, at: [9, 5], knows: [defend, guard, track]}
    - {name: Birch, kind: sabre-tooth, handler: Mara, at: [12, 8], task: {go: [13, 3]}}
    - {name: Foe0, kind: hawk, side: wild, at: [4, 4]}
    - {name: Foe1, kind: warrior, side: foes, at: [9, 0], tactic: sneak, wants: {hunt: Ash}}
    - {name: Foe2, kind: orc, side: foes, at: [0, 9], tactic: fight, wants: {reach: [7, 7]}}
  things:
    - {name: pack, at: [10, 0]}
  script:
    - {who: Mara, tells: Ash, to: {follow: null}, round: 3}
    - {who: Foe1, becomes: unconscious, round: 2}
    - {who: Foe2, arrives: true, round: 1}

a burning fighter does not make for a place that a foe denies it:
  rules: tether
  rounds: 8
  map: {size: [14, 14], walls: [[[7, 6], [8, 6]], [[1, 0], [0, 3]]], doors: [{from: [7, 9], to: [8, 9]}], areas: [{terrain: difficult,
          from: [7, 9], to: [9, 10]}, {terrain: fire, from: [5, 9], to: [7, 10]}], light: dim, wind: west, exits: []}
  creatures:
    - {name: Mara, kind: person, side: party, at: [7, 10], tactic: fight}
    - {name: Ash, kind: giant rat, handler: Mara, at: [7, 2]}
    - {name: Foe0, kind: bandit, side: foes, at: [11, 11], tactic: fight}
    - {name: Foe1, kind: guard, side: foes, at: [10, 1], tactic: idle}
  things:
    - {name: pack, at: [7, 11]}
  script:
    - {who: Mara, tells: Ash, to: {guard: [12, 0]}, round: 2}
    - {who: Mara, heals: 2d4, round: 2}
    - {who: Ash, goes: [2, 13], when: {who: Ash, did: move}}

nobody makes for a shut door that a friend is standing at:
  rules: beastcraft
  rounds: 8
  map: {size: [14, 14], walls: [[[9, 10], [11, 10]]], doors: [{from: [7, 9], to: [8, 9]}], areas: [{terrain: water, from: [
            7, 9], to: [9, 10]}], light: dim, wind: none}
  creatures:
    - {name: Mara, kind: person, side: party, at: [1, 7], tactic: fight}
    - {name: Ash, kind: dog, handler: Mara, at: [5, 13], task: {guard: Mara}}
    - {name: Birch, kind: dog, handler: Mara, at: [10, 9], task: {attack: Foe0}, treatment: neglected}
    - {name: Foe0, kind: guard, side: foes, at: [5, 10], tactic: fight}
    - {name: Foe1, kind: person, side: foes, at: [7, 11], tactic: flee}
  things:
    - {name: pack, at: [13, 7]}
  script:
    - {who: Foe1, becomes: dead, when: {who: Ash, did: move}}
    - {who: Mara, goes: [12, 9], round: 3}

friends make way at the edge of the map:
  rules: pets
  rounds: 8
  map: {size: [14, 14], walls: [[[1, 1], [4, 3]], [[7, 7], [12, 12]]], doors: [], areas: [], light: bright, wind: west}
  creatures:
    - {name: Mara, kind: person, side: party, at: [0, 10], tactic: idle}
    - {name: Ash, kind: dog, handler: Mara, at: [6, 8]}
    - {name: Birch, kind: dog, handler: Mara, at: [6, 6], task: {follow: null}}
    - {name: Foe0, kind: goblin, side: foes, at: [4, 13], tactic: fight, wants: {steal: pack}}
    - {name: Foe1, kind: archer, side: foes, at: [13, 3], tactic: idle}
    - {name: Foe2, kind: goblin, side: foes, at: [4, 3], tactic: fight}
  things:
    - {name: pack, at: [12, 2]}
  script:
    - {who: Birch, goes: [2, 6], round: 3}

a fugitive does not run from three foes into a fourth:
  rules: willpower
  rounds: 8
  map: {size: [14, 14], walls: [[[2, 2], [6, 8]]], doors: [{from: [3, 8], to: [4, 8]}], areas: [{terrain: steep, from: [
            3, 8], to: [5, 9]}], light: bright, wind: none, exits: []}
  creatures:
    - {name: Mara, kind: person, side: party, at: [0, 2], tactic: fight}
    - {name: Ash, kind: horse, handler: Mara, at: [11, 0], treatment: neglected}
    - {name: Birch, kind: dog, handler: Mara, at: [1, 7], task: {guard: [3, 6]}}
    - {name: Foe0, kind: thief, side: foes, at: [1, 0], tactic: flee}
    - {name: Foe1, kind: dog, side: wild, at: [7, 1]}
    - {name: Foe2, kind: horse, side: wild, at: [10, 8]}
  things:
    - {name: pack, at: [3, 11]}
  script:
    - {who: Birch, becomes: dead, round: 3}
    - {who: Mara, controls: Birch, round: 1}

an animal on a rope does not set out for what it cannot reach:
  rules: pets
  rounds: 8
  map: {size: [14, 14], walls: [[[4, 9], [12, 7]], [[11, 2], [7, 4]], [[2, 11], [10, 0]]], doors: [{from: [6, 1], to: [
            7, 1]}], areas: [{terrain: steep, from: [6, 1], to: [8, 2]}, {terrain: water, from: [9, 0], to: [11, 1]}],
      light: bright, wind: west}
  creatures:
    - {name: Mara, kind: person, side: party, at: [1, 1], tactic: idle}
    - {name: Ash, kind: wolf, handler: Mara, at: [1, 12], treatment: neglected, tied: [1, 12]}
    - {name: Foe0, kind: goblin, side: foes, at: [2, 0], tactic: idle, wants: {reach: [3, 3]}}
    - {name: Foe1, kind: zombie, side: foes, at: [5, 2], tactic: fight}
    - {name: Foe2, kind: person, side: foes, at: [5, 13], tactic: fight}
  things:
    - {name: pack, at: [2, 0]}

a slow walker goes round a friend:
  rules: beastcraft
  rounds: 8
  map: {size: [14, 14], walls: [[[5, 8], [3, 4]]], doors: [{from: [6, 2], to: [7, 2]}], areas: [{terrain: drop, from: [
            6, 2], to: [8, 3]}, {terrain: difficult, from: [3, 0], to: [5, 1]}, {terrain: drop, from: [1, 8], to: [
            3, 9]}, {terrain: steep, from: [3, 10], to: [5, 11]}], light: dark, wind: none, exits: []}
  creatures:
    - {name: Mara, kind: person, side: party, at: [4, 13], tactic: idle}
    - {name: Ash, kind: warhorse, handler: Mara, at: [10, 6], treatment: neglected, knows: [fetch, go, scout]}
    - {name: Birch, kind: dog, handler: Mara, at: [0, 4], knows: [attack, guard, scout]}
    - {name: Foe0, kind: goblin, side: foes, at: [8, 10], tactic: idle}
    - {name: Foe1, kind: orc, side: foes, at: [10, 10], tactic: sneak}
    - {name: Foe2, kind: ranger, side: foes, at: [13, 11], tactic: fight}
  things:
    - {name: pack, at: [13, 8]}
    - {name: meat, at: [5, 7], food: meat}
  script:
    - {who: Mara, tells: Ash, to: {stay: null}, round: 4}
    - {who: Birch, takes: 1d4, round: 3}
    - {who: Foe1, goes: [0, 4], round: 4}

a fugitive whose way is filled by a friend is cornered:
  rules: pets
  rounds: 8
  map: {size: [14, 14], walls: [[[11, 5], [7, 9]]], doors: [{from: [12, 7], to: [13, 7]}], areas: [{terrain: drop, from: [
            12, 7], to: [13, 8]}, {terrain: wall, from: [6, 12], to: [8, 13]}, {terrain: fire, from: [0, 1], to: [
            2, 2]}], light: bright, wind: west, exits: []}
  creatures:
    - {name: Mara, kind: person, side: party, at: [11, 4], tactic: fight}
    - {name: Ash, kind: giant fire beetle, handler: Mara, at: [13, 12], task: {guard: null}}
    - {name: Birch, kind: dog, handler: Mara, at: [7, 7], task: {guard: Mara}, treatment: neglected, tied: [7, 7]}
    - {name: Foe0, kind: flying snake, side: wild, at: [11, 12]}
    - {name: Foe1, kind: deer, side: wild, at: [3, 9]}
  things:
    - {name: pack, at: [9, 13]}
  script:
    - {who: Mara, becomes: frightened, round: 3}
    - {who: Birch, takes: 1d4, round: 1}
    - {who: Foe1, arrives: true, round: 3}

a walker remembers whom it walked into:
  rules: willpower
  rounds: 8
  map: {size: [14, 14], walls: [[[8, 3], [7, 9]], [[13, 5], [5, 5]], [[8, 12], [7, 3]]], doors: [{from: [0, 10], to: [
            1, 10]}], areas: [{terrain: drop, from: [0, 10], to: [2, 11]}, {terrain: difficult, from: [11, 9], to: [
            13, 10]}, {terrain: difficult, from: [9, 8], to: [11, 9]}], light: bright, wind: west}
  creatures:
    - {name: Mara, kind: person, side: party, at: [5, 2], tactic: fight}
    - {name: Ash, kind: dog, handler: Mara, at: [5, 4]}
    - {name: Birch, kind: dog, handler: Mara, at: [11, 12], task: {guard: [7, 2]}, knows: [attack, follow, guard]}
    - {name: Foe0, kind: dog, side: wild, at: [9, 4]}
    - {name: Foe1, kind: warrior, side: foes, at: [5, 5], tactic: idle}
  things:
    - {name: pack, at: [3, 0]}
  script:
    - {who: Birch, becomes: asleep, round: 1}
    - {who: Foe0, takes: 1d4, when: {who: Ash, did: move}}
    - {who: Ash, goes: [9, 1], round: 3}

a thief does not make for a way out that a foe is standing in:
  rules: d20
  rounds: 8
  map: {size: [14, 14], walls: [[[5, 11], [5, 4]]], doors: [{from: [9, 2], to: [10, 2]}], areas: [{terrain: fire, from: [
            9, 2], to: [11, 3]}], light: dark, wind: none}
  creatures:
    - {name: Mara, kind: person, side: party, at: [10, 0], tactic: idle}
    - {name: Ash, kind: dog, handler: Mara, at: [1, 3]}
    - {name: Foe0, kind: druid, side: foes, at: [2, 4], tactic: idle}
    - {name: Foe1, kind: ghoul, side: foes, at: [8, 3], tactic: fight, wants: {steal: pack}}
  things:
    - {name: pack, at: [9, 1]}
  script:
    - {who: Mara, tells: Ash, to: {attack: Foe0}, round: 3}

a dog that is told to stay does not turn its back on its attacker:
  rules: d20
  rounds: 8
  map: {size: [14, 14], walls: [], doors: [{from: [2, 0], to: [3, 0]}], areas: [{terrain: fire, from: [2, 0], to: [4,
            1]}, {terrain: water, from: [8, 10], to: [10, 11]}, {terrain: wall, from: [3, 12], to: [5, 13]}, {terrain: steep,
          from: [4, 8], to: [6, 9]}], light: dim, wind: none}
  creatures:
    - {name: Mara, kind: person, side: party, at: [12, 7], tactic: fight}
    - {name: Ash, kind: dog, handler: Mara, at: [4, 2]}
    - {name: Birch, kind: dog, handler: Mara, at: [13, 2], task: {stay: null}, knows: [down, work, defend]}
    - {name: Foe0, kind: druid, side: foes, at: [2, 9], tactic: fight}
  things:
    - {name: pack, at: [5, 1]}
  script:
    - {who: Mara, tells: Ash, to: {attack: Foe0}, round: 4}
    - {who: Birch, heals: 2d4, when: {who: Ash, did: move}}
    - {who: Mara, goes: [3, 5], round: 4}
    - {who: Birch, attacks: Foe0, round: 1}

a bird that is put up in the dark does not land beside its foe:
  rules: willpower
  rounds: 8
  map: {size: [14, 14], walls: [[[2, 7], [10, 3]]], light: dark}
  creatures:
    - {name: Mara, kind: person, side: party, at: [3, 5], tactic: idle}
    - {name: Foe0, kind: yak, side: wild, at: [1, 5]}
    - {name: Wing, kind: giant eagle, at: [0, 9], handler: Mara}
    - {name: Carter, kind: person, side: party, rides: cart}
    - {name: Team, kind: horse, handler: Carter}
  things:
    - {name: cart, at: [9, 6], hitched: [Team]}

a bird that is put up from food does not drop back to it:
  rules: pets
  rounds: 8
  creatures:
    - {name: Mara, kind: person, side: party, at: [6, 7]}
    - {name: Foe0, kind: bugbear, side: foes, at: [13, 1]}
    - {name: Stray, kind: hippogriff, at: [10, 2], side: neutral}
  things:
    - {name: meat, at: [13, 1], food: meat}

a bird that is put up from a carcass does not drop back to it:
  rules: beastcraft
  rounds: 8
  creatures:
    - {name: Mara, kind: person, side: party, at: [11, 13]}
    - {name: Ash, kind: dog, handler: Mara, at: [7, 1]}
    - {name: Birch, kind: dog, handler: Mara, at: [13, 12]}
    - {name: Foe0, kind: person, side: foes, at: [5, 12]}
    - {name: Foe1, kind: baboon, side: wild, at: [5, 10]}
    - {name: Beast, kind: dragon, at: [7, 1], side: neutral, count: 2}
    - {name: Carter, kind: person, side: party, tactic: flee, rides: cart}
    - {name: Team, kind: mule, handler: Carter}
    - {name: Fare, kind: person, side: party, rides: cart}
  things:
    - {name: cart, at: [13, 0], hitched: [Team]}
  script:
    - {who: Mara, tells: Ash, to: {go: [3, 11]}, round: 4}
    - {who: Foe0, arrives: true, round: 4}

an animal that has got as far off as it can stays there:
  rules: tether
  rounds: 8
  map: {size: [14, 14], walls: [[[11, 3], [5, 9]]], exits: []}
  creatures:
    - {name: Mara, kind: person, side: party, at: [0, 11], tactic: idle}
    - {name: Birch, kind: saber-toothed tiger, handler: Mara, at: [12, 6]}
    - {name: Foe0, kind: owlbear, side: wild, at: [10, 8]}

a herd animal does not close up toward what it has just left:
  rules: willpower
  rounds: 8
  map: {size: [14, 14], areas: [{terrain: difficult, from: [7, 3], to: [9, 4]}, {from: [4, 4], to: [8, 6], terrain: water},
          {from: [4, 7], to: [4, 10], height: 5}, {from: [1, 12], to: [3, 13], height: 5}], exits: []}
  creatures:
    - {name: Mara, kind: person, side: party, at: [3, 9], tactic: flee}
    - {name: Ash, kind: dog, handler: Mara, at: [2, 13]}
    - {name: Foe0, kind: hobgoblin, side: foes, at: [10, 2], tactic: idle}
    - {name: Foe1, kind: gnoll, side: foes, at: [3, 4], tactic: flee}
    - {name: Foe2, kind: antelope, side: wild, at: [5, 1]}
    - {name: Jaws, kind: constrictor, at: [2, 12], handler: Mara}
    - {name: Beast, kind: dog, at: [10, 13], side: wild}

a bird does not perch by what it has just left:
  rules: pets
  rounds: 8
  map: {size: [14, 14], walls: [[[3, 11], [5, 0]], [[11, 3], [6, 4]]], areas: [{from: [10, 10], to: [10, 10], terrain: tree}],
        light: dark, exits: []}
  creatures:
    - {name: Mara, kind: person, side: party, at: [8, 4]}
    - {name: Birch, kind: eagle, handler: Mara, at: [6, 10]}
    - {name: Foe0, kind: troll, side: foes, at: [3, 10]}
    - {name: Wing, kind: hawk, at: [4, 7], side: wild}
    - {name: Tam, kind: person, at: [7, 9], side: party}
    - {name: Bay, kind: warhorse, at: [10, 5], handler: Odo}
    - {name: Odo, kind: person, side: foes, rides: Bay}
    - {name: Carter, kind: person, side: party, at: [12, 2]}
    - {name: Team, kind: mule, handler: Carter, count: 2}
  things:
    - {name: cart, at: [5, 0], hitched: [Team]}
  script:
    - {round: 1, who: Tam, attacks: Mara}

a bird does not leave what it guards for a perch:
  rules: d20
  rounds: 8
  map: {size: [14, 14], areas: [{from: [9, 2], to: [9, 2], terrain: tree}]}
  creatures:
    - {name: Beast, kind: pigeon, at: [9, 8], side: neutral, motive: {food: kill}}
  things:
    - {name: kill, at: [8, 11]}

an animal that is spoiling for a fight does not take to a tree:
  rules: pf1
  rounds: 8
  map: {size: [14, 14], walls: [[[6, 4], [8, 0]]], areas: [{from: [3, 0], to: [3, 0], terrain: tree}, {from: [1, 8], to: [
              1, 8], terrain: tree}, {from: [7, 8], to: [7, 8], terrain: tree}], exits: []}
  creatures:
    - {name: Mara, kind: person, side: party, at: [8, 12], tactic: flee}
    - {name: Ash, kind: dog, handler: Mara, at: [1, 2]}
    - {name: Foe0, kind: pegasus, side: wild, at: [7, 5]}
    - {name: Foe1, kind: commoner, side: foes, at: [13, 0]}
    - {name: Beast, kind: baboon, at: [1, 3], side: wild, motive: rabid, count: 3}
    - {name: Claw, kind: monkey, at: [4, 5], side: neutral}

a hunter does not go back to a carcass that it has been driven from:
  rules: pf1
  rounds: 8
  map: {size: [14, 14], walls: [[[1, 5], [2, 1]]], areas: [{terrain: wall, from: [6, 1], to: [8, 2]}], light: dim, exits: []}
  creatures:
    - {name: Mara, kind: person, side: party, at: [1, 11]}
    - {name: Foe0, kind: hell hound, side: foes, at: [10, 5], tactic: sneak}
    - {name: Foe2, kind: goblin, side: foes, at: [13, 3]}
    - {name: Beast, kind: cougar, at: [0, 0], side: wild, motive: starving, count: 4}
    - {name: Tam, kind: person, at: [3, 0], side: party}
    - {name: Spirit, kind: eagle, at: [11, 8], handler: Mara}
  script:
    - {who: Foe0, goes: [13, 8], round: 2}

an animal that is scared toward a tree gives up the food:
  rules: d20
  rounds: 8
  map: {size: [14, 14], walls: [[[12, 12], [9, 13]]], areas: [{from: [12, 12], to: [12, 12], terrain: tree}]}
  creatures:
    - {name: Stray, kind: riding dog, at: [1, 12], side: wild, now: {conditions: [trapped]}}
    - {name: Claw, kind: cat, at: [4, 12], side: neutral}
  things:
    - {name: meat, at: [5, 10], food: meat}

a drover leads a mule past friends who stand at the edge of the water:
  rules: dnd5e
  rounds: 8
  map: {size: [14, 14], areas: [{from: [4, 0], to: [5, 13], terrain: water}], light: dark, wind: none, exits: []}
  creatures:
    - {name: Drover, kind: person, at: [0, 10], side: party, wants: {reach: [13, 13]}, tactic: fight}
    - {name: Mule, kind: mule, handler: Drover, led_by: Drover}
    - {name: Bay, kind: warhorse, at: [5, 11], handler: Odo}
    - {name: Odo, kind: person, side: party, rides: Bay}
    - {name: Carter, kind: person, side: party, tactic: idle, rides: cart, wants: {reach: [1, 7]}}
    - {name: Team, kind: mule, handler: Carter, count: 2}
  things:
    - {name: cart, at: [3, 11], hitched: [Team], carries: [barrel]}

a walker leaves by a way out that has a foe beside it:
  rules: tether
  rounds: 8
  map: {size: [14, 14], walls: [[[10, 9], [12, 1]]], areas: [{from: [5, 0], to: [6, 13], terrain: smoke}], light: bright,
        wind: none}
  creatures:
    - {name: Mara, kind: person, side: party, at: [12, 2], tactic: idle}
    - {name: Ash, kind: beaver, handler: Mara, at: [8, 13], task: {go: [4, 3]}, knows: [follow, bay, scout]}
    - {name: Drover, kind: person, at: [3, 5], side: party, wants: {reach: [13, 1]}, tactic: walk}
    - {name: Jaws, kind: rat swarm, at: [10, 2], side: wild, motive: starving}
  script:
    - {who: Ash, takes: 1d4, round: 1}

one step of rough ground does not keep a fighter from a foe in the way:
  rules: tether
  rounds: 8
  map: {size: [14, 14], walls: [[[6, 2], [3, 10]], [[0, 0], [9, 4]], [[9, 10], [0, 13]]], areas: [{from: [5, 0],
            to: [6, 13], terrain: ford}], light: dark, wind: none, exits: []}
  creatures:
    - {name: Mara, kind: person, side: party, at: [5, 12], tactic: idle}
    - {name: Ash, kind: dog, handler: Mara, at: [11, 13]}
    - {name: Foe2, kind: guard, side: foes, at: [6, 9], tactic: idle, wants: {hunt: Ash}}
    - {name: Drover, kind: person, at: [2, 1], side: party, wants: {reach: [13, 9]}, tactic: fight}

a bird in the dark remembers who is on its landing place:
  rules: willpower
  rounds: 8
  map: {size: [14, 14], walls: [[[0, 13], [10, 8]]], light: dark, wind: none, exits: []}
  creatures:
    - {name: Mara, kind: person, side: party, at: [9, 6], tactic: play dead}
    - {name: Ash, kind: duck, handler: Mara, at: [2, 8]}
    - {name: Foe0, kind: knight, side: foes, at: [3, 11], tactic: fight, wants: {hunt: Ash}}
    - {name: Foe1, kind: knight, side: foes, at: [0, 2], tactic: flee}
    - {name: Stray, kind: jackal, at: [5, 4], side: neutral}
    - {name: Bay, kind: mule, handler: Odo, led_by: Odo}
    - {name: Odo, kind: person, side: party, at: [7, 10]}
    - {name: Wing, kind: owl, at: [0, 0], handler: Mara}
    - {name: Beast, kind: cow, at: [6, 5], side: wild, motive: starving}
  script:
    - {who: Ash, goes: [3, 1], round: 3}
    - {round: 2, who: Mara, leads: Stray}

a fighter finds out who is standing in the way out:
  rules: tether
  rounds: 8
  map: {size: [14, 14], light: bright, wind: none}
  creatures:
    - {name: Mara, kind: person, side: party, at: [13, 10], tactic: fight}
    - {name: Birch, kind: hippogriff, handler: Mara, at: [13, 5], knows: [track, defend, attack]}
    - {name: Drover, kind: person, at: [1, 0], side: party, wants: {reach: [13, 5]}, tactic: fight}
  script:
    - {round: 1, who: Mara, joins: neutral}

a pet that cannot move does not set out for shelter:
  rules: pets
  rounds: 8
  map: {size: [14, 14], light: dim, wind: west}
  creatures:
    - {name: Mara, kind: person, side: party, at: [5, 12], tactic: fight}
    - {name: Ash, kind: dog, handler: Mara, at: [13, 2]}
    - {name: Foe0, kind: scout, side: foes, at: [13, 1], tactic: idle, wants: {hunt: Ash}}
  script:
    - {who: Ash, becomes: restrained, round: 1}

a dog that leaves food to protect its master does not turn back for it:
  rules: dnd5e
  rounds: 8
  map: {size: [14, 14], walls: [[[2, 4], [10, 11]]], light: dark, wind: west}
  creatures:
    - {name: Mara, kind: person, side: party, at: [4, 8], tactic: idle}
    - {name: Ash, kind: dog, handler: Mara, at: [7, 0]}
    - {name: Birch, kind: dog, handler: Mara, at: [13, 13]}
    - {name: Foe1, kind: bison, side: wild, at: [3, 3]}
  things:
    - {name: meat, at: [11, 10], food: meat}

a hunter stops looking for a quarry that is now on its own side:
  rules: willpower
  rounds: 8
  map: {size: [14, 14], light: bright, wind: none}
  creatures:
    - {name: Mara, kind: person, side: party, at: [3, 13], tactic: fight}
    - {name: Ash, kind: giant crocodile, handler: Mara, at: [4, 1], task: {go: [12, 8]}}
    - {name: Foe0, kind: shaman, side: foes, at: [12, 10], tactic: fight, wants: {hunt: Ash}}
    - {name: Foe2, kind: zombie, side: foes, at: [9, 12], tactic: idle}
  script:
    - {round: 2, who: Foe0, joins: party}

one who is kept from a goal does not go to and fro between it and a distant foe:
  rules: pf1
  rounds: 8
  map: {size: [14, 14], areas: [{terrain: drop, from: [12, 11], to: [13, 12]}, {from: [5, 0], to: [6, 13], terrain: bridge}],
        light: dim, wind: west}
  creatures:
    - {name: Mara, kind: person, side: party, at: [3, 1], tactic: hold}
    - {name: Birch, kind: dire weasel, handler: Mara, at: [8, 9]}
    - {name: Foe0, kind: mummy, side: foes, at: [3, 9], tactic: idle, wants: {steal: pack}}
    - {name: Foe2, kind: shield guardian, side: foes, at: [11, 3], tactic: idle}
    - {name: Beast, kind: dire wolverine, at: [1, 8], side: wild, motive: rabid}
    - {name: Drover, kind: person, at: [2, 12], side: party, wants: {reach: [13, 12]}, tactic: fight}
    - {name: Mule, kind: dog, handler: Drover, led_by: Drover}
  things:
    - {name: pack, at: [3, 4]}
    - {name: meat, at: [0, 6], food: meat}
  script:
    - {who: Foe2, goes: [5, 8], round: 1}

a familiar whose master is down stays with the ally that it has gone to:
  rules: d20
  rounds: 8
  map: {size: [14, 14], light: dark, wind: west}
  creatures:
    - {name: Mara, kind: person, side: party, at: [3, 6], tactic: idle}
    - {name: Spirit, kind: dire rat, at: [13, 13], handler: Mara, bond: familiar}
    - {name: Carter, kind: person, side: party, tactic: fight, rides: cart, wants: {reach: [6, 6]}}
    - {name: Team, kind: ox, handler: Carter, count: 2}
  things:
    - {name: cart, at: [10, 7], hitched: [Team]}
  script:
    - {round: 1, who: Mara, becomes: unconscious}

a familiar that has got clear of its attacker does not run back to it:
  rules: d20
  rounds: 8
  map: {size: [14, 14], walls: [[[5, 5], [13, 10]], [[13, 5], [13, 12]]], light: bright, wind: west}
  creatures:
    - {name: Mara, kind: person, side: party, at: [5, 2], tactic: fight}
    - {name: Ash, kind: donkey, handler: Mara, at: [8, 9], tied: [8, 9], knows: [down, attack, attack anything]}
    - {name: Foe0, kind: commoner, side: foes, at: [12, 8], tactic: sneak}
    - {name: Spirit, kind: small viper, at: [13, 9], handler: Mara, bond: familiar}
    - {name: Bay, kind: light horse, at: [3, 1], handler: Odo}
    - {name: Odo, kind: person, side: foes, rides: Bay}

a fleeing mount gets out of a fire before it cowers:
  rules: pf2
  rounds: 2
  map:
    size: [14, 14]
    areas: [{terrain: fire, from: [11, 5], to: [13, 6]}, {terrain: fire, from: [7, 3], to: [9, 4]}]
    light: dim
  creatures:
    - {name: Mara, kind: person, side: party, at: [11, 2], tactic: stand}
    - {name: Ash, kind: dog, handler: Mara, at: [5, 10]}
    - {name: Cub, kind: cow, at: [12, 2], side: wild}
    - {name: Jaws, kind: leopard, at: [4, 10], side: wild, motive: starving}
    - {name: Bay, kind: riding horse, at: [9, 4], handler: Odo}
    - {name: Odo, kind: person, side: foes, rides: Bay}

an animal that is burning balks at nothing:
  rules: beastcraft
  rounds: 2
  map: {size: [14, 14], areas: [{terrain: fire, from: [6, 9], to: [8, 10]}], fire_spreads: true}
  creatures:
    - {name: Mara, kind: person, side: party, at: [1, 5]}
    - {name: Birch, kind: dog, handler: Mara, at: [7, 10]}
    - {name: Foe1, kind: zombie, side: foes, at: [2, 8]}

a way round a fire has no loop in it:
  rules: willpower
  rounds: 6
  map:
    size: [14, 14]
    walls: [[[3, 8], [12, 1]]]
    areas: [{from: [5, 0], to: [6, 13], terrain: smoke}, {from: [13, 12], to: [13, 12], terrain: fire}]
    fire_spreads: true
  creatures:
    - {name: Mara, kind: person, side: party, at: [2, 3]}
    - {name: Ash, kind: dog, handler: Mara, at: [3, 9], tied: [3, 9]}
    - {name: Birch, kind: baboon, handler: Mara, at: [8, 1]}
    - {name: Foe2, kind: kobold, side: foes, at: [11, 5]}
  things:
    - {name: meat, at: [3, 0], food: meat}
  script:
    - {who: Foe2, arrives: true, when: {who: Ash, did: move}}

nobody sets out for a refuge that one move would make them give up:
  rules: tether
  rounds: 3
  map:
    size: [14, 14]
    areas: [{terrain: wall, from: [1, 13], to: [3, 13]}, {from: [9, 8], to: [10, 9], terrain: fire}]
    exits: []
    ceiling: 30
    fire_spreads: true
  creatures:
    - {name: Mara, kind: person, side: party, at: [0, 4]}
    - {name: Ash, kind: dog, handler: Mara, at: [2, 1]}
    - {name: Foe0, kind: stout, side: foes, at: [6, 11]}

a dog with a foe to think of does not shuttle between its post and an old quarrel:
  rules: d20
  rounds: 6
  creatures:
    - {name: Mara, kind: person, side: party, at: [6, 4], tactic: idle}
    - {name: Ash, kind: dog, handler: Mara, at: [3, 10], task: {go: [2, 3]}}
    - {name: Foe1, kind: walrus, side: wild, at: [3, 2]}
    - {name: Tam, kind: person, at: [1, 10], side: party, tactic: idle}
  script:
    - {round: 3, who: Tam, attacks: Mara}

a hunter who comes to a cold trail does not go back to it:
  rules: willpower
  rounds: 4
  map: {size: [14, 14], walls: [[[2, 9], [9, 12]]]}
  creatures:
    - {name: Mara, kind: person, side: party, at: [2, 9]}
    - {name: Ash, kind: camel, handler: Mara, at: [6, 8]}
    - {name: Birch, kind: sea turtle, handler: Mara, at: [1, 1]}
    - {name: Foe1, kind: cleric, side: foes, at: [6, 5], wants: {hunt: Ash}}

nobody searches for a foe who is up a tree:
  rules: dnd5e
  rounds: 8
  map:
    size: [14, 14]
    walls: [[[7, 10], [5, 5]]]
    areas: [{terrain: steep, from: [6, 3], to: [8, 4]}, {from: [6, 9], to: [6, 9], terrain: tree}]
    exits: []
  creatures:
    - {name: Mara, kind: person, side: party, at: [3, 10], tactic: idle}
    - {name: Ash, kind: dog, handler: Mara, at: [0, 7]}
    - {name: Birch, kind: hyena, handler: Mara, at: [5, 6], task: {attack: Foe0}}
    - {name: Foe0, kind: mummy, side: foes, at: [4, 8], tactic: sneak, wants: {reach: [1, 10]}}
    - {name: Bay, kind: riding horse, at: [2, 8], handler: Odo}
    - {name: Odo, kind: person, side: foes, rides: Bay}
    - {name: Wing, kind: bat, at: [9, 11], handler: Mara}
    - {name: Claw, kind: cat, at: [4, 7], side: wild}
  script:
    - {who: Ash, takes: 1d4, round: 4}
    - {round: 1, who: Odo, dismounts: true}

a familiar does not make for an ally by the foe that it has just left:
  rules: d20
  rounds: 4
  creatures:
    - {name: Mara, kind: person, side: party, at: [3, 9]}
    - {name: Foe0, kind: hobgoblin, side: foes, at: [11, 8]}
    - {name: Carter, kind: person, side: party, rides: cart, wants: {reach: [1, 7]}}
    - {name: Team, kind: ox, handler: Carter, count: 2}
    - {name: Spirit, kind: riding dog, at: [3, 6], handler: Mara, bond: familiar}
    - {name: Jaws, kind: crocodile, at: [1, 4], side: wild, motive: rabid}
  things:
    - {name: cart, at: [6, 7], hitched: [Team]}

a familiar remembers the foe that it has backed away from in the dark:
  rules: d20
  rounds: 4
  map: {size: [14, 14], walls: [[[7, 0], [2, 12]]], light: dark}
  creatures:
    - {name: Mara, kind: person, side: party, at: [3, 2]}
    - {name: Foe2, kind: wizard, side: foes, at: [4, 8], tactic: idle}
    - {name: Spirit, kind: crocodile, at: [10, 3], handler: Mara, bond: familiar}

an animal does not go back to its fallen handler by the threat that it left:
  rules: pf2
  rounds: 7
  map:
    size: [14, 14]
    doors: [{from: [5, 4], to: [6, 4]}]
    areas:
      - {terrain: drop, from: [5, 4], to: [7, 5]}
      - {terrain: difficult, from: [3, 11], to: [5, 12]}
      - {terrain: difficult, from: [3, 7], to: [5, 8]}
      - {terrain: steep, from: [2, 12], to: [4, 13]}
      - {from: [8, 11], to: [12, 13], height: 5}
      - {from: [6, 0], to: [6, 0], terrain: ladder}
    light: dim
    exits: []
  creatures:
    - {name: Mara, kind: person, side: party, at: [7, 2], tactic: walk, wants: {reach: [7, 8]}}
    - {name: Ash, kind: dog, handler: Mara, at: [11, 5]}
    - {name: Foe0, kind: bandit, side: foes, at: [6, 12]}
    - {name: Foe1, kind: vampire, side: foes, at: [4, 5], tactic: idle}
    - {name: Tam, kind: person, at: [9, 9], side: party, tactic: idle}
    - {name: Bay, kind: riding horse, at: [7, 8], handler: Odo}
    - {name: Odo, kind: person, side: foes, wants: {reach: [2, 9]}, rides: Bay}
    - {name: Beast, kind: swan, at: [6, 10], side: wild}
    - {name: Wing, kind: raven, at: [5, 8], handler: Mara}
    - {name: Claw, kind: leopard, at: [11, 0], side: wild}
  script:
    - {who: Foe0, heals: 2d4, round: 2}
    - {round: 3, who: Tam, attacks: Ash}

a leader does not wait for an animal that is cut off:
  rules: tether
  rounds: 8
  map:
    size: [14, 14]
    walls: [[[13, 0], [2, 7]], [[9, 1], [5, 12]]]
    areas: [{terrain: fire, from: [4, 7], to: [6, 8]}]
    exits: []
  creatures:
    - {name: Mara, kind: person, side: party, at: [12, 0]}
    - {name: Ash, kind: beaver, handler: Mara, at: [11, 4], tied: [11, 4]}
    - {name: Foe0, kind: kobold, side: foes, at: [4, 3]}
    - {name: Foe1, kind: child, side: foes, at: [0, 1], wants: {reach: [8, 4]}}
    - {name: Foe2, kind: vampire, side: foes, at: [7, 9], tactic: flee}
    - {name: Bay, kind: mule, handler: Odo, led_by: Odo}
    - {name: Odo, kind: person, side: foes, wants: {reach: [12, 0]}, at: [7, 4]}
    - {name: Jaws, kind: rat swarm, at: [13, 13], side: wild}
  things:
    - {name: pack, at: [2, 3]}
  script:
    - {who: Mara, tells: Ash, to: {fetch: pack}, round: 3}

a raptor that is too high to stoop comes down first:
  rules: tether
  rounds: 8
  map: {size: [14, 14], walls: [[[12, 7], [0, 5]]], areas: [{terrain: fire, from: [11, 6], to: [13, 7]}]}
  creatures:
    - {name: Mara, kind: person, side: party, at: [3, 6], tactic: idle}
    - {name: Birch, kind: swan, handler: Mara, at: [12, 7]}
    - {name: Foe0, kind: gnoll, side: foes, at: [1, 7]}
    - {name: Wing, kind: giant eagle, at: [3, 5], side: wild, now: {height: 20}}
    - {name: Tam, kind: person, at: [2, 12], side: party}

an ambusher does not lie in wait for prey that is running:
  rules: pf2
  rounds: 5
  map:
    size: [14, 14]
    walls: [[[9, 10], [8, 13]]]
    areas: [{from: [0, 5], to: [1, 9], terrain: water}]
    exits: []
  creatures:
    - {name: Mara, kind: person, side: party, at: [9, 9], tactic: idle}
    - {name: Ash, kind: octopus, handler: Mara, at: [11, 4]}
    - {name: Birch, kind: dog, handler: Mara, at: [8, 13], knows: [fetch, attack, go]}
    - {name: Foe0, kind: reindeer, side: wild, at: [6, 0]}
    - {name: Jaws, kind: giant octopus, at: [0, 5], side: wild, motive: starving}
    - {name: Beast, kind: squirrel, at: [13, 8], side: neutral}
    - {name: Tam, kind: person, at: [3, 4], side: party, tactic: idle}
    - {name: Hag, kind: person, at: [4, 1], side: foes}
    - {name: Carter, kind: person, side: party, tactic: flee, rides: cart, wants: {reach: [9, 9]}}
    - {name: Team, kind: ox, handler: Carter}
  things:
    - {name: kill, at: [10, 3], food: anything}
    - {name: cart, at: [8, 3], hitched: [Team]}
  script:
    - {who: Mara, tells: Ash, to: {stay: null}, round: 3}
    - {who: Mara, goes: [1, 8], round: 2}
    - {who: Foe0, arrives: true, round: 2}
    - {round: 3, who: Jaws, becomes: grappled, by: Jaws}

a dog does not leave an attacker that it has run back to:
  rules: d20
  rounds: 6
  map:
    size: [14, 14]
    areas:
      - {from: [3, 0], to: [4, 0], terrain: fire}
      - {from: [4, 6], to: [4, 6], height: 20}
      - {from: [7, 9], to: [9, 11], height: 5}
    wind: west
    fire_spreads: true
  creatures:
    - {name: Mara, kind: person, side: party, at: [10, 11]}
    - {name: Ash, kind: dog, handler: Mara, at: [7, 0]}
    - {name: Birch, kind: light horse, handler: Mara, at: [0, 11], tied: [0, 11]}
    - {name: Foe1, kind: satyr, side: foes, at: [0, 3]}
    - {name: Foe2, kind: archer, side: foes, at: [12, 10], tactic: idle}
    - {name: Carter, kind: person, side: party, rides: cart, wants: {reach: [5, 1]}}
    - {name: Team, kind: mule, handler: Carter}
    - {name: Spirit, kind: tiny viper, at: [12, 7], handler: Mara, bond: familiar}
  things:
    - {name: cart, at: [3, 9], hitched: [Team]}
  script:
    - {round: 2, who: Mara, casts: shield, to: Spirit}

a fugitive stops short of the heat:
  rules: tether
  rounds: 3
  map:
    size: [14, 14]
    walls: [[[4, 11], [4, 1]]]
    areas: [{from: [10, 11], to: [11, 11], terrain: fire}]
    exits: []
    fire_spreads: true
  creatures:
    - {name: Mara, kind: person, side: party, at: [11, 6]}
    - {name: Ash, kind: dog, handler: Mara, at: [0, 13]}
    - {name: Foe1, kind: barbarian, side: foes, at: [5, 13], tactic: flee}
    - {name: Foe2, kind: keen, side: foes, at: [5, 8], tactic: flee}

a refuge is not sought through a foe:
  rules: willpower
  rounds: 7
  map:
    size: [14, 14]
    areas: [{from: [13, 7], to: [13, 7], terrain: fire}]
    exits: []
    ceiling: 30
    fire_spreads: true
  creatures:
    - {name: Mara, kind: person, side: party, at: [11, 8]}
    - {name: Ash, kind: sheep, handler: Mara, at: [0, 2]}
    - {name: Birch, kind: constrictor, handler: Mara, at: [13, 2], tied: [13, 2]}
    - {name: Foe0, kind: vampire, side: foes, at: [4, 6]}
    - {name: Beast, kind: vulture, at: [3, 0], side: neutral, motive: {den: [3, 0]}, count: 2}
    - {name: Wing, kind: hawk, at: [0, 0], handler: Mara}

a flier does not wait at a door where it cannot land:
  rules: pf1
  rounds: 6
  map:
    size: [14, 14]
    doors: [{from: [10, 3], to: [11, 3]}]
    areas: [{terrain: drop, from: [10, 3], to: [12, 4]}, {from: [6, 0], to: [7, 13], terrain: ford}]
  creatures:
    - {name: Mara, kind: person, side: party, at: [6, 3]}
    - {name: Ash, kind: unicorn, handler: Mara, at: [11, 5], task: {follow: null}}
    - {name: Foe0, kind: archer, side: foes, at: [6, 9]}
    - {name: Spirit, kind: pegasus, at: [10, 2], handler: Mara, bond: familiar}
  things:
    - {name: pack, at: [11, 11]}
  script:
    - {who: Mara, tells: Ash, to: {fetch: pack}, round: 3}

a tame bird does not bolt up to an ox:
  rules: pets
  rounds: 5
  map: {size: [14, 14], walls: [[[3, 11], [11, 4]], [[1, 0], [3, 9]]], exits: []}
  creatures:
    - {name: Mara, kind: person, side: party, at: [3, 12]}
    - {name: Ash, kind: dog, handler: Mara, at: [10, 9]}
    - {name: Foe0, kind: scorpion, side: wild, at: [0, 11]}
    - {name: Beast, kind: swan, at: [3, 4], side: neutral, count: 3, stats: {tameness: tame}}
    - {name: Carter, kind: person, side: party, at: [2, 11]}
    - {name: Team, kind: ox, handler: Carter, count: 2}
  things:
    - {name: cart, at: [6, 4], hitched: [Team], carries: [barrel]}
  script:
    - {who: Mara, goes: [12, 13], round: 4}

a way out of smoke does not lead to a foe that was seen:
  rules: pf2
  rounds: 8
  map:
    size: [14, 14]
    walls: [[[6, 8], [2, 4]], [[6, 10], [8, 12]]]
    areas:
      - {terrain: steep, from: [6, 13], to: [8, 13]}
      - {terrain: difficult, from: [7, 0], to: [9, 1]}
      - {terrain: drop, from: [1, 7], to: [3, 8]}
      - {from: [13, 10], to: [13, 11], terrain: fire}
    exits: []
    fire_spreads: true
  creatures:
    - {name: Mara, kind: person, side: party, at: [11, 9]}
    - {name: Ash, kind: dog, handler: Mara, at: [2, 2]}
    - {name: Foe0, kind: orc, side: foes, at: [5, 3]}
    - {name: Foe1, kind: ox, side: wild, at: [10, 6]}
    - {name: Foe2, kind: polar bear, side: wild, at: [7, 7]}
    - {name: Drover, kind: person, at: [0, 6], side: party, wants: {reach: [13, 5]}, tactic: walk}
    - {name: Mule, kind: ox, handler: Drover}
    - {name: Bay, kind: riding horse, handler: Odo, led_by: Odo}
    - {name: Odo, kind: person, side: foes, at: [11, 13]}
  script:
    - {who: Mara, tells: Ash, to: {go: [9, 1]}, when: {who: Ash, did: move}}

a flight does not end where another foe would drive it back:
  rules: d20
  rounds: 8
  map:
    size: [14, 14]
    walls: [[[10, 5], [9, 2]], [[4, 11], [8, 2]]]
    areas: [{from: [6, 3], to: [11, 8], terrain: water}]
    exits: []
  creatures:
    - {name: Mara, kind: person, side: party, at: [7, 2]}
    - {name: Ash, kind: dog, handler: Mara, at: [2, 13], tied: [2, 13]}
    - {name: Birch, kind: constrictor, handler: Mara, at: [2, 11]}
    - {name: Foe0, kind: bandit, side: foes, at: [3, 1], tactic: idle}
    - {name: Foe1, kind: black bear, side: wild, at: [8, 13]}
    - {name: Bay, kind: mule, handler: Odo}
    - {name: Odo, kind: person, side: foes, wants: {reach: [10, 4]}, at: [4, 2]}
    - {name: Drover, kind: person, at: [3, 6], side: party, wants: {reach: [13, 4]}}
    - {name: Mule, kind: mule, handler: Drover, led_by: Drover}
    - {name: Jaws, kind: squid, at: [11, 6], handler: Mara}

a hunter does not prowl with a foe upon it:
  rules: tether
  rounds: 6
  map:
    size: [14, 14]
    areas:
      - {terrain: fire, from: [5, 12], to: [7, 13]}
      - {terrain: fire, from: [2, 11], to: [4, 12]}
      - {terrain: wall, from: [6, 4], to: [8, 5]}
  creatures:
    - {name: Mara, kind: person, side: party, at: [6, 12]}
    - {name: Ash, kind: dog, handler: Mara, at: [13, 8]}
    - {name: Foe0, kind: barbarian, side: foes, at: [7, 6], tactic: idle}
    - {name: Bay, kind: mule, handler: Odo, led_by: Odo}
    - {name: Odo, kind: person, side: party, wants: {reach: [11, 12]}, at: [9, 7]}
    - {name: Beast, kind: hawk, at: [7, 2], side: wild, motive: starving, count: 4}
  script:
    - {who: Mara, tells: Ash, to: {go: [0, 4]}, round: 1}
    - {who: Mara, takes: 1d4, round: 3}

a coaxed animal is done once it is as near as it can get:
  rules: dnd5e
  rounds: 7
  map: {size: [14, 14], areas: [{terrain: wall, from: [2, 8], to: [4, 9]}]}
  creatures:
    - {name: Mara, kind: person, side: party, at: [2, 12], tactic: fight, carries: [titbit]}
    - {name: Ash, kind: stegosaurus, handler: Mara, at: [6, 4], task: {stay: null}}
    - {name: Birch, kind: dog, handler: Mara, at: [6, 3]}
    - {name: Foe0, kind: lizard, side: wild, at: [6, 0]}
  script:
    - {who: Mara, goes: [0, 8], round: 4}
    - {round: 2, who: Mara, coaxes: Foe0}
    - {round: 2, who: Mara, offers: titbit, to: Foe0}
    - {round: 4, who: Mara, coaxes: Ash}

one who is blocked remembers it out of sight:
  rules: tether
  rounds: 2
  map: {size: [14, 14], walls: [[[13, 12], [4, 12]], [[8, 13], [7, 1]]]}
  creatures:
    - {name: Foe0, kind: skeleton, side: foes, at: [7, 13], wants: {steal: pack}}
    - {name: Foe1, kind: wizard, side: foes, at: [0, 0]}
    - {name: Foe2, kind: orc, side: foes, at: [13, 12]}
    - {name: Tam, kind: person, at: [11, 6], side: party}
  things:
    - {name: pack, at: [12, 5]}

a fugitive does not go back to its errand while afraid:
  rules: pf1
  rounds: 8
  map: {size: [14, 14], areas: [{terrain: water, from: [9, 4], to: [11, 5]}], exits: []}
  creatures:
    - {name: Mara, kind: person, side: party, at: [0, 1], tactic: idle}
    - {name: Ash, kind: dog, handler: Mara, at: [6, 9], task: {go: [10, 1]}}
    - {name: Foe0, kind: lion, side: wild, at: [12, 4]}
    - {name: Foe1, kind: commoner, side: foes, at: [0, 9], tactic: flee}
  script:
    - {who: Foe1, goes: [9, 4], round: 4}

a giant does not stand under a bird that it cannot reach:
  rules: pf1
  rounds: 7
  map:
    size: [14, 14]
    areas: [{from: [3, 1], to: [5, 4], height: 10}, {from: [4, 5], to: [4, 5], terrain: ladder}]
    ceiling: 30
  creatures:
    - {name: Mara, kind: person, side: party, at: [5, 2]}
    - {name: Ash, kind: dog, handler: Mara, at: [10, 2], task: {guard: [8, 11]}}
    - {name: Birch, kind: dog, handler: Mara, at: [8, 11]}
    - {name: Foe2, kind: hill giant, side: foes, at: [7, 7]}
    - {name: Wing, kind: owl, at: [11, 3], handler: Mara}
    - {name: Tam, kind: person, at: [11, 7], side: party}
    - {name: Hag, kind: person, at: [1, 2], side: foes}

backing away gains ground:
  rules: tether
  rounds: 5
  map: {size: [14, 14], areas: [{from: [11, 3], to: [13, 5], height: 5}], exits: []}
  creatures:
    - {name: Mara, kind: person, side: party, at: [1, 10], tactic: back away}
    - {name: Ash, kind: dog, handler: Mara, at: [13, 0]}
    - {name: Birch, kind: dog, handler: Mara, at: [12, 0]}
    - {name: Foe1, kind: stout, side: foes, at: [9, 2], tactic: flee}
    - {name: Wing, kind: bat, at: [2, 7], side: wild, now: {height: 20}}
    - {name: Tam, kind: person, at: [12, 2], side: party}
  script:
    - {who: Birch, takes: 1d4, round: 1}

a pigeon does not bolt up to an eagle:
  rules: pf1
  rounds: 6
  map: {size: [14, 14], walls: [[[8, 4], [4, 1]]], exits: []}
  creatures:
    - {name: Mara, kind: person, side: party, at: [4, 4]}
    - {name: Ash, kind: dog, handler: Mara, at: [7, 3], task: {go: [13, 5]}}
    - {name: Birch, kind: eagle, handler: Mara, at: [6, 9], treatment: neglected}
    - {name: Foe0, kind: medium earth elemental, side: foes, at: [5, 8], wants: {steal: pack}}
    - {name: Beast, kind: pigeon, at: [0, 10], side: neutral}
  things:
    - {name: pack, at: [2, 6]}
  script:
    - {round: 2, who: Mara, leads: Birch}
    - {round: 1, who: Mara, tells: Ash, to: {scout: [3, 7]}}

a way round water does not lead through somebody:
  rules: pets
  rounds: 8
  map:
    size: [14, 14]
    walls: [[[11, 7], [5, 8]]]
    doors: [{from: [7, 11], to: [8, 11]}]
    areas: [{from: [4, 0], to: [5, 13], terrain: water}]
  creatures:
    - {name: Mara, kind: person, side: party, at: [12, 7], tactic: idle}
    - {name: Bay, kind: riding horse, at: [4, 12], handler: Odo}
    - {name: Odo, kind: person, side: foes, wants: {reach: [7, 1]}, rides: Bay}

a way round fire does not lead through somebody:
  rules: dnd5e
  rounds: 8
  map:
    size: [14, 14]
    walls: [[[7, 13], [6, 4]], [[5, 5], [13, 9]]]
    areas: [{from: [11, 8], to: [11, 8], terrain: fire}]
    light: dark
    fire_spreads: true
  creatures:
    - {name: Mara, kind: person, side: party, at: [9, 12]}
    - {name: Ash, kind: dog, handler: Mara, at: [4, 4]}
    - {name: Foe0, kind: guard, side: foes, at: [3, 10]}
    - {name: Tam, kind: person, at: [7, 8], side: party}
  script:
    - {round: 3, who: Tam, attacks: Ash}

a wolf does not square up beside the threat that it has left:
  rules: d20
  rounds: 7
  map:
    size: [14, 14]
    walls: [[[6, 8], [1, 4]]]
    doors: [{from: [3, 2], to: [4, 2]}]
    areas: [{from: [9, 5], to: [12, 6], height: 10}]
    exits: []
  creatures:
    - {name: Mara, kind: person, side: party, at: [5, 9], tactic: idle}
    - {name: Ash, kind: dog, handler: Mara, at: [11, 8]}
    - {name: Foe0, kind: zombie, side: foes, at: [11, 6]}
    - {name: Foe2, kind: wolf, side: wild, at: [7, 4]}

it does not go back past the threat before last:
  rules: pf2
  rounds: 8
  map:
    size: [14, 14]
    walls: [[[0, 2], [8, 4]], [[12, 8], [1, 13]], [[8, 4], [1, 12]]]
    doors: [{from: [12, 2], to: [13, 2]}]
    areas: [{terrain: water, from: [12, 2], to: [13, 3]}, {from: [13, 9], to: [13, 10], terrain: fire}]
    wind: west
    exits: []
    fire_spreads: true
  creatures:
    - {name: Mara, kind: person, side: party, at: [1, 13], tactic: idle}
    - {name: Ash, kind: dog, handler: Mara, at: [11, 4]}
    - {name: Birch, kind: hyena, handler: Mara, at: [2, 1], task: {stay: null}}
    - {name: Foe0, kind: coyote, side: wild, at: [8, 13]}
    - {name: Foe1, kind: cleric, side: foes, at: [6, 1]}
    - {name: Foe2, kind: barbarian, side: foes, at: [7, 6]}
    - {name: Odo, kind: person, side: foes, at: [5, 7]}
    - {name: Jaws, kind: elephant, at: [8, 2], side: wild}
  script:
    - {round: 1, who: Foe2, becomes: grappled, by: Jaws}

a rider at the edge of the map rides out of the smoke:
  rules: beastcraft
  rounds: 8
  map: {size: [14, 14], areas: [{terrain: fire, from: [4, 4], to: [6, 5]}], fire_spreads: true, ceiling: 30}
  creatures:
    - {name: Bay, kind: mule, at: [9, 12], handler: Odo}
    - {name: Odo, kind: person, side: foes, rides: Bay}

a fugitive finds the foe that it cannot stop beside:
  rules: tether
  rounds: 7
  map:
    size: [14, 14]
    walls: [[[12, 3], [13, 12]]]
    areas: [{terrain: fire, from: [5, 1], to: [7, 2]}]
    light: dark
    exits: []
  creatures:
    - {name: Mara, kind: person, side: party, at: [3, 3]}
    - {name: Birch, kind: zebra, handler: Mara, at: [2, 9]}
    - {name: Foe0, kind: ogre, side: foes, at: [0, 10]}
    - {name: Foe1, kind: orca, side: wild, at: [4, 4]}
    - {name: Carter, kind: person, side: party, tactic: flee, at: [2, 7]}
    - {name: Beast, kind: giant eagle, at: [6, 9], side: wild}
  things:
    - {name: kill, at: [7, 5], food: anything}

a slow animal pushes past its friends and off the map:
  rules: pets
  rounds: 7
  map:
    size: [14, 14]
    walls: [[[1, 4], [8, 4]]]
    areas: [{terrain: fire, from: [6, 5], to: [8, 6]}]
    wind: west
    fire_spreads: true
  creatures:
    - {name: Mara, kind: person, side: party, at: [12, 5]}
    - {name: Foe0, kind: hobgoblin, side: foes, at: [8, 3], tactic: idle}
    - {name: Drover, kind: person, at: [1, 4], side: party}
    - {name: Mule, kind: mule, handler: Drover}
    - {name: Carter, kind: person, side: party, rides: cart}
    - {name: Team, kind: ox, handler: Carter}
    - {name: Jaws, kind: octopus, at: [2, 7], handler: Mara}
  things:
    - {name: cart, at: [5, 8], hitched: [Team], carries: [barrel]}

a scout skirts a foe that it can no longer sense:
  rules: willpower
  rounds: 8
  map:
    size: [14, 14]
    walls: [[[3, 2], [6, 9]]]
    areas:
      - {terrain: wall, from: [8, 7], to: [10, 8]}
      - {terrain: fire, from: [11, 7], to: [13, 8]}
      - {from: [6, 6], to: [6, 6], terrain: tree}
  creatures:
    - {name: Mara, kind: person, side: party, at: [12, 1], tactic: sneak}
    - {name: Ash, kind: crab, handler: Mara, at: [4, 9], task: {fetch: pack}}
    - {name: Beast, kind: pigeon, at: [11, 13], side: wild}
  things:
    - {name: pack, at: [2, 0]}
  script:
    - {who: Ash, becomes: hidden, when: {who: Ash, did: move}}
    - {round: 2, who: Mara, tells: Ash, to: {scout: [8, 11]}}

a led horse takes no way round that its lead forbids:
  rules: dnd5e
  rounds: 7
  map:
    size: [14, 14]
    walls: [[[13, 0], [1, 8]], [[6, 6], [6, 13]]]
    doors: [{from: [4, 12], to: [5, 12]}]
    areas: [{terrain: difficult, from: [4, 12], to: [6, 13]}, {terrain: fire, from: [2, 5], to: [4, 6]}]
  creatures:
    - {name: Mara, kind: person, side: party, at: [2, 4]}
    - {name: Foe0, kind: bugbear, side: foes, at: [1, 3]}
    - {name: Bay, kind: riding horse, handler: Odo, led_by: Odo}
    - {name: Odo, kind: person, side: party, at: [12, 0]}

a gosling that is put up in the dark stays up:
  rules: pets
  rounds: 7
  map: {size: [14, 14], light: dark}
  creatures:
    - {name: Beast, kind: goose, at: [6, 4], side: neutral}
    - {name: Cub, kind: goose, at: [2, 10], side: neutral, age: young}
    - {name: Carter, kind: person, side: party, at: [9, 2]}
    - {name: Team, kind: mule, handler: Carter}
  things:
    - {name: cart, at: [2, 5], hitched: [Team]}

one who makes off does not step to and fro:
  rules: beastcraft
  rounds: 8
  map:
    size: [14, 14]
    walls: [[[5, 13], [4, 8]]]
    areas: [{from: [3, 10], to: [3, 11], terrain: fire}]
    light: dark
    wind: west
    exits: []
  creatures:
    - {name: Mara, kind: person, side: party, at: [8, 6], tactic: idle}
    - {name: Ash, kind: dog, handler: Mara, at: [12, 11]}
    - {name: Birch, kind: young dragon, handler: Mara, at: [0, 8]}
    - {name: Foe0, kind: cat, side: wild, at: [7, 5]}
    - {name: Foe1, kind: cleric, side: foes, at: [5, 13]}
    - {name: Foe2, kind: cat, side: wild, at: [4, 6]}
    - {name: Jaws, kind: crocodile, at: [2, 2], side: wild, motive: rabid}
    - {name: Spirit, kind: mammoth, at: [0, 4], handler: Mara}
    - {name: Tam, kind: person, at: [8, 11], side: party, tactic: idle}
  script:
    - {round: 1, who: Mara, heals: 2d4, by: Tam}

a horse squeezes out of a fire:
  rules: pf1
  rounds: 2
  map:
    size: [14, 14]
    walls: [[[0, 13], [3, 1]], [[8, 3], [1, 2]]]
    areas: [{from: [1, 0], to: [2, 0], terrain: fire}]
    exits: []
  creatures:
    - {name: Bay, kind: light horse, at: [0, 0], handler: Odo}
    - {name: Odo, kind: person, side: foes, rides: Bay}
    - {name: Carter, kind: person, side: party, rides: cart}
    - {name: Team, kind: dog, handler: Carter}
  things:
    - {name: cart, at: [2, 2], hitched: [Team], carries: [barrel]}

a fox between two threats stays where it is:
  rules: tether
  map: {size: [14, 14], walls: [[[3, 2], [4, 8]]], exits: []}
  creatures:
    - {name: Mara, kind: person, side: party, at: [2, 8], tactic: hold}
    - {name: Ash, kind: dog, handler: Mara, at: [12, 5]}
    - {name: Birch, kind: seal, handler: Mara, at: [11, 2]}
    - {name: Foe0, kind: shark, side: wild, at: [0, 0]}
    - {name: Foe1, kind: ghoul, side: foes, at: [3, 2], tactic: idle}
    - {name: Beast, kind: fox, at: [13, 2], side: neutral}

a hunter that cannot retreat toward its prey fights whoever holds it up:
  rules: tether
  map:
    size: [14, 14]
    light: dim
  creatures:
    - {name: Mara, kind: person, side: party, at: [9, 1], tactic: idle}
    - {name: Ash, kind: moose, handler: Mara, at: [6, 6]}
    - {name: Birch, kind: elk, handler: Mara, at: [3, 5]}
    - {name: Jaws, kind: rat swarm, at: [10, 4], side: wild, motive: starving}

an owl that has given way to a rival does not square up again:
  rules: pets
  map:
    size: [14, 14]
    walls: [[[9, 8], [3, 12]], [[9, 10], [1, 12]]]
    areas: [{from: [5, 11], to: [6, 13], height: 20}, {from: [12, 13], to: [12, 13], terrain: tree}, {from: [7, 13], to: [7, 13], terrain: stairs}]
    light: dark
    wind: west
    exits: []
  creatures:
    - {name: Mara, kind: person, side: party, at: [2, 5], carries: [titbit]}
    - {name: Ash, kind: dog, handler: Mara}
    - {name: Birch, kind: dog, handler: Mara}
    - {name: Foe0, kind: orc, side: foes, at: [0, 0]}
    - {name: Jaws, kind: hell hound, at: [12, 9], side: wild}
    - {name: Bay, kind: warhorse, at: [5, 11], handler: Odo}
    - {name: Odo, kind: person, side: foes, rides: Bay}
    - {name: Stray, kind: giant crab, at: [13, 13], side: wild, now: {conditions: [trapped]}}
    - {name: Wing, kind: owl, at: [7, 2], side: wild, now: {height: 20}}
  script:
    - {who: Foe0, arrives: true, round: 2}
    - {round: 1, who: Mara, offers: titbit, to: Ash}
    - {round: 1, who: Mara, coaxes: Bay}
