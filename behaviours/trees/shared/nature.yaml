# How an animal meets others: the ladder from watching to striking, and the hunt. docs/animals.md explains both.

in the wild:
  if: [wild]
  first:
    - use: goal
    - use: madness
    - use: starvation
    - use: keep to its parent
    - use: hold its ground
    - use: give way
    - use: feed
    - use: hunt
    - use: keep an eye out
    - use: mind its stake
    - use: perch

# The same nature, under an animal's training.
second nature:
  if: [kept, others about]
  first:
    - use: madness
    - use: starvation
    - {name: gives warning, if: [instinct pack, not announced threatening beast], do: warn, target: threatening beast,
       rule: AN-66, why: it has noticed a dangerous animal}
    - use: hold its ground
    - use: give way
    - {name: chases game, if: [not in combat, not handler fallen], use: hunt}
    - {name: uneasy, if: [has threatening beast, with its handler, not handler fallen], use: keep an eye out}

madness:
  if: [motive is rabid]
  rule: AN-147
  first:
    - {name: attacks without cause, do: attack, target: nearest stranger, why: it is rabid}
    - {name: roams after a victim, do: go, target: lead, why: it is rabid}

starvation:
  if: [motive is starving, a hunter]
  rule: AN-147
  first:
    - use: wait for the venom
    - {name: stalks its prey, if: [not prey has seen it, not prey in rushing range, not hunts by chase], do: stalk,
       target: chosen prey, manner: creeping, why: its prey is not watching}
    - {name: feeding, if: [not foe within alarm_feet], use: feed}
    - {name: runs down its prey, do: attack, target: chosen prey, manner: hunting, why: it is starving}
    - {name: feeds, if: [not foe within alarm_feet], do: eat, target: carcass, rule: AN-34, why: it is starving}
    - {name: prowls after its prey, if: [not has foe in reach], do: go, target: lead, manner: creeping,
       why: it has had a sign of something to hunt}

under attack:
  if: [wild, not spoiling for a fight, not among people]
  rule: AN-143
  first:
    - {name: fights back, if: [on a hunt, prey worth a rush], do: attack, target: chosen prey, manner: hunting,
       rule: AN-65, why: it still rates the prize as worth the risk}
    - {name: fights back, if: [ready to fight back], do: attack, target: assailant, manner: defence,
       why: it has been attacked at close quarters}
    - {name: runs from its attacker, do: flee, target: pursuer, manner: attacked,
       why: it has nothing to gain from a fight}
    - {name: turns at bay, if: [beside assailant], do: attack, target: assailant, manner: defence, rule: AN-24,
       why: it is cornered}

hold its ground:
  if: [threat in warning range]
  rule: AN-66
  first:
    - name: strike
      if: [ready to strike]
      first:
        - {name: defends its young, if: [at stake young], do: attack, target: located threat, manner: defence,
           rule: AN-142, why: somebody has come too near its young}
        - {name: lashes out, if: [at stake surprise], do: attack, target: located threat, manner: defence,
           rule: AN-142, why: it has been surprised at close quarters}
        - {name: charges, if: [at stake wounds], do: attack, target: located threat, manner: defence, rule: AN-142,
           why: it is hurt and somebody has come too near}
        - {name: goes to its fellow's aid, if: [at stake kin], do: attack, target: located threat, manner: defence,
           rule: AN-142, why: one of its own is being attacked}
        - {name: drives off a trespasser, do: attack, target: located threat, manner: defence,
           why: the intruder has not given way}
    - {name: makes a bluff charge, if: [ready to bluff, threat in striking range], do: bluff, target: located threat,
       why: it wants the intruder gone without a fight}
    - name: warn off
      if: [ready to stand]
      first:
        - {name: makes a threat display, if: [threat in striking range], do: threaten, target: threat,
           why: somebody has come too close}
        - {name: makes a threat display, if: [has reason to stay], do: threaten, target: threat,
           why: it will not give ground}

give way:
  if: [threat too near, not has reason to stay]
  rule: AN-67
  first:
    - {name: bolts, if: [rushed], do: flee, target: threat, manner: wariness, why: danger is coming at it}
    - {name: startles and runs, if: [at stake surprise], do: flee, target: threat,
       manner: wariness, why: danger is suddenly upon it}
    - {name: makes off, do: move off, target: threat, why: it keeps its distance from what might harm it}
    - {name: pulls at its rope, if: [roped, on a rope, instinct herd], do: flee, target: threat, manner: wariness,
       why: it cannot keep its distance}
    - name: no way out
      if: [threat in warning range]
      rule: AN-142
      first:
        - {name: turns at bay, if: [ready to strike if cornered], do: attack, target: located threat, manner: defence,
           why: it is cornered}
        - {name: glares, do: threaten, target: threat, why: it has nowhere to go}

keep an eye out:
  if: [has threat]
  rule: AN-67
  first:
    - {name: squares up to a rival, if: [has reason to stay, has the upper hand, wild], do: face,
       target: rival, rule: AN-141, why: it rates itself a match}
    - {name: closes up with its herd, if: [wild], do: bunch, target: threat, rule: AN-146,
       why: there is safety in numbers}
    - {name: stands and watches, do: watch, target: threat, why: it has noticed something that may be a danger}

keep to its parent:
  if: [a youngster]
  rule: AN-146
  first:
    - {name: keeps to its parent, do: go, target: parent, within: 2, why: it is too young to fend for itself}
    - {name: huddles by its parent, if: [has parent], do: hold, why: it is too young to fend for itself}

mind its stake:
  if: [keeps a place]
  rule: AN-142
  first:
    - {name: goes back to what it guards, if: [not roused], do: go, target: stake, within: 2, manner: ambling,
       why: it has something there to defend}

feed:
  if: [a hunter, not attacked, not kept aloft]
  rule: AN-34
  first:
    - {name: feeds, if: [not foe within 15], do: eat, target: its kill,
       why: it has made a kill and nobody is driving it off}
    - {name: feeds, if: [instinct predator, kept, not foe within 15], do: eat, target: kill,
       why: it has made a kill and nobody is driving it off}

hunt:
  if: [a hunter]
  rule: AN-65
  first:
    - use: wait for the venom
    - {if: [on a hunt, not tired of stalking], use: below its quarry}
    - name: a failed hunt
      if: [on a hunt]
      rule: AN-145
      first:
        - {name: gives up the chase, if: [chase spent], do: give up, manner: outrun, why: it cannot catch its prey}
        - {name: loses interest, if: [tired of stalking], do: give up, manner: patience,
           why: its prey has given it no opening}
        - {name: gives up the hunt, if: [not has chosen prey], do: give up, manner: odds,
           why: it senses nothing that is worth the risk}
        - {name: abandons its stalk, if: [not hunts by chase, prey running, not prey in rushing range], do: give up,
           manner: seen, why: it was seen too soon}
    - use: hunt from the air
    - {name: runs down its prey, if: [prey worth a rush, prey in rushing range], do: attack, target: chosen prey,
       manner: hunting, why: it rates its chances as good}
    - {name: tests its prey, if: [hunts by chase], do: stalk, target: chosen prey, manner: testing,
       why: it is looking for one that is weak or will run}
    - {name: stalks its prey, if: [hunts by stalk, not prey running], do: stalk, target: chosen prey, manner: creeping,
       why: it has to be close before it rushes}
    - {name: lies in wait, if: [hunts by ambush, not prey running], do: stalk, target: chosen prey, manner: waiting,
       why: its prey has not come near enough}
    - {name: prowls after its prey, if: [motive is hungry, not foes about, not roused, not has threat, not resting],
       do: go, target: lead, manner: creeping, why: it has had a sign of something to hunt}
