# What a personality adds. Each is left out of the tree of an animal that lacks it.

boldness:
  if: [personality is bold, not under orders, foe within bold_feet]
  rule: AN-130
  first:
    - {name: goes boldly for a foe, do: attack, target: fair game, why: it is bold and a foe has come close}

greed:
  if: [personality is greedy, meat eater, not under orders, not attacked, not foe within 15]
  rule: AN-131
  first:
    - {name: gorges on its kill, do: eat, target: kill, why: it is greedy and nobody has called it off}

pining:
  if: [personality is clingy, sent away, not fighting, handler beyond pining_feet]
  rule: AN-132
  first:
    - {name: leaves its task, do: finish, manner: lapsed, why: it is clingy and its handler is too far away}

clinging:
  if: [personality is clingy, not under orders, has handler, not has food]
  rule: AN-132
  first:
    - use: shoulder to shoulder
    - {name: hurries to its handler's side, do: go, target: handler, why: it is clingy and has no order}
    - {name: lunges from its handler's side, if: [personality is bold], do: attack, target: fair game in reach,
       rule: AN-130, why: "it is bold, but too clingy to be drawn off"}
    - {name: presses close to its handler, if: [beside handler], do: hold, why: it is clingy and has no order}

shoulder to shoulder:
  if: [not temperament is timid, not instinct herd, has threat to charge]
  first:
    - {name: fights at its handler's side, if: [beside handler], do: attack, target: fair game in reach,
       why: "they are threatened, and it is too clingy to be drawn off"}
    - {name: pushes in beside its handler, do: go, target: shielding spot, within: 0,
       why: it is clingy and they are threatened}
