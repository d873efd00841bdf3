# What an animal does when friend and foe are no longer plain. A scene with none of that has none of these branches.

loyalty:
  if: [loyalties divided]
  first:
    - use: in another's power
    - use: its own mind

its own mind:
  if: [loyalties divided, not dominated, free to take sides]
  first:
    - use: a quarrel
    - use: guarding the fallen
    - use: a new friend
    - {name: keeps away from a strange beast, if: [estranged, not under orders, not attacked], do: hold,
       rule: AN-351, why: it does not know its handler in that shape}

in another's power:
  if: [dominated]
  rule: AN-347
  first:
    - {name: attacks as it is made to, if: [task is attack], do: attack, target: quarry, why: it is dominated}
    - {name: has done as it was made to, if: [task is attack, quarry beaten], do: finish, manner: done,
       why: its quarry is down}
    - {name: attacks as it is made to, if: [task is attack, not quarry named], do: attack, target: nearest foe,
       why: it is dominated}
    - {name: goes where it is made to, if: [under orders], do: go, target: task object, why: it is dominated}
    - {name: goes where it is made to, if: [under orders, task is come], do: go, target: master, why: it is dominated}
    - {name: attacks as it is made to, if: [not under orders, driven on], do: attack, target: nearest foe,
       why: it is dominated}
    - {name: fights back, if: [attacked], do: attack, target: assailant, why: it has been attacked}
    - {name: stands spellbound, do: hold, why: "it is dominated, and has nothing that it must do"}

a quarrel:
  if: [has quarreller]
  rule: AN-341
  first:
    - name: torn
      if: [torn, blows falling, not under orders, not attacked]
      rule: AN-342
      first:
        - {name: is torn by a charm, if: [charmer in quarrel], do: fret, target: quarreller, manner: charmed,
           rule: AN-346, why: its handler is fighting one that it takes for a friend}
        - {name: frets at a quarrel, do: fret, target: quarreller, why: its handler and a friend have come to blows}
    - name: for its handler
      if: [not torn, not called off]
      first:
        - {if: [blows falling, past warning], use: biting a friend}
        - {name: pushes in between, if: [quarrel comes first, not attacked], do: go, target: spot in the quarrel,
           within: 0, why: a friend has struck its handler}
        - {name: warns a friend off, if: [blows falling, not attacked], do: warn off, target: quarreller,
           manner: friend, why: they have struck its handler}
        - {name: keeps an eye on a friend, if: [not foes about, not attacked], do: hold, target: quarreller,
           why: they struck its handler a moment ago}

# For a rule system to narrow, if its animals may not attack unbidden.
biting a friend:
  first:
    - {name: turns on a friend, do: attack, target: quarreller, why: they will not leave its handler alone}

guarding the fallen:
  if: [has unwelcome helper, not attacked]
  rule: AN-353
  first:
    - use: snapping at a helper
    - {name: stands over its handler, do: go, target: spot before the helper, within: 0,
       why: somebody is coming at them while they are down}
    - {name: warns a helper off, do: warn off, target: unwelcome helper, manner: fallen,
       why: it cannot tell that they mean to help}

snapping at a helper:
  first:
    - {name: snaps at a helper, do: attack, target: pushy helper, why: they have pushed past its warning}

a new friend:
  if: [has charmer, not under orders, not foes about, not attacked, not handler fallen]
  rule: AN-345
  first:
    - {name: goes to its new friend, if: [wild], do: go, target: charmer, within: 2, manner: ambling,
       why: it is charmed}
    - {name: is at ease with its charmer, do: hold, target: charmer, why: it takes them for a friend}

sparing a charmer:
  if: [loyalties divided, option auto_orders]
  rule: AN-344
  first:
    - {name: calls a beast off its charmer, do: order, target: beast on its charmer, manner: down,
       why: it takes them for a friend}

tending:
  if: [loyalties divided]
  rule: AN-352
  first:
    - {name: goes to heal, do: tend, target: patient, why: the script says so}
