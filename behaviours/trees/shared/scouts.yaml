# Scouts, familiars and summoned animals.

scout:
  if: [may scout, task is scout]
  rule: AN-360
  first:
    - {name: sets out, if: [not on a mission], do: set out, why: it was sent to look}
    - name: on the way back
      if: [homeward]
      first:
        - {name: reports, do: report, target: listener, rule: AN-361, why: it is back from scouting}
        - {name: heads back, do: go safely, target: receiver, why: it has something to tell}
        - {name: gives up its report, if: [beside receiver], do: finish, manner: impossible, rule: AN-75,
           why: there is nobody to tell}
        - use: no safe way back
    - {name: turns back, if: [has news], do: turn back, manner: danger, why: it has sensed a foe}
    - {name: turns back, if: [scouting under fire], do: turn back, manner: danger, why: it has been attacked}
    - {name: scouts ahead, do: go, target: search area, manner: scouting, why: it was sent to look}
    - use: end of the way
    - {name: turns back, if: [beside search area], do: turn back, manner: nothing, why: it has got to where it was sent}
    - {name: turns back, do: turn back, manner: no way, why: it can get no further}

no safe way back:
  first:
    - {name: heads back, do: go, target: receiver, why: it has something to tell}
    - {name: waits for a way back, do: hold, why: it knows none}

# For a rule system to fill in, if a scout stops to look before it turns back.
end of the way:
  first: []

keeping out of reach:
  first:
    - {name: keeps out of reach, do: keep clear, target: handler, within: 6, manner: backing, why: it is no fighter}

fighting for its caster:
  first:
    - use: holds
    - {name: keeps to its foe, do: attack, target: opponent, why: it was summoned to fight}
    - {name: attacks its caster's foe, do: attack, target: nearest foe, why: it was summoned to fight}
    - {name: stays by its caster, do: go, target: handler, within: 2, why: it senses no foe}
    - {name: waits for a foe, do: hold, why: there is none that it can get at}
