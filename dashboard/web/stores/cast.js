import { nearestFreeCell } from "../lib/placement.js";
import { capital, unique } from "../lib/text.js";
import { edits } from "./edits.js";
import { page } from "./page.js";
import { preview } from "./preview.js";
import { scene } from "./scene.js";
import { system } from "./system.js";
/** @import { Kind, Path, Token } from "../types.js" */

/** @type {Record<string, number>} How far across the map each side starts. */
const ACROSS = { party: 0.3, foes: 0.7, neutral: 0.5 };

/** The scene's creatures and things: their names, and adding, renaming and removing them. */
export class Cast {
  /** @returns {string[]} The things that have a team. */
  get carts() {
    return (scene.data.things || []).filter((thing) => "hitched" in thing).map((thing) => thing.name);
  }

  /** @returns {Record<string, string[]>} The names that a field can hold, by its `among`. */
  get names() {
    const tokens = preview.stage.cast;
    const creatures = tokens.map((token) => token.name);
    const sides = [...new Set(["party", "foes", "neutral", ...scene.creatures.flatMap((each) => each.side || [])])];
    const present = sides.filter((side) => tokens.some((token) => token.side === side));
    const things = [
      ...(scene.data.things || []).map((each) => each.name),
      ...scene.creatures.flatMap((each) => each.carries || []),
    ];
    return {
      creatures,
      sides,
      mounts: [...creatures, ...this.carts],
      things: [...new Set(things)],
      groups: [...new Set([...scene.creatures.map((each) => each.name), ...creatures, ...present])],
      kinds: system.info.bestiary.map((entry) => entry.kind),
    };
  }

  /** The animal, the person and the foe that a new script line or question starts out with. */
  get leading() {
    const tokens = preview.stage.cast;
    const beast = tokens.find((each) => each.beast && each.handler) || tokens.find((each) => each.beast) || tokens[0];
    const person = tokens.find((each) => each.name === beast?.handler) || tokens.find((each) => !each.beast) || beast;
    const foe = tokens.find((each) => each.side !== person.side && each !== beast) || person;
    return { beast: beast?.name, person: person?.name, foe: foe?.name };
  }

  /** The first person in the party, who handles any animal that joins it. */
  get partyHandler() {
    return preview.stage.cast.find((token) => !token.beast && token.side === "party");
  }

  /** @param {string} wanted */
  freeName(wanted) {
    return unique(wanted, [...this.names.groups, ...this.names.things]);
  }

  /**
   * A free cell near a point, or undefined if the scene has no map or no room.
   * @param {number} across From 0 to 1.
   * @param {number} down From 0 to 1.
   * @param {Kind | string} [kind] What is to stand there, or its name in the bestiary.
   */
  freeCell(across, down, kind) {
    const { width = 0, height = 0 } = preview.stage.board || {};
    const profile = typeof kind === "string" ? system.info.bestiary.find((each) => each.kind === kind) : kind;
    const size = (system.info.footprints && profile?.footprint) || 1;
    return this.#freeCellNear({ x: Math.floor(across * width), y: Math.floor(down * height), size });
  }

  /** @param {{ x: number, y: number, size: number }} wanted */
  #freeCellNear(wanted) {
    const { room, cast: tokens } = preview.stage;
    // The stage lags an edit behind, so the entries are asked too.
    const entries = scene.creatures.flatMap(({ at }) => (Array.isArray(at) ? { x: at[0], y: at[1], size: 1 } : []));
    return room ? nearestFreeCell(room, [...tokens, ...entries], wanted) : undefined;
  }

  /** @param {string} mount */
  riderOf(mount) {
    return scene.creatures.find((entry) => String(entry.rides).toLowerCase() === mount.toLowerCase());
  }

  /** @type {(rider: Token, mount: Token) => boolean} */
  canRide(rider, mount) {
    const single = [rider, mount].every((token) => !scene.creatures[token.entry]?.count);
    const bigger = Number(mount.bulk) > Number(rider.bulk);
    const allowed = system.info.mounts && !scene.data.afield;
    return allowed && single && bigger && mount.beast && !rider.beast && mount.side === rider.side;
  }

  /**
   * Put a creature on a mount, in place of any other rider, or with none, down beside the one that it rode.
   * @param {Token} rider
   * @param {string} [name]
   */
  setMount(rider, name) {
    const tokens = preview.stage.cast;
    const onCart = this.carts.includes(name ?? "");
    const ousted = name && !onCart && tokens.find((token) => token.rides === name && token !== rider);
    scene.edit(({ creatures }) => {
      for (const { entry, x, y, rides } of [rider, ...(ousted ? [ousted] : [])]) {
        const mount = tokens.find((token) => token.name === rides);
        // A mount may have had no place but its rider's.
        if (mount) creatures[mount.entry].at ??= [x, y];
        if (rides || !creatures[entry].at) creatures[entry].at = this.#freeCellNear({ x, y, size: 1 });
        delete creatures[entry].rides;
      }
      const mount = tokens.find((token) => token.name === name);
      if (!mount && !onCart) return;
      if (mount) creatures[mount.entry].at ??= [mount.x, mount.y];
      creatures[rider.entry].rides = name;
      delete creatures[rider.entry].at;
    });
  }

  /**
   * @param {Token} mount
   * @param {string} [name] With none, its rider gets down.
   */
  setRider(mount, name) {
    const rider = preview.stage.cast.find((token) => (name ? token.name === name : token.rides === mount.name));
    if (rider) this.setMount(rider, name && mount.name);
  }

  /** @param {Kind} kind */
  sideFor(kind) {
    return kind.beast || !this.partyHandler ? "party" : "foes";
  }

  /**
   * The name, the handler or the side, and the place of a creature that is to join the scene.
   * @param {string} name
   * @param {Kind | string} kind
   * @param {string} side
   * @param {boolean} beast
   */
  newcomer(name, kind, side, beast) {
    const handler = beast && side === "party" && this.partyHandler;
    const at = this.freeCell(ACROSS[side], 0.5, kind);
    return { name: this.freeName(name), ...(handler ? { handler: handler.name } : { side }), at };
  }

  /** @param {Kind} kind */
  addCreature(kind, side = this.sideFor(kind)) {
    const { name, ...part } = this.newcomer(capital(kind.kind), kind, side, kind.beast);
    scene.append(["creatures"], { name, kind: kind.kind, ...part });
    page.showSheet(["creatures", scene.creatures.length - 1]);
  }

  addThing() {
    scene.append(["things"], { name: this.freeName("pack"), at: this.freeCell(0.5, 0.4) });
    page.showSheet(["things", scene.get(["things"]).length - 1]);
  }

  /**
   * @param {Path} path The path of a creature, a thing or a question.
   * @param {string} [name]
   */
  rename(path, name = "") {
    return edits.make({ edit: "rename", at: path, name });
  }

  /** @param {Path} path The path of a creature, a thing or a question. */
  remove(path) {
    const entry = scene.get(path);
    const called = path[0] === "questions" ? `The question “${path[1]}”` : entry.name;
    if (path[0] !== "questions") page.selected = null;
    // An earlier removal may have put another entry at that path by the time that this one's turn comes.
    const request = () => (scene.get(path)?.name === entry.name ? { edit: "remove", at: path } : null);
    return edits.make(request, { say: [`${called} is removed. Undo brings it all back.`] });
  }

  /**
   * Set an animal's tricks. It keeps its habit for as long as it knows that trick.
   * @param {number} number Its position in the scene's `creatures`.
   * @param {string[]} [knows] With none, it has its kind's.
   */
  setTricks(number, knows) {
    const { habit, name } = preview.tokenOf(number) ?? {};
    const forgotten = habit && knows && !knows.includes(habit) && !scene.creatures[number].purpose;
    scene.edit(({ creatures: { [number]: entry } }) => {
      entry.knows = knows;
      if (forgotten) delete entry.habit;
      else if (habit && knows && !entry.purpose) entry.habit ??= habit;
    });
    if (forgotten) page.say(`${name} no longer knows ${habit}, so that is no longer its habit.`);
  }
}

export const cast = new Cast();
