import { same } from "../lib/data.js";
import { download } from "../lib/download.js";
import { describeProblem } from "../lib/text.js";
import { edits } from "./edits.js";
import { page } from "./page.js";
import { preview } from "./preview.js";
import { replay } from "./replay.js";
import { requests } from "./requests.js";
import { saving } from "./saving.js";
import { scene } from "./scene.js";
/** @import { Mapping, Opened, Scene } from "../types.js" */

/** One more than a scenario file may have, so that the server can tell when a file is too long. */
const MOST_BYTES = 2000001;
/** A map's picture is some hundred thousand letters, so these words stand for it while the text is edited. */
const PICTURE = "(the picture on the map)";

/** @type {(title: string, rules?: string) => Scene} */
const emptyScene = (title, rules = "d20") => ({ title, rules, map: { size: [24, 16] }, creatures: [] });

/** Starting, opening and downloading a scene, and its text. A file travels as its bytes, and never as a path. */
export class Files {
  /**
   * Text in the YAML box that has not been applied. `base` is the scene that it was typed over. A file that could not
   * be opened has none, and is a scene of its own once it is mended.
   * @returns {{ text: string, base?: Scene, fault?: string } | null}
   */
  get draft() {
    return scene.drafts.yaml ?? null;
  }

  /** The request for the scene's text, as the YAML box shows it. */
  get shown() {
    const { data, source } = scene;
    return { data: data.map?.picture ? { ...data, map: { ...data.map, picture: PICTURE } } : data, source };
  }

  /** @param {string} rules */
  startNew(rules) {
    this.show({ data: emptyScene("Tonight's scene", rules) });
  }

  /**
   * Go on from a moment of a run. The scene as it was prepared stays in the library.
   * @param {Scene} moment
   */
  start(moment) {
    if (scene.data.now) scene.replace(moment, "");
    else scene.branch(moment);
    this.#resetView();
  }

  /**
   * @param {Mapping} request An `example`, a `scene`, some `text`, a file's `bytes` or the name of what is `kept`, with
   *   any `notes` to show.
   * @param {string} [text] What to leave in the YAML box, to be mended, if the request is refused.
   * @returns {Promise<boolean>} Whether it opened.
   */
  async open(request, text) {
    if (request.kept) await saving.settled();
    const answer = await requests.ask("open", request);
    if (answer.problem === undefined) {
      this.show(answer);
      if (request.notes?.length) page.say(...request.notes);
    } else if (text === undefined || this.draft?.base) page.say(describeProblem(answer));
    else this.#showDraft({ text, fault: describeProblem(answer) });
    return answer.problem === undefined;
  }

  /** @param {Opened} opened */
  show(opened) {
    const { unread, state, file } = opened;
    if (!same(opened.data ?? state?.data, scene.data)) preview.forecast = null;
    scene.load(unread && !state ? { file, data: emptyScene(String(file?.name)) } : opened);
    this.#resetView();
    if (!unread) return;
    // Set directly, so that merely opening a spoilt file does not write over it.
    scene.drafts = Object.freeze({ yaml: { ...unread, base: scene.data } });
    [page.view, page.panel] = ["scene", "yaml"];
  }

  /** @param {File} file */
  async openFile(file) {
    const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
    const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
    const text = bytes.length < MOST_BYTES ? new TextDecoder().decode(bytes) : undefined;
    await this.open({ bytes: btoa(binary), name: file.name }, text);
  }

  /**
   * @param {string} text
   * @param {Scene} base The scene whose text was in the box.
   */
  type(text, base) {
    scene.setDraft("yaml", { ...(this.draft ?? { base }), text });
  }

  discard() {
    scene.setDraft("yaml", null);
  }

  /** @returns {Promise<boolean>} Whether the text is now part of the scene. */
  async apply() {
    const { draft } = this;
    if (!draft) return true;
    const text = this.#whole(draft);
    if (!draft.base) {
      this.discard();
      return this.open({ text, name: "scene" }, draft.text);
    }
    const made = await edits.make(
      { edit: "text", text, base: draft.base },
      { source: text, onRefused: (problem) => this.#showDraft({ ...this.draft, fault: describeProblem(problem) }) },
    );
    if (made && this.draft?.text === draft.text) this.discard();
    return made;
  }

  /** Download the scene, with any text that is typed but not yet applied. */
  async save() {
    const typed = this.draft?.base && this.draft;
    if (typed && !(await this.apply())) {
      download(`${scene.fileName}.yaml`, this.#whole(typed), "text/yaml");
      return page.say("The text has a fault, so it is saved just as you typed it.");
    }
    return this.download(scene);
  }

  /** @param {import("./editor.js").Editor<any>} editor */
  async download({ file, data, source, fileName }) {
    const answer = await requests.ask("save", { kind: file.kind, data, source });
    if (answer.problem === undefined) download(`${fileName}.yaml`, answer.text, "text/yaml");
    else page.say(answer.problem);
  }

  async exportToFoundry() {
    const answer = await requests.ask("export foundry", { scene: scene.data });
    if (answer.problem !== undefined) return page.say(describeProblem(answer));
    download(`${scene.fileName}.json`, answer.text, "application/json");
    page.say("In Foundry, make a scene, right-click it and choose Import Data.", ...answer.notes);
  }

  /** @param {{ text: string, base?: Scene }} draft */
  #whole({ text, base }) {
    return text.replace(PICTURE, () => JSON.stringify(base?.map?.picture ?? null));
  }

  /** @param {Mapping} draft */
  #showDraft(draft) {
    scene.setDraft("yaml", draft);
    [page.view, page.panel] = ["scene", "yaml"];
  }

  #resetView() {
    replay.watched = page.selected = page.picking = page.toast = null;
    if (page.panel !== "yaml") page.panel = "cast";
    if (!scene.creatures.length || !["replay", "forecast"].includes(page.view)) page.view = "scene";
  }
}

export const files = new Files();
