import { files } from "./files.js";
import { page } from "./page.js";
import { plan } from "./plan.js";
import { preview } from "./preview.js";
import { replay } from "./replay.js";
import { requests } from "./requests.js";
import { saving } from "./saving.js";
import { scene } from "./scene.js";
import { studies } from "./studies.js";
/** @import { Editor } from "./editor.js" */
/** @import { KeptFile, LibraryEntry, Mapping, Watch } from "../types.js" */

const KEY = "offleash-3";
const FIRST_SCENE = { example: "druid-down" };
/** @type {Record<string, Editor<any>>} What can be open, by its kind in the library. */
const EDITORS = { scene, plan };
/** @type {Record<string, Mapping>} */
const STORES = { page, preview, replay, studies };
/** Where the user is, as `store.field`. The library has it too, for the next tab on any port or in any browser. */
const PLACE = [
  ...["page.view", "page.panel", "page.selected", "page.theme", "preview.runs", "preview.seed", "replay.watched"],
  ...["replay.throughEyes", "replay.everyStep", "studies.pinned", "studies.comparing", "studies.sweepPlan"],
];
/** What only this tab keeps, through a reload. When storage is short, the later group is left out. */
const OF_THE_TAB = [
  ["replay.frame", "studies.sweeping"],
  ["studies.swept", "studies.report"],
];
/** These are changed in place, so they cannot be frozen. */
const MUTABLE = ["studies.sweepPlan"];

/** @param {string[]} names */
const valuesOf = (names) =>
  Object.fromEntries(
    names.map((name) => name.split(".")).map(([store, field]) => [`${store}.${field}`, STORES[store][field]]),
  );

/** Where the user left off. A reload goes back to the tab's own place, and a new tab to the last of any. */
export class Session {
  started = false;

  /** What Undo, Redo and Save act on. */
  get editor() {
    return page.view === "downtime" && plan.data ? plan : scene;
  }

  /** The request that opens each editor's file again, by its kind. */
  get opened() {
    const editors = Object.entries(EDITORS).filter(
      ([kind, { data, example }]) => data && (kind === "scene" || !example),
    );
    return Object.fromEntries(
      editors.map(([kind, { example, file }]) => [kind, example ? { example } : { kept: file.name }]),
    );
  }

  /** @param {Watch} watch */
  init(watch) {
    window.addEventListener("pagehide", () => this.#saveInTab());
    window.addEventListener("focus", () => this.#catchUp());
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#saveInTab() : this.#catchUp()));
    // With the version, so that of two tabs, the one that was last edited is the one to go back to.
    watch(
      () => this.started && JSON.stringify([scene.file.version, { opened: this.opened, ...valuesOf(PLACE) }]),
      (json) => json && requests.send("place", { place: JSON.parse(json)[1] }),
    );
  }

  /** @param {Mapping} opening The scene that the dashboard was started on, if any. */
  async start(opening) {
    const recovered = await saving.recover();
    const own = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    const place = own ?? (await requests.ask("place", {})).place ?? {};
    const asked = !own && Object.keys(opening).length > 0;
    const opened = { ...place.opened, ...(asked ? { scene: opening } : {}) };
    let found = false;
    for (const kind of Object.keys(EDITORS)) {
      const resumed = await this.#resume(kind, opened[kind], recovered);
      found ||= resumed && kind === "scene";
    }
    if (!found) await files.open(FIRST_SCENE);
    for (const name of found && !asked ? [...PLACE, ...OF_THE_TAB.flat()] : ["page.theme"]) {
      const [store, field] = name.split(".");
      if (name in place) STORES[store][field] = MUTABLE.includes(name) ? place[name] : Object.freeze(place[name]);
    }
    if (files.draft?.fault) [page.view, page.panel] = ["scene", "yaml"];
    if (studies.sweeping) studies.sweep(studies.sweeping);
    this.started = true;
  }

  download() {
    return this.editor === scene ? files.save() : files.download(plan);
  }

  /** @param {LibraryEntry} entry Whether this tab has it open. */
  holding({ kind, name }) {
    return EDITORS[kind]?.file.name === name;
  }

  /** @param {LibraryEntry} entry A scene or a plan. */
  async open({ kind, name }) {
    if (kind === "scene") await files.open({ kept: name });
    else if (await this.#resume(kind, { kept: name })) page.view = "downtime";
  }

  /**
   * Keep up with a change that the library has made to what is open.
   * @param {LibraryEntry} entry
   * @param {string | null} name Its new name, or null if it has been deleted.
   */
  async follow(entry, name) {
    if (!this.holding(entry)) return;
    if (name) await this.#resume(entry.kind, { kept: name });
    else if (entry.kind === "scene") await files.open(FIRST_SCENE);
    else EDITORS[entry.kind].close();
  }

  /**
   * @param {string} kind
   * @param {Mapping} [request]
   * @param {Map<string | null, KeptFile>} [recovered] The files that a closed tab had not saved, by their names then.
   * @returns {Promise<boolean>} Whether there was anything to open.
   */
  async #resume(kind, request, recovered) {
    if (!request) return false;
    const file = recovered?.get(request.kept);
    const state = file?.kind === kind && saving.stateOf(file);
    const kept = file?.kind === kind ? { kept: file.name } : {};
    const answer = state ? { state, file } : await requests.ask("open", { kind, ...request, ...kept });
    if ("problem" in answer && answer.problem !== undefined) return false;
    if (kind === "scene") files.show(answer);
    else EDITORS[kind].load(answer);
    if (request.notes?.length) page.say(...request.notes);
    return true;
  }

  /** Take up what another tab, or an editor, has saved meanwhile, so that the two versions need not part. */
  async #catchUp() {
    for (const [kind, editor] of this.started ? Object.entries(EDITORS) : []) {
      const { file } = editor;
      const { name, number } = file;
      if (!name || saving.has(file)) continue;
      const answer = await requests.ask("reopen", { kind, kept: name });
      const untouched = editor.file === file && file.number === number;
      if (!untouched || !answer.file || answer.unread || answer.file.version === file.version) continue;
      editor.load(answer);
      page.say(`“${name}” was changed somewhere else, and this tab has caught up.`);
    }
  }

  #saveInTab() {
    for (let count = OF_THE_TAB.length; this.started && count >= 0; count--) {
      const names = count ? [...PLACE, ...OF_THE_TAB.slice(0, count).flat()] : [];
      try {
        return sessionStorage.setItem(KEY, JSON.stringify({ opened: this.opened, ...valuesOf(names) }));
      } catch {
        // Storage is full, so try with less.
      }
    }
  }
}

export const session = new Session();
