import { copy, put, same, valueAt } from "../lib/data.js";
import { fileName } from "../lib/download.js";
import { diff, patched } from "../lib/patches.js";
import { page } from "./page.js";
import { saving } from "./saving.js";
/** @import { Patch } from "../lib/patches.js" */
/** @import { KeptFile, Mapping, Opened, Path } from "../types.js" */

const MOST_UNDOS = 100;

/**
 * A scene or a plan that is being edited. Every change is saved to the library, with the means to undo it.
 * @template {Mapping} Data
 */
export class Editor {
  /** As in its file. It is null until something has been opened. An edit replaces it whole. */
  data = /** @type {Data} */ (/** @type {unknown} */ (null));
  /** The text that it was opened from, whose comments and order its file keeps. */
  source = "";
  /** @type {Readonly<Mapping>} Text that has been typed but is not part of it yet, by the box that holds it. */
  drafts = {};
  /** @type {Patch[]} */
  past = [];
  /** @type {Patch[]} */
  future = [];
  /** @type {KeptFile} */
  file;
  /** @type {string | null} The example that it is, for as long as it has not been changed and so is not kept. */
  example = null;

  /** @param {string} kind Its kind in the library. */
  constructor(kind) {
    this.file = newFile(kind, "");
  }

  get title() {
    return String(this.data?.title ?? "");
  }

  get fileName() {
    return fileName(this.title);
  }

  /**
   * Put something else in its place, with its own history. What is new, and is no example, is kept at once.
   * @param {Opened} opened
   */
  load({ state, data, source = "", file, example }) {
    const start = state || { data, source, drafts: {}, past: [], future: [] };
    this.#show(start);
    [this.drafts, this.example] = [Object.freeze(start.drafts), example ?? null];
    [this.past, this.future] = [start.past, start.future].map((patches) => patches.map(Object.freeze));
    // The file has been changed by other means, which counts as one more edit.
    if (data && !same(data, this.data)) this.#step({ data, source });
    else if (data) this.source = source;
    this.file = file && "writer" in file ? file : { ...newFile(this.file.kind, this.title), ...file };
    if (!file && !example) this.#save();
  }

  /** Have nothing open. */
  close() {
    Object.assign(this, new Editor(this.file.kind));
  }

  /**
   * Go on under a new name, and leave the old file as it is. Undo still leads back.
   * @param {Data} data
   */
  branch(data) {
    this.file = newFile(this.file.kind, "");
    this.#step({ data, source: "" });
    this.drafts = {};
    this.#save();
  }

  /** @param {Data} data */
  replace(data, source = this.source) {
    if (same(data, this.data) && source === this.source) return;
    this.#step({ data, source });
    this.#save();
  }

  /**
   * Make any number of changes, as one step to undo.
   * @param {(draft: Data) => void} change
   */
  edit(change) {
    const draft = copy(this.data);
    change(draft);
    this.replace(copy(draft));
  }

  undo() {
    if (this.past.length) page.toast = null;
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  /**
   * What it was before each of the last few edits, the latest first.
   * @param {number} most
   * @returns {Data[]}
   */
  earlier(most) {
    let state = this.#state();
    return this.past
      .slice(-most)
      .reverse()
      .map((patch) => (state = patched(state, patch)).data);
  }

  /**
   * @param {string} box
   * @param {Mapping | null} draft
   */
  setDraft(box, draft) {
    if (same(draft, this.drafts[box] ?? null)) return;
    this.drafts = Object.freeze({ ...this.drafts, [box]: draft });
    this.#save();
  }

  /** @param {Path} path */
  get(path) {
    return valueAt(this.data, path);
  }

  /**
   * @param {Path} path
   * @param {unknown} value Undefined removes what is there.
   */
  set(path, value) {
    this.edit((draft) => put(draft, path, value));
  }

  /**
   * @param {Path} path
   * @param {unknown} value
   */
  append(path, value) {
    this.set(path, [...(this.get(path) || []), value]);
  }

  #state() {
    return { data: this.data, source: this.source };
  }

  /** @param {Mapping} state */
  #show({ data, source }) {
    [this.data, this.source] = [Object.freeze(data), source];
  }

  /** @param {Mapping} state */
  #step(state) {
    if (this.data) this.past = [...this.past.slice(1 - MOST_UNDOS), Object.freeze(diff(state, this.#state()))];
    this.future = [];
    this.#show(state);
  }

  /**
   * @param {Patch[]} from
   * @param {Patch[]} to
   */
  #travel(from, to) {
    const patch = from.pop();
    if (!patch) return;
    const state = patched(this.#state(), patch);
    to.push(Object.freeze(diff(state, this.#state())));
    this.#show(state);
    this.#save();
  }

  #save() {
    this.example = null;
    const history = { past: [...this.past], future: [...this.future] };
    saving.save(this.file, this.title, { ...this.#state(), drafts: this.drafts, ...history });
  }
}

/**
 * @param {string} kind
 * @param {string} title
 * @returns {KeptFile}
 */
function newFile(kind, title) {
  const writer = crypto.getRandomValues(new Uint32Array(2)).join("-");
  return { kind, title, name: null, version: null, writer, number: 0 };
}
