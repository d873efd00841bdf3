import { problemAt } from "../lib/text.js";
import { page } from "./page.js";
import { requests } from "./requests.js";
import { scene } from "./scene.js";
/** @import { Answers, CreatureEntry, Forecast, Path, Problem, Scene, Stage, Token, Watch } from "../types.js" */

/** @type {Record<string, string>} The tab of the Scene view that edits each part of a scene. */
const PANELS = { creatures: "cast", things: "cast", script: "script", questions: "questions", now: "yaml" };

/** @param {CreatureEntry} entry Everything in an entry that decides how its tokens are drawn. */
const appearance = (entry) =>
  JSON.stringify(["name", "kind", "side", "handler", "at", "count"].map((key) => entry[key]));

/**
 * What the server makes of the scene: its opening position, its odds, or its fault. Every edit asks afresh, and the
 * last answers stay on show, dimmed, until the new ones come.
 */
export class Preview {
  /** It is null at first, but no view is drawn until it has come. */
  stage = /** @type {Stage} */ (/** @type {unknown} */ (null));
  /** @type {Forecast | null} */
  forecast = null;
  /** @type {Problem | null} */
  problem = null;
  /** Whether the odds are those of an earlier scene. */
  stale = false;
  /** Whether the problem is the answer to the latest edit, and not left over from an earlier one. */
  refused = false;
  runs = 1000;
  seed = 1;
  /** @type {Map<string, Token[]>} The tokens of each entry, by its appearance, when the scene last had no fault. */
  #lastTokens = new Map();

  get request() {
    return Object.freeze({ scene: scene.data, runs: this.runs, seed: this.seed });
  }

  /** The odds of the selected animal, or else of the first. */
  get outlook() {
    const [section, number] = page.selected || [];
    const chosen = section === "creatures" ? this.tokenOf(number) : undefined;
    const animals = this.forecast?.animals || [];
    return animals.find((animal) => animal.name === chosen?.name) || animals.at(0);
  }

  /** The problem to show. An empty scene has one too, but it is no mistake. */
  get fault() {
    return scene.creatures.length ? this.problem : null;
  }

  /** @param {Watch} watch */
  init(watch) {
    watch(
      () => this.request,
      () => this.refresh(),
    );
  }

  /** @param {number} [number] A position in the scene's `creatures`. Of a group, it gives the first. */
  tokenOf(number) {
    return this.stage.cast.find((token) => token.entry === number);
  }

  refresh() {
    const request = this.request;
    [this.stale, this.refused] = [true, false];
    if (page.selected && !scene.get(page.selected)) page.selected = null;
    requests.send("scene", request, (answer) => {
      if (answer.problem !== undefined) [this.problem, this.refused] = [answer, true];
      else if (answer.stage) this.#setStage(answer.stage, request.scene);
      else if (answer.forecast) [this.forecast, this.stale, this.problem] = [answer.forecast, false, null];
    });
  }

  /**
   * The words of the problem, if it is at a path or, unless `exactly`, under it.
   * @param {Path} path
   */
  faultAt(path, exactly = false) {
    return problemAt(this.problem, path, exactly);
  }

  /** Open the view, and scroll to the field, where the problem is. */
  showFault() {
    const [section, number] = this.problem?.at || [];
    if (section === "options") return page.showRule(String(number));
    if (section === "runs" || section === "seed") page.view = "forecast";
    else [page.view, page.panel] = ["scene", PANELS[section] || "setting"];
    if (section === "creatures" || section === "things")
      page.selected = typeof number === "number" ? [section, number] : null;
    requestAnimationFrame(() => document.querySelector(".ol .ol-fault")?.scrollIntoView({ block: "center" }));
  }

  /**
   * A scene with a fault is only sketched, so an entry that has not changed keeps the tokens that it last had.
   * @param {NonNullable<Answers["scene"]["stage"]>} stage
   * @param {Scene} staged
   */
  #setStage(stage, { creatures }) {
    if (stage.sound) {
      this.problem = null;
      this.#lastTokens = new Map(
        creatures.map((entry, number) => [appearance(entry), stage.cast.filter((token) => token.entry === number)]),
      );
    }
    /** @param {Token} token */
    const asLastDrawn = (token) =>
      this.#lastTokens.get(appearance(creatures[token.entry]))?.map((each) => ({ ...each, entry: token.entry })) ||
      token;
    const cast = stage.sound ? stage.cast : stage.cast.flatMap(asLastDrawn);
    this.stage = Object.freeze({ board: this.stage?.board, ...stage, cast });
  }
}

export const preview = new Preview();
