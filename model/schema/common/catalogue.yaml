# What every rule system leaves unsaid. A system's catalogue lists those that it `replaces` with a rule of its own,
# and those that it has no use for as `unused`. Distances are in feet, and a cell is 5 ft unless it is 2 m.
title: Common rules
source: Our own assumptions.
sections:
  Senses:
    AN-01:
      origin: assumed
      about: plain sight needs no roll
      text: A creature in plain sight that is not hiding is noticed without a roll.
    AN-02:
      origin: assumed
      about: spotting the hidden
      text: >-
        Finding a hidden creature is d20 + spot against d20 + hide, at -1 for every 10 ft and -5 while distracted.
    AN-03:
      origin: assumed
      about: hearing
      text: >-
        Hearing is d20 + listen against -10 for battle, 0 for talk, 10 for footsteps or a sneak's move_silently check,
        with +1 for every 10 ft, +5 through a door and +15 through a wall.
    AN-04:
      origin: assumed
      about: the range of scent
      text: >-
        A keen nose tells that a creature is within 30 ft, or 60 ft if it is upwind and 15 ft if downwind. It gives the
        exact spot only at 5 ft.
    AN-05:
      origin: assumed
      about: touch and blindsense
      text: >-
        A creature that is not hiding is found by touch from the next cell, even in the dark, and blindsense finds
        anything in the open within 30 ft.
    AN-06:
      origin: assumed
      about: scent trails
      text: >-
        Taking up a scent trail is d20 + survival against 10, +2 for each hour of its age. There is no second try within
        a scene, and water breaks the trail.
    AN-07:
      origin: assumed
      about: memory of where others were
      text: >-
        A creature remembers where it last sensed another, and forgets once it has looked there. An attack, a friend's
        warning or a pointing hand also tells it where to look. Among more than 32 foes, strangers or friends it
        attends to the nearest 12 of them, and to any that it is fighting, hunting or sent after. In such a crowd it
        takes only a short way round others. From inside a crush it takes none, and makes only for its nearest foe.
    AN-08:
      origin: assumed
      about: sight in poor light
      text: >-
        Sight reaches 60 ft in dim light and nowhere in the dark. Low-light vision takes dim light as bright and sees
        twice as far by a lamp, and darkvision reaches 60 ft.
    AN-09:
      origin: assumed
      about: hiding in the open
      text: Hiding on bare ground in bright light is at -10. Dim light or any rough ground gives cover.
  Contact:
    AN-10:
      origin: assumed
      about: the range of an order
      text: An order carries 60 ft by voice, or by a gesture that the animal can see.
    AN-11:
      origin: assumed
      about: the range of a whistle
      text: A whistle carries 300 ft.
    AN-12:
      origin: assumed
      about: walls, doors and noise muffle orders
      text: >-
        A call or whistle goes round corners through open air, half as far through a shut door, and a tenth as far
        through a wall. Loud surroundings halve its range, and deafening ones drown it.
    AN-13:
      origin: assumed
      about: the last order stands
      text: A handler who is down or gone gives no orders, and the last one stands.
    AN-14:
      origin: assumed
      about: it takes no orders from a foe
      text: An animal that has a handler takes no orders from a foe.
  Fear:
    AN-20:
      origin: assumed
      about: the wounds at which it runs
      text: >-
        An animal runs once it has lost half its hit points if timid, five eighths if ordinary, or three quarters if
        aggressive, whatever its orders.
    AN-21:
      origin: assumed
      about: tests of nerve
      text: >-
        Fire, a foe three sizes larger, a fellow's fall and a fellow's flight each test an animal's nerve once, against
        its temperament and training.
    AN-22:
      origin: assumed
      about: the pull of the herd
      text: When a fellow bolts, a herd animal that is not trained for war has only a quarter of its usual nerve.
    AN-23:
      origin: assumed
      about: how far it runs, and how long it fears
      text: >-
        An animal that has started to run keeps on until the danger is 120 ft behind, or 30 ft with a wall between. It
        calms down after five rounds with no sign of a foe, and only then goes back to its task.
    AN-24:
      origin: assumed
      about: when it is cornered
      text: >-
        A creature is cornered when every way out leads past a foe. It then fights whatever is in reach. With no way off
        the map, it does not run back the way that it came until it is attacked, or a foe is within three cells. In
        choosing where to run, it allows for any foe that would be as near as that when it stopped.
    AN-25:
      origin: assumed
      about: the frightened run
      text: A frightened creature runs from the cause, and fights only if cornered.
    AN-26:
      origin: assumed
      about: healing restores its heart
      text: >-
        An animal that ran from its wounds takes heart once healing leaves it a quarter of its hit points clear of the
        point at which it ran.
  Night watch:
    AN-31:
      origin: assumed
      about: what wakes a sleeper
      text: >-
        A sleeper sees nothing, listens at -10 and smells at half range. A noise that it hears, a stranger's scent or a
        blow wakes it, and waking takes its turn. It goes back to sleep after three rounds with no sign of a foe.
    AN-32:
      origin: assumed
      about: a growl comes before a bark
      text: >-
        A watchdog growls at what it has only heard or smelt, which may wake a light sleeper. It barks when it locates
        the prowler, still senses them on its next turn, or is attacked. An aggressive dog also barks at any stranger
        who comes within 15 ft. Once a fight has begun, it gives warning while any of its side sleeps.
    AN-33:
      origin: assumed
      about: false alarms
      text: While its people sleep, a dog that has not learnt to guard barks at nothing in one quiet round in twenty.
    AN-35:
      origin: assumed
      about: scent is automatic or rolled
      text: >-
        Tables differ on whether a nose needs a roll. By default whatever is in range is smelt. If scent is rolled, it
        takes d20 + survival against 15, +1 for every 10 ft, each round.
  Food:
    AN-34:
      origin: assumed
      about: a predator feeds on its kill
      text: >-
        A predator that is wild, or is held by willpower alone and has no order, feeds on what it has brought down,
        which kills it, unless a foe is within 15 ft. A starving one also feeds on any stranger that it has seen fall.
    AN-30:
      origin: assumed
      about: the lure of food
      text: >-
        Food that suits an animal tempts it once, by its appetite. Unless the food is thrown, a task halves that chance
        while its handler is watching, and takes a quarter off it otherwise. It then eats for five rounds, smelling
        nothing else and at -5 to listen and spot, unless it is attacked, is driven off, takes an order or has to go
        elsewhere.
  The map:
    AN-40:
      origin: assumed
      about: the cost of rough ground
      text: >-
        Difficult ground costs double, and deep water four times to a creature with no swim speed. A steep face needs a
        climb speed, and a drop needs wings. A flier ignores the ground but not walls. A ford costs double.
    AN-41:
      origin: assumed
      about: fire
      text: >-
        Fire burns whoever moves through it or starts a turn in it. Nobody crosses it unless a script, a call or an
        order to follow leaves no other way.
    AN-42:
      origin: assumed
      about: who opens doors
      text: A person or an ape opens a shut door unless it is locked, and no other beast can.
    AN-43:
      origin: assumed
      about: off the map is gone
      text: A creature that runs off the map, by an edge or a marked exit, does not come back within the scene.
    AN-44:
      origin: assumed
      about: riders
      text: A rider moves with the mount and shares its place, and comes off if either of them falls.
    AN-45:
      origin: assumed
      about: going over an edge
      text: >-
        A creature that is hurt by a bigger one, with a drop at its back, goes over one time in four for each size
        between them. A beast that charges or bolts up to an edge fails to stop one time in five. Either is then out of
        the scene, and takes the damage of the fall.
    AN-46:
      origin: assumed
      about: ropes and leads
      text: >-
        A tied or led animal keeps within 10 ft. Each round that it tries to run, a Large one breaks loose 15% of the
        time: half that for each size smaller, and twice for each size larger or on a lead. Whoever holds a lead goes
        no farther than the animal can make up in its next turn, unless they are afraid or in a fight. They let go if
        they fall or run, or if the animal is past the end of the lead and does not follow.
  People and monsters:
    AN-50:
      origin: scenario
      text: The scenario's script and opening state come before anything that a creature would choose.
    AN-51:
      origin: assumed
      about: whom people fight
      text: >-
        A stand-in whose tactic is to fight goes for the nearest foe, or the one that its `targets` picks, until it
        drops or breaks. It uses weapons only, and casts no spells. One that is neutral fights only what attacks it.
    AN-52:
      origin: assumed
      about: how a sneak moves
      text: >-
        A stand-in whose tactic is to sneak hides and moves at half speed until it strikes or is struck. With no script,
        it creeps up on the nearest foe.
    AN-53:
      origin: scenario
      text: A stand-in whose tactic is to flee makes for a way out, and fights only if cornered.
    AN-54:
      origin: scenario
      text: A stand-in whose tactic is idle does only what the script gives it.
    AN-55:
      origin: assumed
      about: the orders that a handler gives
      text: >-
        A handler whom the script gives no orders sets an idle animal on the nearest foe, calls it off at half its hit
        points, and calls it in when it strays. They ask only for what it knows, and leave any other task alone.
    AN-56:
      origin: assumed
      about: how a thief works
      text: >-
        A thief knows where the loot and its guards were at the start. It throws any food that it has to a guard beast,
        takes the loot, even from a sleeper, and leaves by the best way out. A sneak freezes for a turn at a growl, and
        one that is found out runs, with the loot if that is within 10 ft.
    AN-57:
      origin: scenario
      text: One who wants to reach a place goes there, and leaves the map by it if it is a way out.
    AN-58:
      origin: scenario
      text: One who wants to hunt a creature goes for that one before any other.
    AN-110:
      origin: scenario
      text: >-
        A stand-in whose tactic is to walk goes one move a round toward the place that it wants to reach, whatever it
        meets. It fights only if attacked.
    AN-111:
      origin: scenario
      text: >-
        A stand-in whose tactic is to stand faces the nearest foe or strange animal, of any side, and shouts. It fights
        only if attacked.
    AN-112:
      origin: scenario
      text: >-
        A stand-in whose tactic is to back away goes half a move a round from the nearest foe or strange animal, of any
        side. It fights only if it is attacked and has no room left.
    AN-113:
      origin: scenario
      text: A stand-in whose tactic is to play dead lies still, even when it is attacked.
    AN-114:
      origin: scenario
      text: A stand-in whose tactic is to hold keeps its place, and strikes any foe that comes in reach.
    AN-115:
      origin: assumed
      about: when people break
      text: >-
        A person or monster rolls to fight on once when it has lost half its hit points, and once when it sees that half
        of its side are down, gone or broken and the rest do not outnumber the foes in view. Each roll is an even
        chance. The fearless never roll, and the undead, constructs, oozes, plants and vermin are fearless.
    AN-116:
      origin: assumed
      about: what people do once broken
      text: >-
        One that fails the roll runs from the fight, and does not come back to it. It fights only if it is cornered and
        cannot surrender.
    AN-117:
      origin: assumed
      about: when people surrender
      text: >-
        A broken person on foot surrenders to a person within 30 ft: at once in two cases out of five, and otherwise
        when caught or cornered. Nobody surrenders while a wild beast or a monster is as near, or while as many of their
        own side fight on as there are foes in view. One who has surrendered is out of the fight, and is left alone.
  Afterwards:
    AN-90:
      origin: assumed
      about: how far it runs off
      text: >-
        An animal that has fled keeps going the same way at a double move, for three minutes on average: twice as long
        if timid, and half as long if aggressive or badly hurt. It takes its load and its rider along.
    AN-91:
      origin: assumed
      about: whether it comes back
      text: >-
        It lies up for a couple of hours, or twice that if badly hurt. A pack animal then comes back nine times in ten
        and another kind six, less often the farther it ran and the worse it was treated. Failing that, a domestic
        animal most often goes home, and any other strays.
    AN-92:
      origin: assumed
      about: vigil over a fallen handler
      text: >-
        A pack animal keeps vigil by a fallen handler nine times in ten and another kind two, less often if ill
        treated. Hunger ends a vigil after two days on average. One that does not stay goes home or strays.
    AN-93:
      origin: assumed
      about: finding it again
      text: >-
        Its trail is DC 10 by scent, +2 for each hour, and DC 15 by sight on firm ground, -1 for each size above Medium
        and +1 for each below. A flier leaves none. It answers a call only from within earshot, once it is calm.
  Afield:
    AN-100:
      origin: assumed
      about: pace and priorities over miles
      text: >-
        An animal covers a mile an hour for every 10 ft of its speed, and three times that on the wing; foul weather
        takes off 30%. It carries up to 100 lb if Medium, four times as much for each size larger and a quarter
        for each smaller, and a third of that on the wing. Safety comes first, then sleep, food and whatever distracts
        it, and then its task.
    AN-101:
      origin: assumed
      about: hunger
      text: >-
        An animal forages after ten waking hours without food, and sooner if it is small. That takes half an hour on
        average, and draws it from its post unless food was left for it.
    AN-102:
      origin: assumed
      about: sleep
      text: >-
        An animal sleeps for six hours after fourteen awake. A flier that is not nocturnal roosts from 20:00 to 06:00.
    AN-103:
      origin: assumed
      about: distraction
      text: >-
        Something catches an animal's interest in one hour in four, more or less by its appetite and half as often at a
        task that it was taught. It dawdles for half an hour on average, and one time in twenty leaves its load behind.
    AN-104:
      origin: assumed
      about: predators
      text: >-
        A Medium animal meets a predator in 2% of hours in wild country, a quarter as often in settled country or
        asleep, and three times as often in perilous. If it spots it (DC 10) it hides for half an hour. If not, it is
        killed 15% of the time, and otherwise may drop its load or lose its way. Each size smaller adds half to both.
    AN-105:
      origin: assumed
      about: getting lost
      text: >-
        An animal loses its way in 2% of miles: a quarter of that going home, and three times in foul weather. It takes
        an hour or so to find it again, and gives up after three.
    AN-106:
      origin: assumed
      about: a trail over miles
      text: >-
        A trail takes a check for each mile, at half speed: DC 10, +2 for each hour of its age and +5 in foul weather.
        Each retry costs an hour, and the third failure in a row ends it.
    AN-107:
      origin: assumed
      about: keeping at a long task
      text: >-
        An animal that was never taught a task quits it in 30% of hours. One that has been drawn off its post takes up
        the watch again nineteen times in twenty.
  Height, narrow places and water:
    AN-200:
      origin: assumed
      about: how height is measured
      text: >-
        A creature is as tall as it is wide. Height counts toward reach, range, sight and earshot as any other distance
        does. Raised ground hides what is behind it, walls go all the way up, and smoke hides all but the next cell.
    AN-201:
      origin: assumed
      about: how a flier climbs and dives
      text: >-
        A flier climbs at once and dives at the last moment, and keeps under the ceiling. Where a game has no grades of
        flier, it goes any way at its full speed. One that cannot hover circles when it waits, and lands to fight unless
        it has flown half its speed.
    AN-202:
      origin: assumed
      about: when a flier is in the air
      text: >-
        A winged animal goes up to 30 ft when it flees, has more than a move to go, or has a foe within a charge. It
        comes down to strike, to take something up, and to rest when no foe is about. A wild one rests in a tree.
        Once put up, it stays up for a minute after it loses sight of the danger.
    AN-203:
      origin: assumed
      about: how a bird of prey hunts
      text: >-
        A raptor gains height, stoops on its prey, and pulls up again if the pass fails.
    AN-204:
      origin: assumed
      about: falling
      text: >-
        Whoever goes down or cannot act while off the ground falls. A fall does 1d6 for each 10 ft, up to 20 dice, and
        two dice fewer into deep water.
    AN-205:
      origin: assumed
      about: ledges
      text: >-
        All but hoofed animals get up or down a ledge of 5 ft, for 5 ft more of movement. A higher one takes stairs, a
        ladder, a climb speed or wings. A blow may knock a creature off one, as it may over any edge.
    AN-206:
      origin: assumed
      about: taking to a tree
      text: >-
        An animal with claws or hands that would run from something which cannot climb, fly or shoot goes 15 ft up a
        tree, if it is the nearer to one. It stays there while it senses the danger. With no climb speed it climbs at
        half its speed.
    AN-207:
      origin: assumed
      about: waiting below
      text: >-
        An animal whose quarry gets above its reach waits underneath. One under orders waits until it is called off, and
        a hunter for up to seven rounds.
    AN-210:
      origin: assumed
      about: squeezing
      text: >-
        A creature that fills several cells squeezes through a gap of half its width, at double the cost, when there is
        no other way. It does so when ridden or led too, but not while it is tied.
    AN-211:
      origin: assumed
      about: tiny animals
      text: >-
        Up to four Tiny or smaller animals share a cell, with each other or with a friend. One may ride on a person's
        shoulder until it moves off by itself.
    AN-212:
      origin: assumed
      about: stairs and ladders
      text: >-
        Hands and claws manage a ladder, at half speed. Paws manage stairs and no ladder, and hooves manage neither.
    AN-213:
      origin: assumed
      about: an animal that cannot follow
      text: >-
        An animal that cannot go its handler's way takes any other that there is. Failing that it goes up to the
        obstacle, and there a pack animal or a clingy one frets aloud, and any other waits.
    AN-220:
      origin: assumed
      about: swimming under water
      text: >-
        A swimmer flees along the bottom and lies in wait just under the surface, where it has +10 to hide. It comes up
        two rounds before its breath runs out.
    AN-221:
      origin: assumed
      about: holding breath
      text: >-
        One that cannot breathe lasts for as long as its game says, or else for 20 rounds, and then passes out.
    AN-222:
      origin: assumed
      about: stranding
      text: >-
        An animal that can only swim cannot move on land. If it breathes water, it holds its breath there.
  Instinct:
    AN-150:
      origin: assumed
      about: a choice that the rules leave open
      text: Where a rule allows an action, or sets a task, and does not say when or how, the choice is our own.
    AN-59:
      origin: assumed
      about: running from what it cannot fight
      text: An animal runs from an attacker that it cannot find or get at, such as an archer on a ledge.
    AN-60:
      origin: assumed
      about: it fights back
      text: An animal fights back against whatever attacks it.
    AN-61:
      origin: assumed
      about: the timid run when attacked
      text: >-
        A timid animal defends itself by running, and fights only if cornered. One of a kind that faces hunters, such as
        a donkey, stands up to a beast if its temper is up.
    AN-62:
      origin: assumed
      about: it fights on until called off
      text: An animal keeps fighting a foe until that is beaten or runs, or it is called off.
    AN-63:
      origin: assumed
      about: a pack joins in
      text: A pack animal that is well treated joins a fight that its people are in.
    AN-64:
      origin: assumed
      about: a herd runs from a fight
      text: A tame herd animal that is not trained for war runs from a fight, or from a foe that could harm it.
    AN-68:
      origin: assumed
      about: it keeps near its handler
      text: >-
        An animal with nothing to do stays near its handler. Unless it has learnt to follow, it dawdles and balks at
        deep water.
    AN-69:
      origin: assumed
      about: it keeps vigil
      text: A well-treated animal with nothing to do stays beside its fallen handler.
    AN-70:
      origin: assumed
      about: it looks for its handler
      text: An animal that has lost sight of its handler goes to where it last sensed them, and then tries their trail.
    AN-71:
      origin: assumed
      about: the ill-treated do not care
      text: A neglected or abused animal cares little for its handler, and looks to itself.
    AN-72:
      origin: assumed
      about: habit
      text: An animal that is unsure what to do falls back on its most practised trick.
    AN-73:
      origin: assumed
      about: it idles
      text: An animal that nothing calls on does nothing.
    AN-86:
      origin: assumed
      about: it hangs back from monsters
      text: An animal hangs back from a kind of foe that it would not attack unprovoked.
  Nature:
    AN-140:
      origin: field
      about: what it takes for a threat
      text: >-
        An animal judges another by what it is and does, whatever its side. People are a threat unless it is tame, and so
        is a hunter that could take it. A stranger of its own sort is a rival, and anything else is nothing to it.
    AN-141:
      origin: field
      about: how it weighs the odds
      text: >-
        It weighs size, weapons, numbers and wounds afresh each round. Each size counts two and a half times, and ten
        count as about six. A wild animal overrates people, but less so in the dark.
    AN-67:
      origin: field
      about: the distances that it keeps
      text: >-
        Each archetype has a distance at which it watches a threat, one at which it leaves, and one at which it defends
        itself. A fast approach widens the second. Cover, tameness, boldness and false alarms narrow it. It does
        not walk straight back to any of the last three threats that it has left.
    AN-66:
      origin: field
      about: it warns before it strikes
      text: >-
        Close to a threat it threatens, bluffs or strikes, by its temper. That rises if the threat comes on, and falls if
        the threat stands still, gives way or has been struck. It leaves a threat that is down.
    AN-142:
      origin: field
      about: what it has at stake
      text: >-
        Surprise, young, food, a den, wounds and having no way out raise its temper and let it strike without warning,
        but only at close range.
    AN-143:
      origin: assumed
      about: a wild animal under attack
      text: A wild animal that is attacked fights back if the attacker is close and its temper is up, and otherwise runs.
    AN-65:
      origin: field
      about: how predators hunt
      text: >-
        A hunter rushes prey that it rates as weaker than itself and its pack, and tests or stalks prey that might be. Prey
        that faces it counts for more, and prey that runs, straggles or is hurt for less. Hunger makes it dare more.
    AN-144:
      origin: assumed
      about: how long prey can run
      text: >-
        Each animal can run flat out from a hunter for a number of rounds that is drawn once a run. After that it manages
        half a move a round, and hunters single it out.
    AN-145:
      origin: field
      about: most hunts are given up
      text: >-
        A hunter gives up after a chase of a few rounds, when its prey offers no opening, or when a stalk is seen too
        soon. It does not hunt again for two minutes.
    AN-146:
      origin: field
      about: herds keep together
      text: >-
        A herd bunches when it sees a threat, and leaves together. A steady animal calms those beside it, and the young
        keep to a parent.
    AN-147:
      origin: scenario
      about: its motive overrides its caution
      text: A starving hunter attacks whatever the odds, and a rabid animal attacks the nearest stranger.
    AN-148:
      origin: assumed
      about: each animal's boldness
      text: >-
        Each animal's boldness is drawn once a run. Temperament, a bold personality and training for war shift the draw.
    AN-149:
      origin: assumed
      about: the figures of the young
      text: A young animal is two sizes smaller, has a quarter of the hit points, is timid, and does not fight.
  Personality:
    AN-130:
      origin: assumed
      about: a bold animal
      text: >-
        A bold animal with no order goes for a foe that comes within 20 ft, and fights back even if its kind is timid.
        Where the rules have such figures, it bears a fifth of its hit points more before it runs, and has 20% more
        chance of keeping its nerve.
    AN-131:
      origin: assumed
      about: a greedy animal
      text: >-
        A greedy animal yields to food three times in four when another would leave it. If it eats meat and has no
        order, it feeds on what it has brought down unless a foe is within 15 ft.
    AN-132:
      origin: assumed
      about: a clingy animal
      text: >-
        A clingy animal with no order keeps at its handler's side. It chases nothing, though a kind that would fight
        defends them from there. Unless it is fighting, it leaves a task that has it more than 40 ft from them.
  Tasks:
    AN-74:
      origin: assumed
      about: the attack task
      text: An animal told to attack goes for the foe that was pointed out.
    AN-85:
      origin: assumed
      about: it picks its own foe
      text: An animal told to attack with no foe pointed out picks the nearest.
    AN-75:
      origin: assumed
      about: when a task ends
      text: >-
        A task ends when it is done, or when its object is lost or out of reach. An animal that was sent to find
        something or to go somewhere then stays there, and any other is left to its habit and nature.
    AN-76:
      origin: assumed
      about: the area that it guards
      text: An animal on guard warns of whoever comes within 30 ft of its post, and attacks a foe within 10 ft.
    AN-77:
      origin: assumed
      about: it defends its charge
      text: An animal attacks whatever attacks its charge.
    AN-78:
      origin: assumed
      about: it shields its charge
      text: An animal keeps beside its charge, and between them and the foe.
    AN-87:
      origin: assumed
      about: what threatens its charge
      text: >-
        An animal takes a foe to threaten its charge if that has attacked them from within 60 ft, is being fought by
        them, or comes within 10 ft while they are down.
    AN-79:
      origin: assumed
      about: the stay task
      text: An animal told to stay keeps its place, and goes back to it after defending itself.
    AN-80:
      origin: assumed
      about: the fetch task
      text: An animal told to fetch brings the thing back to whoever sent it.
    AN-81:
      origin: assumed
      about: the follow task
      text: An animal told to follow keeps next to its handler.
    AN-82:
      origin: assumed
      about: the go task
      text: An animal sent to a place goes there and stays.
    AN-83:
      origin: assumed
      about: the track task
      text: An animal given a scent follows the trail at half speed.
  Species:
    AN-460:
      origin: assumed
      about: figures derived from a species
      text: >-
        A kind that the game's bestiary lacks has figures of ours. They are worked out from its weight, how well it
        fights, its agility and its armour, on scales fitted to the kinds that the bestiary has. A kind from another game
        is first read back into those terms.
  Divided loyalty:
    AN-340:
      origin: assumed
      about: how firmly a beast is held
      text: >-
        How firmly a beast is held is read from its handler's edge in the control graph. A magical bond, a tether or a
        hold of will is whole. Plain handling holds a pack animal at 0.9 and any other at 0.5. Neglect and abuse weaken
        a bond and plain handling, and so does a pet's low Standing.
    AN-341:
      origin: assumed
      about: a friend strikes its handler
      text: >-
        When a friend or a bystander attacks its handler, an animal takes the handler's part as often as it is firmly
        held. It pushes in between and gives warning, and bites if they strike again or the handler falls. An aggressive
        one gives no warning. It stays wary for 3 rounds after the last blow, and any order that it takes calls it off.
    AN-342:
      origin: assumed
      about: a quarrel that it keeps out of
      text: >-
        An animal that is timid, or does not take its handler's part, or has seen its handler strike first, circles in
        distress and attacks nobody.
    AN-343:
      origin: assumed
      about: a handler who changes sides
      text: >-
        An animal goes over with its handler as often as it is firmly held, and always if it is ridden or led or has no
        other people. One that stays is nobody's. Either way it starts no fight with those that it has left, until they
        come to blows.
    AN-344:
      origin: assumed
      about: a charmed handler
      text: >-
        A charmed handler keeps their side and their animals, and calls off any that is going for the charmer.
    AN-345:
      origin: assumed
      about: a charmed animal
      text: >-
        A charmed animal takes the charmer for a friend, and keeps its side and its handler. The charmer's allies leave
        it alone. An attack by the charmer, or an unprovoked one by an ally of theirs, ends the charm.
    AN-346:
      origin: assumed
      about: the limits of a charm
      text: >-
        A charmed animal attacks neither its charmer nor, on the charmer's word, its own people. If its handler and its
        charmer fight, it takes neither part.
    AN-347:
      origin: assumed
      about: a dominated animal
      text: >-
        A dominated animal is on its new master's side, takes their orders at any distance with no check, and takes
        nobody else's. If the script gives it none, it is set on the nearest foe.
    AN-348:
      origin: assumed
      about: a dominated handler
      text: >-
        A dominated person fights for the other side. Their animals stay on their own side, do not count them as a foe,
        and can still be given orders by them. People start no fight with a friend who is dominated, or with a friend's
        dominated animal.
    AN-349:
      origin: assumed
      about: the end of domination
      text: >-
        Domination ends on time, or once the one who dominates is down. The creature goes back to its own side and
        handler.
    AN-350:
      origin: assumed
      about: a wild shape
      text: >-
        A wild shape has the animal's speed on foot, attacks and defence, and keeps the person's size and hit points. It
        has no speech, except in fifth edition's 2024 rules. Orders are then by gesture, or by call to an animal of that
        same kind.
    AN-351:
      origin: assumed
      about: knowing a handler in a wild shape
      text: >-
        An animal knows its handler in a wild shape as often as it is firmly held. One that does not takes no orders
        from them and keeps away, and a timid one bolts from a hunter's shape.
    AN-352:
      origin: assumed
      about: a healer
      text: >-
        A healer whom the script names has to get beside the patient and spend an action, and keeps trying until that is
        done.
    AN-353:
      origin: assumed
      about: guarding the fallen from a healer
      text: >-
        An animal that is not timid bars a stranger from its fallen handler as often as it is firmly held. It bars a
        friend a quarter as often, or half as often if it is hurt. A familiar or a steed knows better. A barred healer
        stops 15 ft off and tries to calm it, and is bitten for pushing past its warning.
  Scouts:
    AN-360:
      origin: assumed
      about: scouting
      text: >-
        A scout goes to the place, turns back there or at its first sign of a new foe, and returns to whoever sent it.
        It does not turn on an attacker who is out of its reach. One order covers the whole errand.
    AN-361:
      origin: assumed
      about: what an ordinary scout can show
      text: >-
        An ordinary animal shows only danger, strangers, nothing, or that the way is shut. It cannot say who, where or
        how many.
    AN-362:
      origin: assumed
      about: what a familiar can tell
      text: >-
        A familiar that shares only feelings passes on its alarm at once, and on its return shows whether the foes are
        one, a few or many. One with speech or telepathy tells their kinds, numbers and places.
  Between scenes:
    AN-120:
      origin: assumed
      about: what carries from scene to scene
      text: >-
        A plan's animal takes its wounds, its training and its tie to its handler out of one scene and into the next. If
        it dies or strays, the plan ends. The handler starts each scene afresh.
  Abilities, in the games of the d20 family:
    AN-240:
      origin: outside
      text: >-
        A hit with a grabbing attack gives a hold on a creature that is small enough, by the game's own check. Whoever
        is held cannot move, and may spend an action on a check to break free. A hold ends when either falls. A rider
        who is held is pulled from the saddle. A creature holds one victim, unless its stat block gives it limbs for more.
    AN-241:
      origin: outside
      text: >-
        A constrictor crushes its victim as it gets a hold and whenever it tightens one, and a cat rakes what it holds.
        One that is pinned cannot attack, and has to get out of the pin before it can get out of the hold.
    AN-242:
      origin: outside
      text: >-
        A creature that attaches needs no check to hold on, and does its damage or drains blood each turn with no
        attack roll. Its victim can still move, and carries it along.
    AN-243:
      origin: outside
      text: >-
        One that is swallowed is out of the fight, and takes damage each round. It gets out by cutting through so many
        hit points, where the stat block allows that, or when the swallower falls.
    AN-244:
      origin: outside
      text: >-
        A crocodile drags what it holds toward water at half its speed. Where that is deep enough, one more drag pulls
        the victim under, and they have to hold their breath.
    AN-245:
      origin: outside
      text: A thrown web that hits holds its target in place until a check against the web's DC succeeds.
    AN-246:
      origin: outside
      text: >-
        A charge or a pounce adds whatever the stat block gives: more damage, a knock-down, a free attack on one that is
        down, or rakes. A sprint lengthens one charge in a scene, and ends a wild hunter's chase.
    AN-247:
      origin: outside
      text: >-
        Two hits with its claws let a creature rend. One that rampages moves half its speed and bites again on felling a
        foe, and one that is relentless stays up at 1 hit point, once, after a blow that is small enough. A roar
        frightens for a round on a failed save.
    AN-248:
      origin: assumed
      about: a strike in defence is one blow
      text: >-
        An animal that strikes to drive off a threat makes one attack. It does not grab, rake, trample or throw a web,
        though its venom works as ever.
    AN-249:
      origin: assumed
      about: when a holder lets go, and when its victim struggles
      text: >-
        A holder keeps its hold until it is afraid, is given another order, or, if wild, is wounded by somebody else. One
        that is held fights back if it can, and struggles if it is afraid, timid or pinned, or is about to be dragged off
        or swallowed. A venomous hunter follows bitten prey at a distance while the venom works.
    AN-250:
      origin: outside
      text: >-
        Venom, disease and paralysis take effect on a failed Fortitude or Constitution save, at once or after their
        onset. Each later dose needs a save of its own. The undead, constructs and elementals are immune.
    AN-251:
      origin: outside
      text: >-
        Ability damage lowers all that follows from the score. Lost Constitution costs hit points for each Hit Die, and
        at 0 a creature is dead. At 0 Strength or Dexterity it is helpless.
    AN-252:
      origin: outside
      text: >-
        A trampler spends its turn to move up to twice its speed over smaller creatures. Each takes its damage, or half
        with a Reflex save.
    AN-253:
      origin: outside
      text: >-
        A frightened herd runs over those in its way. They take its damage once a round for every so many in the herd,
        or half with a Reflex save.
    AN-254:
      origin: outside
      text: >-
        A swarm attacks from within its foe's space, shrugs off some or all of a weapon's damage, and cannot be held,
        tripped or poisoned. Where its stat block gives no attack roll it harms up to four foes beside it, and nauseates those
        who fail a Fortitude save. It breaks up at 0 hit points.
    AN-461:
      origin: outside
      text: >-
        A breath weapon harms all who are in its cone, with a Reflex save for half, and comes back in 1d4 rounds unless
        its stat block gives another wait. A creature breathes whenever that would catch its foe and no friend.
    AN-462:
      origin: assumed
      about: regeneration
      text: >-
        A creature that regenerates, or has fast healing, regains its hit points as each of its turns ends. Nothing
        stops that but death, and it dies as any other creature would.
    AN-463:
      origin: outside
      text: >-
        A creature that is immune to a type of energy takes no damage of that type, whether from burning ground, a
        spell or a breath weapon.
    AN-464:
      origin: assumed
      about: a frightful presence
      text: >-
        When a creature with a frightful presence goes for a foe, each foe in range that knows where it is makes a Will
        save, once in a scene. As in 3.5, under d20 and pf1 that is only for those with fewer Hit Dice, and a failure
        panics one of up to 4 and shakes any other. Under pf2 the four degrees leave it frightened 0, 1, 2 or 4. In
        fifth edition a failure frightens, and 1d4 rounds stand in for the saves that would end that.
    AN-465:
      origin: outside
      text: >-
        In fifth edition, a creature that leaps spends a bonus action and 10 ft of its move to cover the leap's length.
        It does so when its move would fall short, and only along ground that it could walk.
    AN-255:
      origin: outside
      text: >-
        In water, a creature that flees can blind those near it with ink for a round, once in a scene, and can jet away
        without giving an opening.
    AN-421:
      origin: outside
      text: >-
        An attack that gives a `dc` has no attack roll. It lands if its target fails a Strength save, and is never
        critical.
    AN-420:
      origin: assumed
      about: getting on and off a mount
      text: >-
        In the d20 family a script can have somebody mount a beast of their own side from beside it, or get off. That
        costs what the game says: a move action, half their speed, or one of three actions. Untying it is free. One that
        is afraid will not stand to be mounted. It can be ridden at once, and from the next round acts after its rider.
  Approaching an animal:
    AN-300:
      origin: assumed
      about: how an animal takes an approach
      text: >-
        Calming, coaxing and offering food reach 30 ft, scaring 60 ft, and the rest need a hand on the animal. Each takes
        an action. An animal is hostile if it is fighting the person, starving, rabid or wild with young, unfriendly if
        it is wild or on guard, indifferent if tame, and friendly to a handler who treats it well. A success raises that
        a step toward the person's whole side, and a bad failure lowers it. A willing animal needs no roll, and a rabid
        or raging one allows none. A group is calmed, coaxed or scared with one action, and each answers for itself.
    AN-301:
      origin: assumed
      about: what helps an approach
      text: >-
        Food, hunger for that food, youth and being used to people each add a point of ease, to at most two. Wounds, a
        trap or a fright, a den or food to defend, and a hunter's hunger with no food on offer each take one off. A point
        is worth 2 on a d20 in d20 and pf1, 1 in pf2 and tether, a die in willpower, and advantage elsewhere.
    AN-302:
      origin: assumed
      about: a plain check to approach an animal
      text: A game with no check of its own rolls a d20 against DC 20, 15, 10 or 5, from hostile to friendly.
    AN-303:
      origin: assumed
      about: calming an animal
      text: >-
        A success ends its fright and any hunt of that side, and brings it down the ladder to watching. Once indifferent
        it takes them for neither threat nor prey, until they strike it or crowd what it defends.
    AN-304:
      origin: assumed
      about: coaxing an animal
      text: A success calms it, and one that is then at least indifferent walks up to whoever coaxed it.
    AN-305:
      origin: assumed
      about: feeding an animal by hand
      text: >-
        On a success it comes and takes the food. Otherwise the food is tossed to it, and a hungry animal eats it.
        Food that its kind does not eat does nothing.
    AN-306:
      origin: assumed
      about: scaring an animal
      text: >-
        No check is made. It runs with even odds at a temper of 1, and less readily if it is hungry, has a handler, or
        has been shouted at already. One that stays is angrier.
    AN-307:
      origin: assumed
      about: putting an animal on a lead
      text: On a success it follows on a lead. A tame animal that is unhurt and unafraid needs no roll.
    AN-308:
      origin: assumed
      about: trapped animals
      text: >-
        A trapped animal cannot move, and threatens whoever comes near. Freeing it undoes a trap, a rope or a blindfold
        whatever the check, which only says whether it keeps still.
    AN-309:
      origin: assumed
      about: biting a rescuer
      text: >-
        After a failed approach within its reach, an animal may strike once. The odds rise with its boldness, its
        fierceness, wounds, a trap and fright, and fall with each step of its attitude.
    AN-310:
      origin: assumed
      about: people who mean no harm
      text: >-
        Somebody with no tactic who approaches a strange animal, and has no foes but animals, starts no fight. They back
        away from a blow struck in defence, and fight back against any other. Until it fights, their friends with no
        tactic leave that animal alone too, and so does their whole side once it is won over.
    AN-470:
      origin: assumed
      about: a fright that has to run its course
      text: >-
        A fright that the scenario gives with `lasts` is taken to be a spell's or a monster's. No rider, order or
        soothing ends it sooner.
    AN-311:
      origin: assumed
      about: Handle Animal for an approach
      text: >-
        In d20 and pf1, somebody without wild empathy uses Handle Animal: DC 25, 20, 15 or 10 for a tame animal from
        hostile to friendly, and DC 25 for a wild one, or 30 if it is hostile. A wild one needs ranks in the skill.
    AN-312:
      origin: assumed
      about: Animal Handling for an approach
      text: In pets it is DC 18, 15, 12, 9 or 6 from hostile to helpful, and 3 more to get an animal past a balk.
    AN-313:
      origin: assumed
      about: Nature for an approach
      text: In pf2 it is Nature against the animal's Will DC, with 2 added if it is unfriendly and 5 if it is hostile.
    AN-314:
      origin: assumed
      about: Beastcraft for an approach
      text: In beastcraft it is DR 2 for a hostile animal, 1 for an unfriendly one and otherwise 0. A fierce one adds 1.
    AN-315:
      origin: assumed
      about: Primal for an approach
      text: In willpower it takes 3 successes for a hostile animal, 2 for an unfriendly one and otherwise 1.
    AN-316:
      origin: assumed
      about: Will for an approach
      text: In tether it is a Will check, with 1 added for each step above indifferent and 1 for a Handler.
  Balking:
    AN-320:
      origin: assumed
      about: what an animal balks at
      text: >-
        A tame or kept animal may refuse a ford, deep water, a narrow bridge, darkness, dark stairs, smoke, fire or the
        smell of the undead. Its boldness and its helps are set against the thing's strength, with one draw for the scene.
        Once it has gone on, it does not balk at that kind of thing again. A loose animal in a fight does not balk, and a
        frightened one only at fire and smoke.
    AN-321:
      origin: assumed
      about: what gets an animal past a balk
      text: >-
        Being used to the thing adds 3.5, food 1.5, a rider 1, an order 1, a lead 0.7 and a handler who has gone ahead
        0.7. Each round of looking adds 0.2, for six rounds. Its people take a short way round if there is one. A mule or
        a donkey adds 2.5 against the dark, since 3.5 has them willing to enter a dungeon where a horse is not.
    AN-322:
      origin: assumed
      about: following a bolder animal
      text: >-
        Seeing a fellow go on adds 1, or 2 for a herd animal. Seeing one balk takes 0.5 from a herd animal's first try.
    AN-323:
      origin: assumed
      about: coaxing an animal past a balk
      text: >-
        A successful check gets it past, and a bad failure makes it pull back. Its handler, rider or leader tries up to
        three times unasked, unless idle or scripted to coax.
    AN-324:
      origin: assumed
      about: a blindfold
      text: >-
        A blindfolded animal cannot see, and moves only when led or ridden. That adds 4 against what it would see, and 1
        against water and the undead. Whoever blindfolds it takes its lead.
    AN-325:
      origin: assumed
      about: pulling back
      text: >-
        An animal that had at most 30% to go on, and whose draw is among the worst 30%, backs off two cells. On a lead it
        has to pull free first.
  Fire and smoke:
    AN-380:
      origin: assumed
      about: how fast a fire spreads
      text: >-
        With fire_spreads, flames go 2.5 ft a round, and each run's fire is from half to one and a half times as fast.
        Brush and trees double that. In the open it doubles downwind and halves upwind. Walls, water and drops stop it,
        and a shut door holds it for 20 rounds. Under a roof smoke goes three times as fast, and a door holds it for 8.
    AN-381:
      origin: assumed
      about: who notices a fire
      text: >-
        A blaze is a fire that spreads, or one of more than four cells. Whoever is awake and can see it knows of it. A
        keen nose smells it from 120 ft, any other animal from 60 ft and a person from 15 ft, with a chance each round
        of 75% for an animal and 25% for a person. Sleep halves an animal's range. The smell never wakes a person.
    AN-382:
      origin: assumed
      about: raising the alarm at a fire
      text: >-
        Whoever knows of a blaze gives voice while any of its people does not. A well-treated animal with paws or claws
        goes to a handler who sleeps through that, and wakes them. A person wakes any friend. A dog stays by a handler
        who is in danger, until it is afraid or choking.
    AN-383:
      origin: assumed
      about: breathing smoke
      text: >-
        Near a blaze, one who begins a third turn running in smoke under a roof has a 50% chance to keep its breath, and
        5% less each round, or it loses the turn. Two lost turns in a row do as much harm as fire.
    AN-384:
      origin: assumed
      about: getting clear of a fire
      text: >-
        Anybody who is in smoke or heat, or under a roof that smoke will fill within 8 rounds, makes for clear air. It
        goes round flames, and through them only when it is overcome and there is no other way. Only a rescue, a fright
        or the script takes it back to where the fire is, or will be within 2 rounds.
    AN-385:
      origin: assumed
      about: a led animal in a fire
      text: An animal that is being led keeps to its leader in a fire, and seeks no way out of its own.
    AN-386:
      origin: assumed
      about: fetching animals out of a fire
      text: >-
        With no foe about, people go to their side's animals that are tied, shut in or balking, and lead them out one at
        a time. They coax one that balks, and blindfold it if that fails. They give up when they are choking.
    AN-387:
      origin: assumed
      about: dragging the fallen clear
      text: >-
        A person drags a fallen friend from a fire, at half a move a turn. So does a well-treated pack animal, or one
        that knows defend, for its handler. The limit is the game's own, or else twice its own weight. A Medium body is
        160 lb. With drags_from_foes it also drags any of its people away from foes, when none is in its reach.
    AN-388:
      origin: assumed
      about: a horse will not leave its stall
      text: >-
        A kept animal with hooves that is under a roof, and knows of a spreading fire, balks at moving at all. One of
        ordinary boldness goes about a quarter of the time with no help. Whatever helps with any balk helps with this.
  Dogs at work:
    AN-390:
      origin: assumed
      about: holding at bay
      text: >-
        An animal that is told to bay closes with its quarry and barks, which alerts its side. It bites only when the
        quarry has moved or fought since. It keeps just out of the reach of a beast that is as big as it is.
    AN-391:
      origin: assumed
      about: whether one who is bayed keeps still
      text: >-
        Each round the quarry defies it with a chance of 25%, times the square root of its hit points over those of the
        dogs on it, and doubled for a fighter. Once it has stood still, that falls to three tenths. Otherwise it loses
        its turn. The fearless, riders and those with a line in the script are never held.
    AN-392:
      origin: assumed
      about: going after a thief
      text: >-
        A guard goes after whoever has taken a thing from within 30 ft of its post, for as long as it has a sign of them
        within 150 ft of there. Then it goes back.
    AN-393:
      origin: assumed
      about: what a woken sleeper does
      text: >-
        An animal that has given warning keeps it up, and each round its sleeping people may hear. One who has just been
        woken shouts to any who still sleep if they find a foe. If they find nobody, they go to look where their animal
        has been growling or barking.
    AN-394:
      origin: assumed
      about: a hound goes to its find
      text: In beastcraft a hound that has trailed its quarry goes to within two cells of it before it gives voice.
  Carts and teams:
    AN-400:
      origin: assumed
      about: how a team moves
      text: >-
        A team moves once a round, as one, at half its slowest animal's speed, or all of it when the driver is in danger.
        It goes where it is driven, led or sent. Each animal draws what its game allows, or else two and a half times
        its own weight. Past half the team's limit the pace is halved. Past the limit, or with one down, it cannot move.
    AN-401:
      origin: assumed
      about: panic in a team
      text: >-
        An animal in harness cannot shy away, so a blow tests its nerve, and so does a hunter or a fight close by unless
        it is trained for war. One that is afraid tests the others. Once half are afraid, the whole team tries to bolt.
    AN-402:
      origin: assumed
      about: holding a team
      text: >-
        Each round that a team tries to bolt, its driver or leader makes the game's check to calm an animal. It counts
        as indifferent, or as unfriendly in a fight or once it is running. Success ends the fright. Otherwise it runs at
        one and a half times its speed, straight on unless what it fears is that way. If the driver falls, another rider
        takes the reins. One who has scared the team on purpose lets it run for that round and the next two.
    AN-403:
      origin: assumed
      about: a cart that sticks
      text: >-
        A cart sticks in 10% of the cells of difficult ground or ford that its team enters, and will not enter deep
        water. Each round the driver frees it with the check to coax an animal. With no driver the chance is 25%.
    AN-404:
      origin: assumed
      about: a cart that overturns
      text: >-
        A bolting team overturns its cart in 10% of the cells of rough ground, in 30% of turns of a right angle or more,
        and always at deep water. At a trot the chances are a quarter of that. Riders take a fall, and the load spills.
        A frightened animal that cannot run may break its harness, twice as readily as it would a rope.
    AN-405:
      origin: assumed
      about: cutting an animal loose
      text: >-
        It takes an action to cut one animal loose. People do so unasked for one that has fallen in harness, is hitched
        to a wreck, or is hitched to a cart that cannot get away from a fire.
    AN-406:
      origin: assumed
      about: in the way of a bolting team
      text: Anybody smaller than a bolting team leaps clear half the time, and is otherwise hurt as by a fall.

# Where a rule is cited, these assumptions are at work too.
leans_on:
  AN-384: [AN-380]
  AN-300: [AN-301]
  AN-320: [AN-321]
  AN-02: [AN-09]
  AN-04: [AN-35]
  AN-22: [AN-21, AN-146]
  AN-65: [AN-141, AN-148]
  AN-66: [AN-140, AN-141, AN-148]
  AN-67: [AN-140, AN-148]
  AN-142: [AN-66, AN-148]
  AN-143: [AN-141, AN-148]
  AN-90: [AN-93]
  AN-77: [AN-87]
  AN-341: [AN-340]
  AN-343: [AN-340]
  AN-351: [AN-340]
  AN-353: [AN-340]
  AN-131: [AN-30]
  AN-132: [AN-87]

options:
  auto_orders: {default: true, rule: AN-55, text: Whether a handler with no scripted orders gives orders of their own.}
  open_ground_penalty: {default: 10, range: [0, 40], rule: AN-09,
    text: The penalty to hide on bare ground in bright light.}
  scent_feet: {default: 30, range: [0, 1000], rule: AN-04, text: How far scent carries in still air.}
  blindsense_feet: {default: 30, range: [0, 1000], rule: AN-05, text: How far blindsense reaches.}
  dim_sight_feet: {default: 60, range: [0, 1000], rule: AN-08, text: How far ordinary eyes see in dim light.}
  darkvision_feet: {default: 60, range: [0, 1000], rule: AN-08, text: How far darkvision reaches.}
  voice_feet: {default: 60, range: [0, 5000], rule: AN-10, text: How far a spoken order carries.}
  gesture_feet: {default: 60, range: [0, 5000], rule: AN-10, text: How far off a gesture is understood.}
  whistle_feet: {default: 300, range: [0, 5000], rule: AN-11, text: How far a whistle carries.}
  door_carry: {default: 0.5, range: [0, 1], rule: AN-12,
    text: The share of its range that a call or scent keeps through a door.}
  wall_carry: {default: 0.1, range: [0, 1], rule: AN-12, text: The share of its range that a call keeps through a wall.}
  noise_carry: {default: 0.5, range: [0, 1], rule: AN-12,
    text: The share of its range that a call keeps in loud surroundings.}
  timid_wounds: {default: 0.5, range: [0.01, 2], rule: AN-20,
    text: The share of its hit points lost at which a timid animal runs.}
  ordinary_wounds: {default: 0.625, range: [0.01, 2], rule: AN-20, text: The same for an ordinary animal.}
  aggressive_wounds: {default: 0.75, range: [0.01, 2], rule: AN-20, text: The same for an aggressive animal.}
  timid_nerve: {default: 0.3, range: [0, 1], rule: AN-21,
    text: The chance that an untrained timid animal keeps its nerve.}
  ordinary_nerve: {default: 0.65, range: [0, 1], rule: AN-21, text: The same for an ordinary animal.}
  aggressive_nerve: {default: 0.85, range: [0, 1], rule: AN-21, text: The same for an aggressive animal.}
  trick_nerve: {default: 0.03, range: [0, 1], rule: AN-21, text: What each trick that it knows adds to that chance.}
  war_nerve: {default: 0.3, range: [0, 1], rule: AN-21, text: What training for war adds in place of that.}
  fire_fear_feet: {default: 15, range: [0, 200], rule: AN-21, text: How close fire has to be to test an animal's nerve.}
  people_nerve: {default: 0.5, range: [0, 1], rule: AN-115,
    text: The chance that a person or monster fights on at each roll. At 1 nobody breaks.}
  people_wounds: {default: 0.5, range: [0.01, 2], rule: AN-115,
    text: The share of its hit points lost at which it rolls.}
  people_losses: {default: 0.5, range: [0.01, 2], rule: AN-115, text: The share of its side lost at which it rolls.}
  people_yield: {default: 0.4, range: [0, 1], rule: AN-117,
    text: The chance that one who breaks would rather surrender than run.}
  surrender_feet: {default: 30, range: [0, 1000], rule: AN-117, text: How close a foe has to be to take a surrender.}
  herd_pull: {default: 0.75, range: [0, 1], rule: AN-22,
    text: The share of its nerve that a herd animal loses when a fellow bolts.}
  alarm_feet: {default: 60, range: [0, 1000], rule: AN-23,
    text: "How close a fight, a giant or a fellow's fear has to be to alarm an animal."}
  flight_feet: {default: 120, range: [0, 5000], rule: AN-23, text: How far an animal runs from what it fears.}
  calm_rounds: {default: 5, range: [0, 10000], rule: AN-23, text: Rounds with no sign of a foe before fear passes.}
  duty_over_food: {default: 0.5, range: [0, 1], rule: AN-30,
    text: The share of its appetite that an animal keeps while it has a task and is watched.}
  meal_rounds: {default: 5, range: [1, 10000], rule: AN-30, text: Rounds that an animal spends eating.}
  wariness: {default: 1.0, range: [0, 10], rule: AN-67,
    text: What multiplies the distances at which every animal watches and leaves.}
  fierceness: {default: 0.0, range: [-10, 10], rule: AN-66,
    text: "What is added to every animal's temper. It stands its ground from 0, and strikes from 3."}
  balks: {default: true, rule: AN-320, text: Whether kept animals balk at water and the like at all.}
  balking: {default: 0.0, range: [-10, 10], rule: AN-320,
    text: What is added to the strength of everything that an animal balks at. Deep water has 1.6.}
  daring: {default: 1.0, range: [0.01, 100], rule: AN-65, text: What multiplies a hunter's rating of its own chances.}
  fed_caution: {default: 4.0, range: [1, 100], rule: AN-65,
    text: How many times better the odds have to be for a hunter that is not hungry.}
  steady_company: {default: 0.25, range: [0, 1], rule: AN-146,
    text: What a calm war-trained animal within three cells adds to a herd animal's chance of keeping its nerve.}
  stamina_rounds: {default: 8, range: [0, 10000], rule: AN-144,
    text: The rounds for which a Medium animal can run flat out on average. Each size larger has five times as many.}
  bold_feet: {default: 20, range: [0, 1000], rule: AN-130, text: How close a foe comes before a bold animal goes for it.}
  bold_wounds: {default: 0.2, range: [0, 1], rule: AN-130,
    text: The further share of its hit points that a bold animal loses before it runs.}
  bold_nerve: {default: 0.2, range: [0, 1], rule: AN-130, text: What boldness adds to the chance of keeping its nerve.}
  greed: {default: 0.75, range: [0, 1], rule: AN-131,
    text: The chance that a greedy animal yields to food that another would leave.}
  pining_feet: {default: 40, range: [0, 5000], rule: AN-132,
    text: How far from its handler a clingy animal keeps to a task.}
  fire_damage: {default: 1d6, dice: true, rule: AN-41, text: The harm that fire does each time.}
  fire_spread_feet: {default: 2.5, range: [0.1, 100], rule: AN-380, text: How far a spreading fire goes in a round.}
  hearth_cells: {default: 4, range: [0, 10000], rule: AN-381, text: The biggest fire that alarms nobody unless it spreads.}
  smoke_scent_feet: {default: 120, range: [0, 5000], rule: AN-381, text: How far off a keen nose smells a blaze.}
  drags_from_foes: {default: false, rule: AN-387, text: Whether a dog drags its fallen people out of a fight.}
  breaks_bay: {default: 0.25, range: [0, 10], rule: AN-391, text: The chance of defying a dog that is one's match.}
  pursuit_feet: {default: 150, range: [0, 5000], rule: AN-392, text: How far from its post a guard follows a thief.}
  cart_sticks: {default: 0.1, range: [0, 1], rule: AN-403, text: The chance that a cart sticks in each rough cell.}
  cart_overturns: {default: 0.1, range: [0, 1], rule: AN-404, text: The same for overturning behind a bolting team.}
  guard_feet: {default: 10, range: [0, 200], rule: AN-76, text: The radius of the area that an animal guards.}
  warning_feet: {default: 30, range: [0, 1000], rule: AN-76, text: How close a stranger comes before an animal reacts.}
  defend_feet: {default: 60, range: [0, 1000], rule: AN-87,
    text: How far an animal goes from its charge to get at their attacker.}
  scent: {default: automatic, choices: [automatic, rolled], rule: AN-35, text: Whether a nose needs a roll.}
  settle_rounds: {default: 3, range: [0, 10000], rule: AN-31,
    text: Quiet rounds before a woken sleeper drops off again.}
  false_alarms: {default: 0.05, range: [0, 1], rule: AN-33, text: An untaught dog's chance of a false alarm each round.}
  pack_loyalty: {default: 0.9, range: [0, 1], rule: AN-340, text: How firmly plain handling holds a pack animal.}
  lone_loyalty: {default: 0.5, range: [0, 1], rule: AN-340, text: The same for any other kind.}
  wary_rounds: {default: 3, range: [0, 1000], rule: AN-341, text: How long it stays wary of a friend after a quarrel.}
  bars_friends: {default: 0.25, range: [0, 1], rule: AN-353,
    text: "How often it bars a friend from its fallen handler, as a share of how often it bars a stranger."}
  throw_feet: {default: 80, range: [0, 1000], rule: AN-56, text: How far a thing can be thrown.}
  rope_feet: {default: 10, range: [5, 1000], rule: AN-46, text: The length of a rope or a lead.}
  break_loose: {default: 0.15, range: [0, 1], rule: AN-46, text: A Large animal's chance of breaking loose each round.}
  knock_over: {default: 0.25, range: [0, 1], rule: AN-45,
    text: "The chance of being knocked over an edge, for each size that the attacker is larger."}
  overshoot: {default: 0.2, range: [0, 1], rule: AN-45, text: The chance that a rushing beast fails to stop at an edge.}
  fall_damage: {default: 1d6, dice: true, rule: AN-204, text: The harm of each 10 ft of a fall.}
  cruise_feet: {default: 30, range: [0, 1000], rule: AN-202, text: How high a flier goes to keep out of reach.}
  branch_feet: {default: 15, range: [5, 200], rule: AN-206, text: How high an animal sits in a tree.}
  drop_damage: {default: 10d6, dice: true, rule: AN-45, text: The harm that a drop does.}
  bolt_minutes: {default: 3.0, range: [0, 600], rule: AN-90, text: How long an ordinary animal runs on average.}
  lie_up_hours: {default: 2.0, range: [0, 1000], rule: AN-91, text: How long it lies up on average.}
  pack_return: {default: 0.9, range: [0, 1], rule: AN-91, text: The chance that a well-treated pack animal comes back.}
  lone_return: {default: 0.6, range: [0, 1], rule: AN-91, text: The same for any other kind.}
  homing_miles: {default: 10.0, range: [0.1, 1000], rule: AN-91,
    text: The distance at which that chance has fallen to about a third. It is four times as far for a flier.}
  goes_home: {default: 0.7, range: [0, 1], rule: AN-91, text: The chance that a loose domestic animal goes home.}
  home_hours: {default: 12.0, range: [0, 1000], rule: AN-91, text: How long that takes on average.}
  pack_vigil: {default: 0.9, range: [0, 1], rule: AN-92, text: The chance that a well-treated pack animal keeps vigil.}
  lone_vigil: {default: 0.2, range: [0, 1], rule: AN-92, text: The same for any other kind.}
  vigil_hours: {default: 48.0, range: [0, 10000], rule: AN-92, text: How long a vigil lasts on average.}
  wing_pace: {default: 3.0, range: [0.1, 20], rule: AN-100, text: What flying multiplies the pace over miles by.}
  hungry_hours: {default: 10.0, range: [0.5, 1000], rule: AN-101, text: How long a Medium animal goes without food.}
  waking_hours: {default: 14.0, range: [1, 1000], rule: AN-102, text: How long an animal stays awake.}
  sleep_hours: {default: 6.0, range: [0.5, 24], rule: AN-102, text: How long it then sleeps.}
  distraction: {default: 0.25, range: [0, 1], rule: AN-103, text: The chance each hour that something distracts it.}
  drops_load: {default: 0.05, range: [0, 1], rule: AN-103, text: The chance that it leaves its load where it dawdled.}
  predators: {default: 0.02, range: [0, 1], rule: AN-104, text: The chance each hour of a predator in wild country.}
  predator_kills: {default: 0.15, range: [0, 1], rule: AN-104, text: The chance that an unseen predator kills it.}
  loses_way: {default: 0.02, range: [0, 1], rule: AN-105, text: The chance each mile of losing the way.}
  lost_hours: {default: 3.0, range: [0, 1000], rule: AN-105, text: How long it casts about before giving up.}
  untaught_quits: {default: 0.3, range: [0, 1], rule: AN-107, text: The chance each hour of quitting an untaught task.}
  resumes_watch: {default: 0.95, range: [0, 1], rule: AN-107, text: The chance of going back to a watch.}
