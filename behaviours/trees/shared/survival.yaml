# Subtrees that keep a creature alive. A leaf's name reads after the creature's, and its `why` after "because".

out of the fire:
  first:
    - use: a blaze
    - {name: gets out of the fire, if: [fire about, in fire], do: go, target: safe ground, manner: escaping,
       rule: AN-41, why: it is burning}

# For a rule system to fill in, if it has a fear beyond fright.
panic:
  first: []

fear:
  if: [afraid]
  first:
    - use: panic
    - name: run
      if: [danger near]
      first:
        - {name: flees, if: [badly hurt], do: flee, target: danger, manner: wounds, rule: AN-20,
           why: it is too badly hurt to fight on}
        - {name: bolts, if: [not badly hurt, frightened], do: flee, target: danger, manner: fright, rule: AN-25,
           why: its nerve has failed}
        - {name: keeps running, if: [not badly hurt, not frightened], do: flee, target: danger, rule: AN-23,
           why: the danger is still close}
        - {name: turns at bay, do: attack, target: foe in reach, rule: AN-24, why: it is cornered}
        - {name: turns at bay, if: [attacked, beside assailant], do: attack, target: assailant, rule: AN-24,
           why: it is cornered}
        - {name: shrinks back, do: hold, rule: AN-24, why: it has nowhere left to run}
    - {name: keeps its distance, do: hold, rule: AN-23, why: "it has got clear, but is still afraid"}

self-defence:
  if: [attacked]
  rule: AN-60
  first:
    - {name: gives warning, if: [watchdog, not announced pursuer], do: warn, target: pursuer,
       rule: AN-32, why: it has been attacked}
    - use: under attack
    - {name: stands up to its attacker, if: [temperament is timid, personality is bold], do: attack, target: assailant,
       rule: AN-130, why: it is bolder than the rest of its kind}
    - {name: stands and kicks, if: [temperament is timid, faces hunters, ready to fight back], do: attack,
       target: assailant, manner: defence, rule: AN-61, why: its kind stands up to a hunter}
    - {name: runs from its attacker, if: [temperament is timid, not spoiling for a fight], do: flee, target: danger, manner: attacked,
       rule: AN-61, why: a timid animal defends itself by running}
    - {name: fights back, do: attack, target: assailant, why: it has been attacked}
    - {name: runs from an attacker that it cannot get at, if: [has pursuer, not could reach assailant], do: flee,
       target: danger, manner: attacked, rule: AN-59, why: it is being attacked and cannot fight back}

fight on:
  rule: AN-62
  first:
    - {name: fights on, if: [not temperament is timid, among people], do: attack, target: opponent,
       why: its foe is not beaten and nobody has called it off}

food:
  if: [food about, not crowded by a threat]
  rule: AN-30
  first:
    - {name: eats, if: [beside food], do: eat, target: food, why: it cannot resist}
    - {name: goes for the food, do: eat, target: food, why: it cannot resist}
