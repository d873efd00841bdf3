title: Pathfinder Second Edition
source: >-
  The rules are those of Pathfinder Second Edition as remastered (Player Core, Player Core 2, GM Core, Monster Core and
  NPC Core, by Paizo Inc.), of which only facts and figures are restated here. They are used under the ORC License,
  whose notices are in LICENSE-ORC.md. Some core rules were checked only against the 2019 printing, and no later change
  to them is known. Paizo does not endorse Offleash.
sections:
  Core rules:
    PF2-01:
      origin: rule
      text: >-
        A turn gives three actions and one reaction, none of which can be saved. An activity takes all its actions from
        one turn, and slowed takes away as many actions as its value.
    PF2-02:
      origin: rule
      text: >-
        Initiative is a Perception check, or Stealth for one who is sneaking. The party's foes win a tie.
    PF2-03:
      origin: rule
      text: >-
        A check succeeds at its DC, and is critical if it beats or misses that by 10. A natural 20 then raises the
        result a degree and a natural 1 lowers it, before any other shift.
    PF2-04:
      origin: rule
      text: >-
        A statistic's DC is 10 more than its modifier. A basic save takes no, half, full or double damage. Of penalties
        of one type, only the worst counts.
    PF2-05:
      origin: rule
      text: >-
        A Strike is one action against AC, and a hit deals at least 1. A critical hit doubles the whole roll and then
        adds any deadly die. Weakness and resistance come last.
    PF2-06:
      origin: rule
      text: >-
        A turn's second attack is at -5 and any later one at -10, or -4 and -8 if agile. An Escape counts as an attack.
        A reaction takes no such penalty.
    PF2-07:
      origin: rule
      text: >-
        A Stride is one action and covers the creature's Speed. Diagonals cost 5 and 10 ft in turn, and difficult
        terrain 5 ft more.
    PF2-08:
      origin: rule
      text: >-
        A Step of 5 ft triggers nothing. Only a creature that lists Reactive Strike has it, against one in reach who
        moves, stands up or shoots.
    PF2-09:
      origin: rule
      text: >-
        A Large creature fills 10 ft and a Huge one 15. Reach is 5 ft unless the Strike gives more.
    PF2-10:
      origin: rule
      text: >-
        Off-guard is -2 to AC. Two foes on opposite sides of a creature, who can both attack it, leave it off-guard to
        their melee attacks. A creature in the way of a shot gives +1 AC.
    PF2-11:
      origin: rule
      text: >-
        Hit points stop at 0. Those who use the dying rules fall at dying 1, or 2 from a critical hit, plus their
        wounded value. A nonlethal blow only knocks out, and one of twice the maximum hit points kills.
    PF2-12:
      origin: assumed
      about: who uses the dying rules
      text: >-
        The side called party uses the dying rules, animals included, unless they are summoned. Everybody else dies at 0
        hit points.
    PF2-13:
      origin: rule
      text: >-
        A dying creature makes a flat check each turn at DC 10 plus its dying value, which by degree takes off 2 or 1,
        or adds 1 or 2. Damage adds 1, or 2 if critical. Dying 4 is death.
    PF2-14:
      origin: rule
      text: >-
        Losing the dying condition adds 1 to wounded. At 0 hit points the creature stays unconscious until it is healed.
    PF2-15:
      origin: assumed
      about: wounded is added only on first dying
      text: >-
        Printings differ on whether wounded is added again each time that dying rises. By default it is not.
    PF2-95:
      origin: rule
      text: >-
        One who is knocked out moves in initiative to just before the turn in which that happened, and so makes no
        recovery check until the next round. Their minions move with them.
  Senses:
    PF2-16:
      origin: rule
      status: referee
      reason: >-
        Observed, hidden and undetected are played as located, suspected and not known of. Nobody Strikes at a creature
        that is only suspected: they Seek it, or go and look.
      text: >-
        A creature is observed, hidden, undetected or unnoticed, to each observer.
    PF2-17:
      origin: rule
      text: >-
        To target a concealed creature takes a flat check at DC 5, and a hidden one DC 11. One is off-guard to an
        attacker that it cannot see.
    PF2-18:
      origin: rule
      text: >-
        Sight and echolocation place a creature exactly. Hearing and most animals' scent only show roughly where it is.
    PF2-19:
      origin: rule
      text: >-
        Scent reaches 30 ft, and the game master may stretch or cut that for the wind.
    PF2-20:
      origin: assumed
      about: the wind doubles or halves the range of scent
      text: >-
        Scent carries twice as far from upwind, and half as far from downwind. It goes round corners.
    PF2-21:
      origin: rule
      text: >-
        Dim light conceals, except from low-light vision and darkvision. Darkness hides a creature from all who lack
        darkvision.
    PF2-22:
      origin: rule
      text: >-
        Seek is one action, and is Perception against the Stealth DC of each hider within 30 ft. A success makes one
        that was undetected hidden, and one that was hidden observed. A critical success makes either observed. Only
        one that could be seen can become observed.
    PF2-23:
      origin: rule
      text: >-
        Hide and Sneak are one action each, need cover or concealment, and are Stealth against each watcher's
        Perception DC. Hide makes a creature hidden. Sneak covers half its Speed and leaves it undetected, or hidden on
        a failure, or observed on a critical failure.
    PF2-96:
      origin: assumed
      about: who Hides and who Seeks
      text: >-
        One that starts a scene hiding has made a Sneak, and a result stands until the next. One that is sneaking Hides
        if it is seen, has cover and has an action left. One with no foe in view Seeks once a turn if somebody is hidden
        within 30 ft. Bare ground in bright light gives `open_ground_penalty`, which is 40, and is no cover. A nose
        finds a hider that is beside it, and sleepers are woken by the common rules.
  Commanding an ordinary animal:
    PF2-24:
      origin: rule
      text: >-
        Command an Animal is one action that has to be heard: a Nature check against the animal's Will DC.
    PF2-25:
      origin: rule
      text: >-
        After a success the animal obeys on its next turn. After a failure it balks, and after a critical failure it
        does something else.
    PF2-26:
      origin: rule
      text: >-
        A command always fails on a hostile or unfriendly animal, and goes one degree better on a helpful one. The game
        master may ease the DC.
    PF2-27:
      origin: assumed
      about: an animal is friendly to its handler
      text: >-
        An animal is friendly to its handler unless its attitude is given. To others it is indifferent if tame and
        unfriendly if not, and it is hostile to whoever last attacked it.
    PF2-28:
      origin: rule
      text: >-
        Any animal knows how to Stride, Strike, Seek, Stand and lie down. Each command buys one action, so that a Gallop
        takes two.
    PF2-29:
      origin: assumed
      about: each commanded action is rolled for
      text: >-
        Every action takes its own check. Commands that are alike are carried out together, and a Strike at a foe out of
        reach becomes a Stride toward it.
    PF2-30:
      origin: rule
      text: >-
        It carries out its commands before anything else, in the order given, and forgets any that do not fit into the
        turn.
    PF2-31:
      origin: assumed
      about: no command outlasts a turn
      text: >-
        There are no standing orders. A scenario's own task fills the animal's first turn. If two people command it, the
        later success wins.
    PF2-32:
      origin: assumed
      about: what a critical failure makes it do
      text: >-
        A critical failure costs the animal an action, picked evenly from those open to it: to Stride anywhere, to
        Stride from the nearest foe, to lie down or to Seek.
    PF2-33:
      origin: assumed
      about: a command carries 60 ft
      text: >-
        The animal has to hear the command, within 60 ft or 300 with a whistle. One who is fleeing gives none.
    PF2-34:
      origin: assumed
      about: what an ordinary animal puts first
      text: >-
        An ordinary animal rolls its own initiative and has three actions. Unless it is burning, it puts fleeing first,
        then commands, its own safety and instinct. In a turn for which it was commanded, it spends spare actions only
        on its own safety.
  Minions:
    PF2-35:
      origin: rule
      text: >-
        A minion has two actions and no reaction. It acts once in its master's turn, when the master spends an action on
        it. A master has at most four.
    PF2-36:
      origin: rule
      text: >-
        With no command, a minion acts only to defend itself or to escape plain danger.
    PF2-37:
      origin: assumed
      about: an uncommanded minion has one action
      text: >-
        The rules do not say how much. It has one action, for the first that applies of: Escape, leave a fire, run if
        its nerve has gone, Stand, Strike an attacker in reach, or move away from one that it cannot Strike.
    PF2-38:
      origin: rule
      text: >-
        Left alone for long enough, usually a minute, an animal minion follows its instinct.
    PF2-39:
      origin: assumed
      about: instinct takes over after ten turns
      text: >-
        That is ten turns of a fight in a row with no command. It keeps its two actions, and its master's place in
        initiative.
    PF2-40:
      origin: assumed
      about: what instinct has it do
      text: >-
        A herd animal runs from danger, a pack animal joins a friend's fight and stands over a fallen handler, and a
        hunter hunts. Otherwise it keeps near its handler.
    PF2-41:
      origin: assumed
      about: the wounds at which it runs
      text: >-
        The game has no morale. With no command, an animal runs on losing 1/2, 5/8 or 3/4 of its hit points, by
        temperament. That is not the fleeing condition, and a command overrides it.
    PF2-91:
      origin: assumed
      about: outside a fight a minion keeps with its master
      text: >-
        Actions are counted only in a fight. Until one starts, a minion follows its master and keeps watch with no
        command.
    PF2-93:
      origin: assumed
      about: the commands that a handler gives
      text: >-
        A handler with no scripted commands spends one action a turn on each animal: to repeat a command that is not yet
        done, or else to set a companion on a foe.
    PF2-94:
      origin: assumed
      about: a minion acts as its master's turn ends
      text: >-
        A minion takes its actions straight after its master's. Support alone is carried out at once, so that the
        master's Strikes gain by it.
  Animal companions:
    PF2-42:
      origin: rule
      text: >-
        A companion is a minion of its master's level, and is commanded with no check. A master has one, and replaces a
        dead one in a week. Companion's Cry buys it three actions for two.
    PF2-43:
      origin: rule
      text: >-
        A young companion is trained in its attacks, defences, Perception and skills. It has its type's hit points, and
        for each level 6 more plus Constitution.
    PF2-44:
      origin: rule
      text: >-
        The types are badger, bear, bird, boar, cat, crocodile, horse, snake and wolf. Each gives its own modifiers,
        Speeds and Strikes.
    PF2-45:
      origin: rule
      text: >-
        A mature companion gains 1 in each modifier and a second damage die, is expert in Perception and saves, and
        grows a size if Medium or smaller. A druid can have one from level 4.
    PF2-46:
      origin: rule
      text: >-
        With no command, a mature companion may still Stride or Strike once.
    PF2-47:
      origin: assumed
      about: what a mature companion does with its action
      text: >-
        It Strikes a foe in reach, its last target first. Failing that it Strides to that target, or to its master. It
        keeps the action when its master is down.
    PF2-48:
      origin: rule
      text: >-
        From a druid's level 8 it may be nimble, with 2 more Dexterity and damage, or savage, with 2 more Strength and 3
        more damage. Either gains its type's maneuver.
    PF2-49:
      origin: rule
      text: >-
        Support is one action, and lasts until the master's next turn starts. The companion's other action can only be a
        move.
    PF2-50:
      origin: rule
      text: >-
        Support falls on a foe in the companion's reach that the master's Strike damages. A bear deals 1d8, a bird or
        boar causes bleeding, a cat leaves it off-guard, a wolf or crocodile slows it, and a badger stops it Stepping. A
        horse adds to its rider's damage, and a snake stops reactions. A crocodile's being carried along is not played.
        The maneuvers are a badger's rage (+4 to jaws, +2 to claws and -1 AC for a minute), a bear's second claw that
        grabs, a bird's Strike on the wing, a snake's Constrict for 12, a wolf's knock-down with no roll, and a charge,
        a pounce, a Death Roll and a Gallop.
  Familiars and summoned animals:
    PF2-51:
      origin: rule
      text: >-
        A familiar is a Tiny minion that cannot Strike. It has 5 hit points a level, its master's AC and saves, its
        level plus 3 in Perception, Acrobatics and Stealth, and Speed 25.
    PF2-52:
      origin: rule
      text: >-
        It has two abilities, such as a fly Speed or scent, and has to take those natural to its kind.
    PF2-53:
      origin: rule
      text: >-
        The Independent ability gives a familiar one action in a round with no command.
    PF2-54:
      origin: rule
      text: >-
        Summon Animal takes three actions, and lasts up to a minute while one action a turn Sustains it. Its rank limits
        the animal's level.
    PF2-55:
      origin: rule
      text: >-
        A summoned animal is a minion with its kind's figures. It vanishes at 0 hit points, or when the spell is not
        Sustained.
    PF2-56:
      origin: assumed
      about: a summoned animal fights the nearest foe
      text: >-
        It attacks the nearest foe unless commanded, and never panics or runs. Its caster Sustains it whenever they can.
  Mounts and panic:
    PF2-57:
      origin: rule
      text: >-
        Getting on or off takes one action. A mount has to be willing, and at least one size larger than its rider.
    PF2-58:
      origin: rule
      text: >-
        A ridden mount acts on its rider's initiative, and only as commanded, action for action. The two share one
        multiple attack penalty.
    PF2-59:
      origin: rule
      text: >-
        A rider has -2 on Reflex saves, and lesser cover from the mount against a shot.
    PF2-60:
      origin: rule
      text: >-
        With the Ride feat, a command to one's mount to move needs no check.
    PF2-61:
      origin: assumed
      about: Ride buys no second action
      text: >-
        The Ride feat gives one action for each command, and any ridden mount moves as soon as it is commanded.
    PF2-62:
      origin: rule
      text: >-
        A ridden companion is still a minion, and keeps to its land Speed. Unless it is a horse it cannot both move and
        Support.
    PF2-63:
      origin: rule
      text: >-
        When a fight starts, an animal with no combat training is frightened 4, and flees for as long as it is
        frightened.
    PF2-64:
      origin: rule
      text: >-
        A successful command holds it from fleeing, and leaves it frightened. If it is attacked or hurt it panics
        afresh.
    PF2-65:
      origin: assumed
      about: which animals panic
      text: >-
        Timid animals, domestic herd animals and riding dogs panic, once they or their side have a turn in the fight and
        they sense a foe. War-trained animals and minions do not.
    PF2-66:
      origin: assumed
      about: holding a panicked animal
      text: >-
        The command that holds it is made against its lowered Will DC, and also buys its action. A rider with no
        scripted command tries once a turn, and a mount that is not held bolts with them.
    PF2-67:
      origin: rule
      text: >-
        Buck is a reaction to being mounted, or to a rider's command. The rider makes a Reflex save or lands prone, and takes 1d6 on a
        critical failure.
    PF2-68:
      origin: assumed
      about: when a mount bucks
      text: >-
        It bucks when it is fleeing, or less than friendly. The save comes first, at a DC lowered by its fright, and a
        rider who falls loses the command.
    PF2-69:
      origin: assumed
      about: a fallen rider is unhurt
      text: >-
        A rider who is knocked out, or whose mount drops, lands prone beside it and takes no damage.
  Downtime:
    PF2-70:
      origin: rule
      text: >-
        Train Animal takes a week and a Nature check. A success frees a known action of its check, or teaches a new one
        that still needs a check.
    PF2-71:
      origin: rule
      text: >-
        Its DC goes by the animal's level, from 14 at level 0.
    PF2-72:
      origin: assumed
      about: the time and DC of training
      text: >-
        An attempt takes 7 days and may be repeated. Level -1 is DC 13, dogs and horses are 2 easier, and combat
        training is 5 harder. The handler is taken to have the feat, and a night's rest heals 1 hit point a level.
    PF2-73:
      origin: rule
      text: >-
        Bonded Animal takes 7 days and a Nature check against the Will DC of a friendly animal. It becomes a minion if
        of level -1, or up to 3 if its handler has the trait `master of nature`, and 11 with `legend of nature`. It also
        becomes helpful, as the 2019 printing says outright. The later wording says only that it stays bonded.
  Conditions:
    PF2-74:
      origin: rule
      text: >-
        Frightened is a penalty of its value on every check and DC. It drops by 1 as each of the creature's turns ends,
        and does not make it run.
    PF2-75:
      origin: rule
      text: >-
        A fleeing creature spends every action on getting away.
    PF2-76:
      origin: assumed
      about: one that is fleeing does not fight
      text: >-
        It Gallops if it can, and does not attack when cornered.
    PF2-77:
      origin: rule
      text: >-
        One that is grabbed is off-guard and cannot move, and one that is restrained cannot attack either. Escape is the
        best of an unarmed attack, Athletics and Acrobatics against the holder's Athletics DC, with no retry that turn
        after a critical failure.
    PF2-78:
      origin: rule
      text: >-
        One that is prone is off-guard and attacks at -2, and takes an action to Stand. One that is unconscious also has
        -4 AC and Reflex.
  Creature abilities:
    PF2-79:
      origin: rule
      text: >-
        Grab is an action after a hit: Athletics against Fortitude DC, on a target at most one size larger. A critical
        success restrains, and a critical failure leaves the grabber prone. The hold ends with its next turn, unless an
        action extends it.
    PF2-80:
      origin: rule
      text: >-
        Knockdown is the same against Reflex DC. A success leaves the target prone, and a critical one also deals 1d6.
        On a critical failure the attacker falls.
    PF2-97:
      origin: assumed
      about: grappling and tripping with no ability
      text: >-
        A minion, or an animal that has been taught to, can be commanded to `grapple` or `trip`. That is rolled as a
        Grab or a Knockdown is, but counts as an attack, and keeping the hold takes a new check. A companion Grapples
        unasked for its Constrict or Death Roll, and the DC of its Constrict is 12 + its level + its Strength.
    PF2-81:
      origin: rule
      text: >-
        Constrict is an action that damages the one held, with a basic Fortitude save.
    PF2-82:
      origin: rule
      text: >-
        Pack Attack adds damage against a target in reach of two or more of the attacker's allies.
    PF2-83:
      origin: rule
      text: >-
        Trample takes three actions. The trampler moves up to twice its Speed, and those in its way make a basic Reflex
        save.
    PF2-84:
      origin: rule
      text: >-
        Ferocity is a reaction that keeps a creature at 1 hit point and adds 1 to wounded, until it is wounded 3.
    PF2-85:
      origin: rule
      text: >-
        A failed save against poison gives stage 1, and a critical failure stage 2. A stage takes effect on entry, and a
        save each round moves it by degree. Another dose adds stages, but no time.
    PF2-86:
      origin: rule
      text: >-
        Bleeding deals its damage as each of the victim's turns ends, until a flat check at DC 15 succeeds. All is
        concealed to one who is dazzled. Drained lowers Fortitude, and costs a hit point a level.
    PF2-92:
      origin: rule
      text: >-
        Pounce is one action to Stride and Strike. A charge is two actions to Stride twice and Strike, at +2 for a boar.
        Gallop is two Strides at 10 ft more each. A Death Roll is a Strike at +2 on a grabbed foe, who is knocked prone
        or else let go. Maul, Wrestle, Mauler, Rush, Aquatic Ambush, Evasive Maneuvers and Wing Thrash are as their stat
        blocks give them, as are Coil, Slink, Ramming Speed, Grabbing Trunk and Dread Striker. A dire wolf's Worry is played
        as Constrict. A gorilla puts on its Frightening Display when it threatens, and before its first attack. One that
        can Carry its victim keeps them near the ground, and a hunter carries them away from their friends.
  Flying, falling and squeezing:
    PF2-87:
      origin: rule
      text: >-
        A flier that has not moved spends one of its actions on hovering, and so has one Strike fewer. One with no
        action at all is taken to stay aloft. One that is knocked prone falls.
    PF2-88:
      origin: rule
      text: >-
        A fall of more than 5 ft deals half its length in damage. It is counted here in whole tens of feet, and
        water takes off 20. Any damage leaves the faller prone. A flier may spend its reaction on Acrobatics or Reflex at
        DC 15, and takes none if that succeeds.
    PF2-89:
      origin: rule
      status: referee
      reason: "It takes minutes, and a scene is played in rounds."
      text: >-
        A space that barely fits takes an Acrobatics check to Squeeze through.
    PF2-90:
      origin: assumed
      about: a gap one size too small is difficult terrain
      text: >-
        A creature gets through a gap one size too small as through difficult terrain, and through nothing narrower.

options:
  uncommanded_actions: {default: 1, range: [0, 2], rule: PF2-37,
    text: The actions that a minion with no command may spend on its own safety.}
  unattended_turns: {default: 10, range: [0, 10000], rule: PF2-39,
    text: The turns with no command after which a minion goes by instinct.}
  command_easing: {default: 0, range: [0, 20], rule: PF2-27,
    text: What goodwill or a treat takes off the DC of a command.}
  acts_after_owner: {default: false, rule: PF2-34,
    text: "Whether an ordinary animal acts straight after its handler, and rolls no initiative."}
  wounded_adds_again: {default: false, rule: PF2-15, text: Whether wounded is added each time that dying rises.}

defaults: {voice_feet: 60, whistle_feet: 300, gesture_feet: 0, fall_damage: 5, open_ground_penalty: 40}

replaces:
  AN-04: PF2-20
  AN-10: PF2-33
  AN-11: PF2-33
  AN-13: PF2-31
  AN-20: PF2-41
  AN-44: PF2-69
  AN-55: PF2-93
  AN-204: PF2-88
  AN-210: PF2-90
  AN-240: PF2-77
  AN-241: PF2-81
  AN-246: PF2-80
  AN-250: PF2-85
  AN-252: PF2-83

leans_on:
  PF2-22: [PF2-96]
  PF2-23: [PF2-96]
  PF2-24: [PF2-27, PF2-29]
  PF2-35: [PF2-94]
  PF2-36: [PF2-37, PF2-39]
  PF2-42: [PF2-94]
  PF2-58: [PF2-61]
  PF2-63: [PF2-65]
  PF2-64: [PF2-66]
  PF2-67: [PF2-68]
