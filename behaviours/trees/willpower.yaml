# A beast is frenzied, held or free, and each has its own branch.

animal:
  first:
    - use: with a cart
    - use: script
    - use: out of the fire
    - use: approached
    - use: refuge
    - use: out of the fight
    - use: frenzy
    - use: loyalty
    - use: fear
    - use: held
    - use: free
    - use: idle

frenzy:
  locked: true
  if: [frenzied]
  rule: WP-19
  first:
    - {name: goes for its old controller, if: [resents its victim], do: attack, target: victim, rule: WP-41,
       why: it resents having been held}
    - {name: attacks in a frenzy, do: attack, target: victim, rule: WP-20,
       why: it has no willpower and knows no friends}
    - {name: feeds, if: [instinct predator], do: eat, target: kill, rule: AN-34,
       why: it has made a kill and nobody else is in range}
    - {name: makes for its old controller, do: go, target: old controller, rule: WP-41,
       why: it resents having been held}
    - {name: makes for the nearest creature, do: go, target: nearest creature, rule: WP-21,
       why: it is in a frenzy with nobody in range}
    - {name: hunts for a victim, if: [not has nearest creature], do: go, target: lead, rule: WP-21,
       why: it is in a frenzy with nobody in sight}
    - {name: rages where it stands, do: hold, why: it is in a frenzy and can get at nobody}

held:
  if: [kept]
  rule: WP-42
  first:
    - use: pining
    - {name: new order, if: [newly ordered], use: orders}
    - {name: attack order, if: [task is attack], use: attack}
    - {name: fights back, if: [attacked], do: attack, target: assailant, rule: WP-43, why: it has been attacked}
    - use: journey
    - use: food
    - {name: watchful, if: [not task is guard], use: watchdog}
    - use: on a rope
    - name: standing order
      if: [under orders]
      first:
        - use: orders
        - {name: bides its time, do: hold, why: it cannot carry out its order just now}
    - name: no order
      rule: WP-43
      first:
        - use: feed
        - use: greed
        - use: clinging
        - use: boldness
        - {name: follows its controller, do: go, target: handler, within: 2, why: it has no order}
        - {name: stays by its fallen controller, if: [handler fallen], do: hold, rule: WP-44,
           why: the hold on it outlasts them}
        - {name: waits for an order, do: hold, why: it fights only what attacks it}

orders:
  first:
    - {if: [task is attack], use: attack}
    - {if: [task is stay], use: stay}
    - {name: follow, if: [task is follow], use: heel}
    - {if: [task is go], use: go}
    - {if: [task is fetch], use: fetch}
    - {if: [task is bay], use: bay}
    - {if: [task is guard], use: guard}
    - {name: defend, if: [task is defend], use: protect}
    - {if: [task is track], use: track}
    - use: scout

free:
  if: [wild]
  rule: WP-45
  first:
    - use: self-defence
    - use: journey
    - use: food
    - use: on a rope
    - use: greed
    - use: boldness
    - use: fight on
    - use: in the wild

person:
  first:
    - use: driving
    - {name: uses the power, if: [scripted, cued, cue is controls], do: use power, target: cue, manner: scripted,
       rule: AN-50, why: the script says so}
    - use: script
    - use: approaching
    - use: tending
    - use: doing nothing
    - use: out of the fire
    - use: running away
    - use: breaking
    - use: fear
    - use: holding on
    - use: keeping the peace
    - use: roused
    - use: sparing a charmer
    - {name: sets a beast on, if: [free to command, foes about], do: set on, target: idle beast, rule: WP-55,
       why: there is a foe for it}
    - {name: on its way, if: [not attacked], use: journey}
    - name: its action
      if: [action left]
      first:
        - use: holding a place
        - use: contesting
        - use: goal
        - use: directing
        - use: answering blows
        - use: sneaking
        - use: fighting

holding on:
  rule: WP-54
  first:
    - {name: tries to take a beast, if: [short of a beast, action left], do: use power, target: broken prize,
       why: whoever gives it willpower will control it}
    - {name: tops up a beast, if: [strategy is top up, action left], do: use power, target: weakest hold,
       why: every point makes the hold harder to break}

directing:
  if: [content to direct, has champion, not has foe in reach]
  rule: WP-55
  first:
    - {name: keeps the beast in range, do: go, target: champion, within: 5, manner: ambling,
       why: the hold may need mending}
    - {name: hangs back, do: hold, why: the beast is the better fighter}

contesting:
  if: [short of a beast, not beset]
  rule: WP-54
  first:
    - {name: drains a beast, if: [not strategy is wait], do: use power, target: unbroken prize,
       why: it has to be broken before it can be taken}
    - name: waiting
      if: [strategy is wait, has unbroken prize]
      first:
        - {name: shadows a beast, do: go, target: unbroken prize, within: 7, why: it may break at any moment}
        - {name: waits for a beast to break, do: hold, why: somebody else can do the dangerous part}
    - {name: looks for a beast, do: go, target: lost prize, why: it is out of sight}
