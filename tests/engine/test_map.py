"""Walls, doors, ground and crowds."""

import random

import networkx as nx
import offleash
import pytest
from scenes import ash, assert_chance, decisions, events, foe, mara, place, runs, scene


def trodden(run, who):
    return [(step.x, step.y) for event in events(run, "move", who) for step in event.detail]


def sent(who, to, round=1):
    return {"round": round, "who": who, "goes": to}


def test_a_creature_goes_round_a_thin_wall():
    run = offleash.run(scene(mara(), rounds=4, map={"walls": [[[4, 0], [4, 9]]]}, script=[sent("Mara", [6, 5])]))
    assert place(run, "Mara") == (6, 5)
    assert {(3, 9), (4, 9)} <= set(trodden(run, "Mara"))


@pytest.mark.parametrize("wall", [[[0, 10], [10, 0]], [[0, 9.3], [4.4, 5.2], [9.7, 0]]])
def test_nothing_slips_through_a_diagonal_wall(wall):
    walled = scene(mara(at=(1, 1)), rounds=6, map={"size": [10, 10], "walls": [wall]}, script=[sent("Mara", [8, 8])])
    run = offleash.run(walled)
    assert place(run, "Mara") == (1, 1)
    assert "cannot do as the script says" in decisions(run, "Mara")


def test_routes_are_as_short_as_networkx_finds_on_random_grids():
    dice = random.Random(4)
    for _ in range(8):
        cells = {(x, y): dice.choices(".#,", (6, 2, 1))[0] for x in range(9) for y in range(9)} | {(0, 0): "."}
        graph = nx.DiGraph()
        graph.add_node((0, 0))
        for (x, y), (to_x, to_y) in (
            (a, b) for a in cells for b in cells if max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1
        ):
            if "#" not in (cells[x, y], cells[to_x, to_y], cells[x, to_y], cells[to_x, y]):
                weight = (2 if cells[to_x, to_y] == "," else 1) * (1.5 if x != to_x and y != to_y else 1)
                graph.add_edge((x, y), (to_x, to_y), weight=weight)
        grid = "\n".join("".join(cells[x, y] for x in range(9)) for y in range(9))
        staged = scene(mara(at=(0, 0)), map={"grid": grid}).scene
        spec, board = staged.specs["Mara"], staged.board
        routes = {at: board.first_layout.paths[spec.gait].routes[spec.place, board.places[(*at, 1)]] for at in cells}
        assert {at: route.cost for at, route in routes.items() if route} == nx.shortest_path_length(
            graph, (0, 0), weight="weight"
        )


ROOMS = "#######\n#..#..#\n#..+..#\n#######"


def test_a_person_opens_a_door_and_a_dog_cannot():
    person = offleash.run(scene(mara(at=(1, 1)), rounds=3, map={"grid": ROOMS}, script=[sent("Mara", [5, 1])]))
    assert (len(events(person, "open")), place(person, "Mara")) == (1, (5, 1))
    dog = offleash.run(scene(mara(at=(5, 1)), ash(at=(1, 1), task="heel"), rounds=3, map={"grid": ROOMS}))
    assert place(dog)[0] < 3


def test_a_dog_follows_through_the_door_that_its_handler_opens():
    through = scene(
        mara(at=(2, 2)), ash(at=(1, 1), task="heel"), rounds=4, map={"grid": ROOMS}, script=[sent("Mara", [5, 1])]
    )
    assert place(offleash.run(through))[0] > 3


def test_a_locked_door_stops_a_person():
    walls = {"size": [8, 3], "walls": [[[4, 0], [4, 1]], [[4, 2], [4, 3]]]}
    for locked, end in ((True, (1, 1)), (False, (6, 1))):
        door = {"doors": [{"from": [4, 1], "to": [4, 2], "locked": locked}]}
        run = offleash.run(scene(mara(at=(1, 1)), rounds=3, map=walls | door, script=[sent("Mara", [6, 1])]))
        assert place(run, "Mara") == end


@pytest.mark.parametrize(
    ("kind", "terrain", "reaches"),
    [
        ("dog", "difficult", 8),  # 80 ft at 10 ft a cell
        ("dog", "water", 4),
        ("crocodile", "water", 12),  # swims 30 ft
        ("dog", "steep", 0),
        ("leopard", "steep", 8),  # climbs 20 ft
        ("leopard", "drop", 0),
        ("hawk", "water", 18),  # 120 ft, less 30 for climbing 30 ft at half speed
    ],
)
def test_ground_costs_what_the_body_makes_it(kind, terrain, reaches):
    strip = {"size": [30, 1], "areas": [{"terrain": terrain, "from": [1, 0], "to": [28, 0]}]}
    beast = {"name": "Ash", "kind": kind, "side": "wild", "at": [0, 0]}
    assert place(offleash.run(scene(beast, map=strip, script=[sent("Ash", [29, 0])]))) == (reaches, 0)


def test_a_flier_crosses_a_drop_and_never_stops_over_it():
    chasm = {"size": [30, 1], "areas": [{"terrain": "drop", "from": [15, 0], "to": [26, 0]}]}
    hawk = {"name": "Ash", "kind": "hawk", "side": "wild", "at": [0, 0]}
    run = offleash.run(scene(hawk, rounds=2, map=chasm, script=[sent("Ash", [29, 0])]))
    assert [place(run, round=round) for round in (1, 2)] == [(14, 0), (29, 0)]


def test_a_horse_takes_the_wide_gap_and_a_dog_the_narrow_one():
    walls = {"size": [12, 12], "walls": [[[6, 0], [6, 2]], [[6, 3], [6, 10]]]}
    for kind, row in (("dog", 2), ("light horse", 10)):
        beast = {"name": "Ash", "kind": kind, "side": "wild", "at": [2, 2]}
        run = offleash.run(scene(beast, rounds=3, map=walls, script=[sent("Ash", [9, 2])]))
        assert (6, row) in trodden(run, "Ash")


def test_fire_is_walked_round_and_got_out_of():
    fire = {"areas": [{"terrain": "fire", "from": [5, 3], "to": [5, 7]}]}
    around = offleash.run(scene(mara(), rounds=3, map=fire, script=[sent("Mara", [8, 5])]))
    assert (place(around, "Mara"), events(around, "suffer")) == ((8, 5), [])
    for run in runs(scene(mara(at=(20, 20)), ash(at=(5, 5), stats={"hp": 50}, task="stay"), rounds=4, map=fire), 5):
        assert [event.round for event in events(run, "suffer", "Ash")] == [1]


def test_a_dog_passes_a_friend_in_a_corridor_but_not_a_foe():
    corridor = {"grid": "##########\n..........\n##########"}
    for side, passes in (("party", 1), ("foes", 0)):
        crowded = scene(mara(at=(9, 1)), ash(at=(0, 1), task="heel"), foe(at=(4, 1), side=side), rounds=3, map=corridor)
        assert_chance(crowded, passes, who="Ash", near="Mara", within=1)


def test_a_pack_spreads_round_its_prey():
    wolves = {"name": "Wolf", "kind": "wolf", "count": 8, "side": "wild", "at": [20, 10]}
    run = offleash.run(scene(foe(at=(10, 10), stats={"hp": 5000}), wolves, rounds=4))
    assert len({event.who for event in events(run, "attack", round=4)}) == 8


def test_a_beast_flees_by_a_marked_exit_and_round_a_corner():
    cave = {"grid": "#########\n#.......#\n#.#######\n#.......>\n#########"}
    hurt = scene(mara(at=(7, 1)), ash(at=(4, 1), now={"hp": 1}), foe(at=(6, 1)), rounds=3, map=cave)
    run = offleash.run(hurt)
    assert (trodden(run, "Ash")[-1], run.fates["Ash"]) == ((8, 3), "fled")


def test_a_starting_place_can_be_drawn_evenly_from_a_region():
    region = {"from": [4, 4], "to": [6, 5]}
    drawn = scene(mara(at=(4, 4)), ash(at=region, task="stay"), map={"areas": [{"terrain": "wall", "from": [6, 5]}]})
    for cell, share in (([4, 4], 0), ([6, 5], 0), ([5, 4], 0.25), ([5, 5], 0.25)):
        assert_chance(drawn, share, 600, who="Ash", near=cell, within=0)


def test_an_opened_door_lets_through_the_light_that_it_would_if_built_open():
    def levels(open, shut):
        doors = [{"from": [6, y], "to": [6, y + 1], "open": open} for y in (2, 7)]
        plan = {"size": [12, 10], "light": "dark", "walls": [[[6, 0], [6, 10]]], "doors": doors}
        board = offleash.load(scene(mara(), map=plan | {"lights": [{"at": [4, 2]}, {"at": [8, 8]}]})).scene.board
        return (board.first_layout if shut else board.layouts[frozenset()]).light[False]

    through_the_door = 2 * 12 + 8
    assert levels(open=False, shut=False) == levels(open=True, shut=True)
    assert levels(open=False, shut=False)[through_the_door] == 2 > levels(open=False, shut=True)[through_the_door]


def long_wall():
    """On a map so big that a search stops short of its edges. The way round the wall's end is 60 cells off."""
    loaded = offleash.load(scene(mara(at=(49, 0)), map={"size": [100, 100], "walls": [[[50, 0], [50, 60]]]})).scene
    return loaded.board.first_layout.paths[loaded.specs["Mara"].gait], loaded.board.places


def test_a_search_on_a_big_map_goes_as_far_as_the_way_round_takes_it():
    paths, places = long_wall()
    assert paths.routes[places[49, 55, 1], places[50, 55, 1]].cost == 11
    assert paths.routes[places[49, 0, 1], places[50, 0, 1]].cost == 121
    assert paths.layout.carries(places[49, 50, 1], places[50, 50, 1], 21)
    assert not paths.layout.carries(places[49, 50, 1], places[50, 50, 1], 20)


def test_going_outward_on_a_big_map_meets_each_cell_once_and_the_nearest_first():
    paths, places = long_wall()
    met = list(paths.outward(places[0, 99, 1]))
    assert len(met) == len(set(met)) == 100 * 100
    costs = [max(each.x, 99 - each.y) + min(each.x, 99 - each.y) / 2 for each in met if each.x < 50]
    assert costs == sorted(costs)
