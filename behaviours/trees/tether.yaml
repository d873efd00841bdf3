# A Companion does as its player would have it (TE-44). A beast with no Handler goes by instinct (TE-78).

animal:
  first:
    - use: flight from the table
    - use: with a cart
    - {if: [not companion], use: approached}
    - {if: [loyalties divided], use: in another's power}
    - {name: left behind, if: [loyalties divided, companion, wild], use: untamed}
    - {if: [companion], use: companion}
    - {if: [not companion], use: untamed}

flight from the table:
  locked: true
  if: [prompted]
  first:
    - {name: flees the table, if: [prompt is handler down], do: quit the table, manner: handler down, rule: TE-40,
       why: its Handler is Stunned or Out of Action}
    - {name: flees the table, if: [prompt is wounds], do: quit the table, manner: wounds, rule: TE-47,
       why: it has no Wounds left}
    - {name: flees the table, do: quit the table, manner: felled, rule: TE-46,
       why: it runs from anything that would leave a fighter Downed or Stunned}

companion:
  rule: TE-35
  first:
    - name: outside its tether
      if: [not in contact]
      first:
        - name: its Handler is Downed
          if: [free to move]
          rule: TE-39
          first:
            - {if: [fights in melee, not engaged, not afraid], use: rush}
            - {name: hurries back, do: advance, target: way to its handler, why: its Handler is Downed}
        - {name: cannot act, do: hold, rule: TE-36, why: it is outside its tether}
    - use: script
    - use: out of the fire
    - use: approached
    - use: fear
    - use: its own mind
    - {name: on its way, if: [not engaged], use: journey}
    - use: watchdog
    - {name: greedy, if: [personality is greedy, not engaged], use: food}
    - {if: [not engaged], use: clinging}
    - name: its player's choice
      rule: TE-44
      first:
        - {if: [fights in melee], use: tooth and claw}
        - {if: [shoots], use: talons}
        - use: its own ability
        - {if: [fights in melee], use: boldness}
        - {name: braces, if: [foes about], do: brace, why: there is nothing else that it can do inside its tether}
        - {name: waits, do: hold, why: nothing calls on it to act}

tooth and claw:
  first:
    - {name: attacks, if: [engaged], do: attack, target: foe at grips, why: it is engaged with a foe}
    - {name: goes for the kill, do: attack, target: foe at its mercy, rule: TE-58, why: a foe lies at its mercy}
    - {if: [free to move], use: rush}
    - {name: goes for a foe, do: advance, target: way to a foe, why: its tether lets it reach one}

rush:
  rule: TE-39
  first:
    - {name: rushes a foe, do: advance, target: way to a foe,
       why: "with its Handler Downed, it may move before it acts"}

talons:
  first:
    - {name: stoops on a foe, do: attack, target: mark, rule: TE-12, why: one is within reach of its Talons}
    - {name: keeps watch, if: [ability scout's eye, handler shoots, sole witness], do: brace, rule: TE-17,
       why: its Handler can shoot a foe that only it can see}
    - {name: flies at a foe, if: [not engaged], do: advance, target: way to a shot,
       why: its tether lets it get within range}

its own ability:
  first:
    - name: Interact
      if: [ability interact]
      rule: TE-18
      first:
        - {name: paws at an object, do: pick up, target: object at hand,
           why: it can Interact with what is within an inch}
        - {name: makes for an object, do: advance, target: way to an object, why: its tether lets it reach one}
    - name: Hide
      if: [ability hide]
      rule: TE-19
      first:
        - {name: hides, if: [able to hide], do: hide, why: it has terrain to hide by and no foe to bite}
        - {name: scurries for cover, do: advance, target: way to cover, why: a foe has a bow}
    - {name: scouts ahead, if: [ability scout's eye, handler shoots, not foes about], do: advance,
       target: way to a view,
       rule: TE-17, why: its Handler can shoot whatever it sees}

untamed:
  rule: TE-78
  first:
    - use: script
    - use: out of the fire
    - use: refuge
    - use: fear
    - use: its own mind
    - use: self-defence
    - use: journey
    - use: food
    - use: on a rope
    - use: greed
    - use: boldness
    - use: fight on
    - use: nature
    - use: in the wild
    - use: idle

fear:
  if: [afraid]
  rule: AN-23
  first:
    - name: run
      if: [danger near]
      first:
        - {name: bolts, if: [frightened], do: flee, target: danger, manner: fright, rule: AN-25,
           why: its nerve has failed}
        - {name: keeps running, if: [not frightened], do: flee, target: danger, why: the danger is still close}
        - {name: turns at bay, do: attack, target: foe in reach, rule: AN-24, why: it is cornered}
        - {name: shrinks back, do: hold, rule: AN-24, why: it has nowhere left to run}
    - {name: keeps its distance, do: hold, why: "it has got clear, but is still afraid"}

# These rules leave an animal no say in whom it stands by or shuns.
misgivings:
  first: []

person:
  first:
    - {name: hangs back on a Pass token, if: [prompted], do: stand by, rule: TE-52,
       why: its side is outnumbered and can afford to wait}
    - use: driving
    - use: script
    - use: approaching
    - use: tending
    - use: doing nothing
    - use: out of the fire
    - {name: tries to Recover, if: [downed], do: recover, rule: TE-68, why: a Downed fighter can do little else}
    - use: running away
    - use: breaking
    - use: fear
    - use: keeping the peace
    - use: roused
    - {name: on its way, if: [not engaged], use: journey}
    - use: holding a place
    - {name: its goal, if: [not engaged], use: goal}
    - {name: goes to ground, if: [tactic is sneak, scripted, hidden, able to hide], do: hide, rule: TE-57,
       why: it is waiting on the script}
    - use: answering blows
    - use: sneaking
    - use: fighting

fighting:
  rule: TE-77
  first:
    - {name: strikes, if: [engaged], do: attack, target: foe at grips, why: it is engaged with a foe}
    - {name: goes for the kill, do: attack, target: foe at its mercy, rule: TE-58, why: a foe lies at its mercy}
    - name: shooting
      if: [shoots]
      first:
        - {name: aims and shoots, do: aim, target: wary mark, why: two quick shots would give its mark two free actions}
        - {name: shoots, do: attack, target: mark, why: it has a foe in range}
    - {name: hides, if: [under distant fire, able to hide], do: hide, why: it is being shot at from afar}
    - {name: goes to Help a friend, do: help up, target: stunned friend, why: they are Stunned and no foe is near}
    - {name: braces, if: [facing a charge], do: brace,
       why: to Charge with its last action would give away the first blow}
    - {name: goes for a foe, do: attack, target: standing foe, why: its tactic is to fight}
    - {name: goes for a fallen foe, do: attack, target: fallen foe, why: they may yet get up}
    - {name: goes for another foe, if: [foes about], do: attack, target: reachable foe,
       why: it cannot get at its first choice}
    - {name: searches for a foe, do: go, target: lead, manner: searching,
       why: it is making for its last sign of one}
    - {name: waits, do: hold, why: there is no foe that it can get at}
