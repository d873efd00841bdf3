# Two shamans want a bear that will not leave its den. Uma breaks it, while Korg hangs back to snatch it. Who gets it?
# Try: --set Korg.strategy=drain   --set Uma.strategy=top-up   --set Bear.stats.morale=8
title: Two shamans, one cave bear
rules: willpower
rounds: 12
map:
  size: [24, 18]
creatures:
  - {name: Uma, pronoun: she, kind: shaman, side: river tribe, at: [4, 9], wants: {control: Bear}, strategy: drain}
  - {name: Korg, pronoun: he, kind: shaman, side: hill tribe, at: [21, 8], wants: {control: Bear}, strategy: wait}
  - {name: Bear, kind: cave bear, side: neutral, at: [12, 9], motive: {den: [12, 9]}, stats: {morale: 7}, now: {willpower: 3}}
questions:
  Uma takes it first:
    before: [{who: Uma, did: take_control}, {who: Korg, did: take_control}]
  Korg takes it first:
    before: [{who: Korg, did: take_control}, {who: Uma, did: take_control}]
  it mauls somebody in its frenzy:
    before: [{who: Bear, did: hit}, {any: [{who: Uma, did: take_control}, {who: Korg, did: take_control}]}]
  Uma holds it at the end: {who: Uma, holds: Bear}
  Korg holds it at the end: {who: Korg, holds: Bear}
  round in which it breaks: {first_round: {who: Bear, did: frenzy}}
