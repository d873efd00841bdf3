# People and monsters, who stand in for the players' and the game master's choices.

person:
  first:
    - use: driving
    - use: script
    - use: approaching
    - use: tending
    - use: doing nothing
    - use: holds
    - use: out of the fire
    - use: running away
    - use: breaking
    - use: fear
    - use: keeping the peace
    - use: roused
    - use: sparing a charmer
    - use: giving orders
    - {name: on its way, if: [not attacked], use: journey}
    - use: holding a place
    - use: goal
    - use: answering blows
    - use: sneaking
    - use: fighting

script:
  locked: true
  if: [scripted, cued]
  rule: AN-50
  first:
    - {name: gives an order, if: [cue is tells], do: order, target: cue, manner: scripted, why: the script says so}
    - {name: attacks, if: [cue is attacks], do: attack, target: cue, manner: scripted, why: the script says so}
    - {name: sets off, if: [cue is goes], do: go, target: cue, within: 0, manner: scripted, why: the script says so}
    - {name: throws something, if: [cue is throws], do: throw, target: cue, manner: scripted, why: the script says so}
    - {name: casts a spell, if: [cue is casts], do: cast, target: cue, manner: scripted, why: the script says so}
    - {name: goes to mount, if: [cue is mounts], do: mount, target: cue, manner: scripted, why: the script says so}
    - {name: makes to dismount, if: [cue is dismounts], do: dismount, manner: scripted, why: the script says so}
    - {name: approaches an animal, if: [makes approaches, cue is an approach], do: approach, target: cue,
       manner: scripted, why: the script says so}
    - {name: goes to heal, if: [cue is tends], do: tend, target: cue, manner: scripted, why: the script says so}
    - {name: cannot do as the script says, do: skip, manner: scripted, why: there is no way to}

journey:
  if: [scripted]
  rule: AN-50
  first:
    - {name: goes on, do: go, target: destination, within: 0, manner: heeling, why: the script sent it there}

doing nothing:
  if: [tactic is idle]
  rule: AN-54
  first:
    - use: journey
    - {name: stands idle, do: hold, why: its tactic is idle}

running away:
  if: [tactic is flee, not panicked]
  rule: AN-53
  first:
    - {name: runs for it, do: flee, target: danger, why: its tactic is to flee}
    - {name: turns at bay, do: attack, target: foe in reach, why: it is cornered}
    - {name: on its way, if: [not afraid], use: journey}
    - {name: lies low, do: hold, why: "it has nothing to run from, or nowhere to run"}

breaking:
  if: [may break, broken, not panicked]
  rule: AN-116
  first:
    - {name: surrenders, if: [ready to yield], do: surrender, target: captor, rule: AN-117,
       why: it has no fight left in it}
    - name: run
      if: [danger near]
      first:
        - {name: flees, if: [broken by wounds], do: flee, target: danger, manner: wounds,
           why: it is too badly hurt to fight on}
        - {name: flees, if: [not broken by wounds], do: flee, target: danger, manner: losses, why: its side is losing}
        - {name: surrenders, do: surrender, target: captor, rule: AN-117, why: it has nowhere left to run}
        - {name: turns at bay, do: attack, target: foe in reach, why: it is cornered and can expect no mercy}
    - {name: keeps out of the fight, if: [not attacked], do: hold, why: it has no fight left in it}

# These tactics start no fight, and take note of animals on any side.
keeping the peace:
  first:
    - use: walking
    - use: standing
    - use: backing away
    - use: playing dead
    - use: going gently

walking:
  if: [tactic is walk]
  rule: AN-110
  first:
    - {name: fights back, if: [attacked], do: attack, target: assailant, why: it has been attacked}
    - {name: walks on, if: [scripted], do: walk, target: destination, within: 0, why: the script sent it there}
    - name: on its walk
      if: [wants to reach, after something]
      first:
        - {name: walks on, if: [goal is a way out], do: leave, target: goal, manner: ambling, why: its tactic is to walk}
        - {name: walks on, do: walk, target: goal, why: its tactic is to walk}
        - {name: has got there, if: [beside goal, not goal is a way out], do: attain, manner: reached,
           why: that is where it wanted to be}
    - {name: waits, do: hold, why: it has nowhere that it can walk to}

standing:
  if: [tactic is stand]
  rule: AN-111
  first:
    - {name: fights back, if: [attacked], do: attack, target: assailant, why: it has been attacked}
    - {name: stands and shouts, do: shout, target: menace, why: its tactic is to stand}
    - use: journey
    - {name: stands still, do: hold, why: it sees nothing to face}

backing away:
  if: [tactic is back away]
  rule: AN-112
  first:
    - {name: backs away slowly, do: back away, target: menace, why: its tactic is to back away}
    - {name: turns at bay, if: [attacked], do: attack, target: foe at hand, why: it is cornered and under attack}
    - {name: on its way, if: [not has menace], use: journey}
    - {name: keeps still, do: hold, why: "it has nothing to back away from, or no room to"}

playing dead:
  if: [tactic is play dead]
  rule: AN-113
  first:
    - {name: lies still, do: lie still, why: its tactic is to play dead}

holding a place:
  if: [tactic is hold]
  rule: AN-114
  first:
    - {name: strikes from its place, do: attack, target: foe at hand, why: a foe has come in reach}
    - {name: holds its place, do: hold, why: its tactic is to hold}

giving orders:
  if: [left to give orders]
  rule: AN-55
  first:
    - {name: calls off a beast, if: [a beast knows down], do: order, target: flagging beast, manner: down,
       why: the beast is getting hurt}
    - {name: sets a beast on, if: [a beast knows attack, foes about], do: order, target: idle beast, manner: attack,
       why: there is a foe for it}
    - {name: calls a beast in, if: [a beast knows come, not foes about], do: order, target: stray beast, manner: come,
       why: the beast has strayed}

answering blows:
  if: [neutral]
  rule: AN-51
  first:
    - {name: fights back, if: [attacked], do: attack, target: assailant, why: it has been attacked}

sneaking:
  if: [tactic is sneak, hidden]
  rule: AN-52
  first:
    - {name: lies hidden, if: [scripted], do: hold, why: it is waiting on the script}
    - {name: goes for a foe by stealth, do: attack, target: chosen foe, why: its tactic is to sneak}
    - {name: creeps closer, do: go, target: lead, why: its tactic is to sneak}
    - {name: lies hidden, do: hold, why: it has found nobody to creep up on}

fighting:
  rule: AN-51
  first:
    - use: sparing an animal
    - {name: goes for a foe, do: attack, target: chosen foe, why: its tactic is to fight}
    - {name: goes for another foe, if: [foes about], do: attack, target: reachable foe,
       why: it cannot get at its first choice}
    - {name: searches for a foe, do: go, target: lead, why: it is making for its last sign of one}
    - use: journey
    - {name: waits, do: hold, why: there is no foe that it can get at}
