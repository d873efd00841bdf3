# The order of the top branches is PF2-34. A turn may ask more than once: for each command, then for its spare actions.

animal:
  rule: PF2-34
  first:
    - use: with a cart
    - use: script
    - {name: burning, if: [fire about, in fire, able to act], use: out of the fire}
    - use: approached
    - use: fleeing
    - use: loyalty
    - {name: commanded, if: [under orders], rule: PF2-30, use: orders}
    - use: journey
    - use: under a rider
    - {name: keeps up its support, if: [a minion, supporting], do: hold, rule: PF2-49,
       why: Support takes all that it does this round}
    - use: fight for the caster
    - {name: uncommanded, if: [not left to itself], use: look after itself}
    - use: instinct

fleeing:
  if: [frightened, able to act]
  rule: PF2-75
  first:
    - {name: struggles, if: [holds about, caught], do: struggle, rule: PF2-77, why: it is caught}
    - {name: bolts, do: flee, target: danger, manner: fright, why: it is fleeing}
    - {name: cowers, do: hold, rule: PF2-76, why: it is fleeing and has nowhere to run}

orders:
  first:
    - {name: supports its master, if: [task is support], do: support, rule: PF2-49, why: it was commanded to}
    - {if: [task is attack], use: attack}
    - {name: grapple, if: [task is grapple], use: attack}
    - {name: trip, if: [task is trip], use: attack}
    - {name: seeks, if: [task is seek], do: seek, rule: PF2-22, why: it was commanded to}
    - {if: [task is bay], use: bay}
    - {if: [task is guard], use: guard}
    - {if: [task is stay], use: stay}
    - {name: defend, if: [task is defend], use: protect}
    - {if: [task is heel], use: heel}
    - {if: [task is fetch], use: fetch}
    - {if: [task is track], use: track}
    - use: scout
    - {if: [task is go], use: go}
    - {name: has come, if: [task is come, beside master], do: finish, manner: done,
       why: it has reached whoever called it}
    - {name: comes when called, if: [task is come], do: go, target: master, why: it was called}
    - {name: stands down, if: [task is down], do: hold, why: it has been called off}
    - {name: waits for its chance, do: hold, why: it cannot do as it was commanded just now}

under a rider:
  if: [saddled, carrying a rider]
  rule: PF2-58
  first:
    - {name: answers to its rider, if: [awaiting a command], do: hold, why: a mount does only what it is commanded to}

fight for the caster: {if: [summoned, left to itself], rule: PF2-56, use: fighting for its caster}

look after itself:
  rule: PF2-37
  first:
    - name: its own defence
      if: [able to act]
      first:
        - {name: struggles, if: [holds about, caught], do: struggle, why: it is caught}
        - use: out of the fire
        - {name: flees, if: [afraid, danger near], do: flee, target: danger, manner: wounds, rule: PF2-41,
           why: it is too badly hurt to stay}
        - use: act on its own
        - {name: fights back, do: attack, target: attacker in reach, why: it may defend itself with no command}
        - {name: backs away from its attacker, if: [attacked, has pursuer], do: move off, target: pursuer,
           why: it is being attacked and cannot Strike back}
    - name: before the fight
      if: [a minion, awaiting a command, not in combat]
      rule: PF2-91
      first:
        - use: watchdog
        - use: on a rope
        - use: keep company
    - {name: waits for a command, if: [a minion, awaiting a command], do: hold, rule: PF2-36,
       why: a minion with no command only defends itself}
    - {name: balks, if: [not a minion, awaiting a command], do: hold, rule: PF2-25, why: the command has failed}

act on its own:
  if: [a minion, in combat, not afraid]
  first:
    - name: a mature companion
      if: [mature]
      rule: PF2-47
      first:
        - {name: strikes on its own, do: attack, target: opponent in reach, why: a mature companion keeps one action}
        - {name: strikes on its own, do: attack, target: foe in reach, why: a mature companion keeps one action}
        - {name: follows its foe, do: go, target: opponent, why: a mature companion keeps one action}
        - {name: goes to its master, do: go, target: handler, why: a mature companion keeps one action}
    - {name: goes to its master, if: [independent, not attacked], do: go, target: handler, rule: PF2-53,
       why: an independent familiar keeps one action}

instinct:
  if: [left to itself]
  rule: PF2-40
  first:
    - use: out of the fire
    - use: refuge
    - use: out of the fight
    - {name: carries its prey off, if: [carries prey, holding, not afraid], do: carry off, target: held creature,
       rule: PF2-92, why: its prey has friends nearby}
    - use: holds
    - use: fear
    - use: self-defence
    - use: food
    - name: keeps watch  # no order to guard lasts, so a dog that was taught to has to do it unbidden
      if: [watchdog, knows guard, not treated abused]
      rule: AN-32
      first:
        - {name: gives warning, do: warn, target: unannounced foe, why: somebody is prowling about}
        - use: night noises
    - use: watchdog
    - use: on a rope
    - use: greed
    - use: clinging
    - use: boldness
    - use: fight on
    - {name: stands by its fallen handler, if: [instinct pack, kept, treated well, handler fallen, foes about],
       use: protect}
    - use: habit
    - use: nature
    - use: in the wild
    - use: second nature
    - use: keep company
    - use: idle

giving orders:
  if: [left to give orders]
  rule: PF2-93
  first:
    - {name: repeats a command, do: command, target: beast with work left, manner: again,
       why: a command lasts only one turn}
    - {name: sets a beast on, if: [foes about], do: command, target: idle companion, why: there is a foe for it}
