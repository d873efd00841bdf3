# A task is put aside only for immediate danger (BC-53), and never because the handler is down or away (BC-66).

animal:
  first:
    - use: with a cart
    - use: script
    - use: out of the fire
    - use: approached
    - use: refuge
    - use: out of the fight
    - {name: fright, if: [frightened], use: fear}
    - {name: wild fear, if: [wild], use: fear}
    - use: keeping clear
    - use: loyalty
    - use: under a rider
    - {name: wild and attacked, if: [attacked], use: under attack}
    - use: immediate danger
    - use: journey
    - use: food
    - {name: watchful, if: [not task is guard], use: watchdog}
    - use: on a rope
    - use: pining
    - name: its task
      if: [under orders]
      rule: BC-45
      first:
        - {name: balks, if: [death about, task suicidal], do: finish, manner: suicidal, rule: BC-39,
           why: its task would be the death of it}
        - use: tasks
        - {name: waits for its chance, do: hold, why: it cannot get on with its task just now}
    - use: greed
    - use: clinging
    - use: boldness
    - use: no task
    - use: no handler
    - use: idle

keeping clear:
  if: [afraid]
  rule: BC-116
  first:
    - {name: keeps backing away, if: [menaced], do: withdraw, target: danger, why: it is not yet out of harm's way}
    - {name: turns at bay, do: attack, target: foe in reach, rule: AN-24, why: it is cornered}
    - {name: keeps out of harm's way, do: hold, why: it is not safe to go back}

under a rider:
  if: [saddled, guided]
  rule: BC-117
  first:
    - {name: carries its rider, if: [steered], do: carry, why: it goes where it is steered}
    - {name: kicks out, if: [harried, beside own attacker, not temperament is timid], do: attack, target: own attacker,
       rule: BC-53, why: it has been attacked}
    - {name: answers to its rider, if: [not under orders, not at last vitality], do: hold,
       why: its rider has it in hand}

immediate danger:
  if: [in danger]
  rule: BC-61
  first:
    - {name: seeks safety, if: [at last vitality], do: withdraw, target: danger, manner: wounds,
       why: one more Wound would drop it}
    - {name: seeks safety, if: [death about, daunted by nearest foe], do: withdraw, target: danger,
       manner: overwhelmed, rule: BC-39, why: it is no match for such a foe}
    - {name: stands up to its attacker, if: [temperament is timid, personality is bold], do: attack,
       target: own attacker, rule: AN-130, why: it is bolder than the rest of its kind}
    - {name: runs from its attacker, if: [temperament is timid, harried], do: withdraw, target: danger,
       manner: attacked, rule: AN-61, why: a timid animal defends itself by running}
    - {name: protects its charge, if: [not temperament is timid], do: attack, target: attacker of charge,
       why: somebody in its care is being attacked}
    - {name: fights back, do: attack, target: own attacker, why: it has been attacked}
    - {name: runs from an attacker that it cannot get at, do: withdraw, target: danger, manner: attacked, rule: AN-59,
       if: [harried, not on an errand, has pursuer, not could reach own attacker],
       why: it is being attacked and cannot fight back}

tasks:
  first:
    - {if: [task is attack], use: attack}
    - {if: [task is bay], use: bay}
    - {if: [task is guard], use: guard}
    - {if: [task is stay], use: stay}
    - {if: [task is follow], use: follow}
    - {if: [task is fetch], use: fetch}
    - {if: [task is trail], use: trail}
    - use: scout
    - {if: [task is go], use: go}

attack:
  rule: BC-49
  first:
    - {name: lets go, if: [quarry beaten], do: finish, manner: done, rule: BC-50, why: its quarry is out of the fight}
    - {name: attacks as ordered, do: attack, target: quarry, why: it was set on this foe}
    - {name: hunts for its quarry, if: [not has quarry, quarry nearby], do: go, target: task object,
       why: it can still hear or smell the foe that it was set on}
    - {name: gives up the attack, if: [not has quarry, not quarry nearby], do: finish, manner: lost, rule: BC-50,
       why: it cannot sense its quarry}
    - {name: gives up the attack, if: [not could reach task object], do: finish, manner: impossible,
       why: it cannot get at its quarry}

guard:
  rule: BC-47
  first:
    - use: pursuit
    - {name: gives up its watch, if: [quarry named, not has task object], do: finish, manner: lost, rule: AN-75,
       why: it has lost what it was guarding}
    - {name: gives warning, do: warn, target: newcomer, why: somebody is nearing what it guards}
    - {name: protects its charge, if: [has charge], do: attack, target: attacker of charge,
       why: somebody in its care is being attacked}
    - {name: attacks an intruder, if: [not daunted by intruder], do: attack, target: intruder,
       why: a foe has come too close to what it guards}
    - {name: noses out an intruder, do: go, target: lurker, rule: AN-76,
       why: it can tell that a foe is close to what it guards}
    - use: night noises
    - {name: goes back to its post, if: [guarding a spot], do: go, target: post, within: 0,
       why: it was told to guard it}
    - {name: keeps to its charge, if: [not guarding a spot], do: go, target: post, why: it was told to guard them}
    - {name: stands guard, do: hold, why: nothing has come near enough to drive off}

follow:
  first:
    - use: stand by its handler
    - use: heel

stand by its handler:
  if: [foes about, not temperament is timid, not at last vitality]
  rule: BC-118
  first:
    - {name: goes to its handler's aid, do: attack, target: attacker of charge, why: they are being attacked}

trail:
  rule: BC-51
  first:
    - name: at the end of the trail
      if: [has quarry]
      first:
        - {name: goes to its find, do: go, target: quarry, within: 2, rule: AN-394,
           why: its handler cannot tell where the quarry is until it gets there}
        - {name: signals its find, if: [not announced quarry], do: warn, target: quarry, why: it has found its quarry}
        - {name: halts, do: finish, manner: done, why: it has found its quarry}
    - {name: halts, if: [quarry beaten], do: finish, manner: done, why: it has found its quarry lying senseless}
    - {name: follows the scent, do: go, target: task object, manner: trailing, why: it was given this scent}
    - {name: loses the scent, if: [not has moved], do: finish, manner: lost, rule: BC-44,
       why: it can find no more of the trail}
    - {name: casts about, do: hold, why: it has come to the end of what it could smell}

no safe way back:
  first:
    - {name: waits for a way back, do: hold, rule: BC-52, why: it knows no safe one}

end of the way:
  first:
    - {name: looks about, if: [has moved], do: hold, why: it has come as far as it can}

no task:
  if: [kept]
  rule: BC-62
  first:
    - use: stand by its handler
    - name: its handler is down
      if: [handler fallen]
      rule: AN-69
      first:
        - {name: goes to its fallen handler, do: go safely, target: handler, why: it is attached to them}
        - {name: keeps vigil, if: [beside handler], do: hold, why: it will not leave its fallen handler}
    - use: second nature
    - {name: waits, if: [not in danger, handler perceptible], do: hold,
       why: "it has no task, it is safe, and its handler is at hand"}
    - {name: returns to its handler, do: go safely, target: handler, why: it has no task and knows a safe way back}
    - {name: keeps by its handler, if: [beside handler, senses handler], do: hold, why: it has no task}
    - {name: backs off, if: [in danger], do: back off, target: nearest foe, manner: ambling,
       why: it knows no safe way back}
    - {name: waits where it is, do: hold, why: it knows no safe way back}

# These rules leave an animal no say in whom it stands by or shuns.
misgivings:
  first: []

no handler:
  if: [wild]
  first:
    - use: nature
    - use: fight on
    - use: in the wild

# A handler's turn, before they fight.
giving orders:
  first:
    - name: signals
      if: [left to give orders]
      rule: AN-55
      first:
        - {name: calls off a beast, do: order, target: flagging beast, manner: follow, why: the beast is getting hurt}
        - {name: sets a beast on, if: [foes about], do: set on, target: free beast, why: there is a foe for it}
        - {name: calls a beast in, if: [not foes about], do: order, target: stray beast, manner: follow,
           why: the beast has strayed}
        - {name: calls a beast along, if: [not foes about, has lead], do: order, target: idle beast, manner: follow,
           rule: BC-118, why: "there is a foe to look for, and it would otherwise wait behind"}
    - {name: stands ready, if: [keeps a beast, spent], do: hold, rule: BC-106, why: there are no dice to spare}
    - {name: goes to see, if: [keeps a beast, not foes about], do: go, target: tip, rule: BC-112,
       why: a scout has reported danger}
