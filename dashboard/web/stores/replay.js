import { download, fileName } from "../lib/download.js";
import { clamp } from "../lib/geometry.js";
import { page } from "./page.js";
import { preview } from "./preview.js";
import { requests } from "./requests.js";
import { scene } from "./scene.js";
/** @import { Mapping, Outcome, Recording, Scene, Watch } from "../types.js" */

/**
 * @typedef {object} Source A run from a comparison or a sweep has its own scene. Any other follows the scene's edits.
 * @property {Scene} [scene]
 * @property {Mapping} [settings]
 * @property {number} [seed]
 * @property {string} [variant] The label of the column or point that it came from.
 * @property {Outcome} [outcome] The replay opens at the line where this happens.
 */

/** Which run is being replayed, and how far it has got. */
export class Replay {
  /** @type {(Source & { run: number, label: string }) | null} */
  watched = null;
  /** @type {Recording | null} */
  recording = null;
  /** The `request` that the recording answers. */
  recorded = "";
  fault = "";
  frame = 0;
  playing = false;
  pace = 1;
  /** Whether the map shows only what the chosen animal perceives. */
  throughEyes = false;
  /** Whether the story lists every step, in place of the prose. */
  everyStep = false;
  /** @type {object | null} The preview's request, when the run was picked. */
  pickedIn = null;
  /** @type {{ play: boolean } | null} Set from when a run is picked until it is on show. */
  #opening = null;

  /** The request for the run on show, as JSON. It is empty when another view is open. */
  get request() {
    if (page.view !== "replay" || !this.watched) return "";
    const { scene: played = scene.data, seed = preview.seed, settings, run, outcome } = this.watched;
    return JSON.stringify({ scene: played, seed, settings, run, outcome: this.labelled ? outcome : undefined });
  }

  /** Whether the label still holds. After an edit, a run may no longer show the outcome that it was picked for. */
  get labelled() {
    return Boolean(this.watched?.scene) || this.pickedIn === preview.request;
  }

  /** @param {Watch} watch */
  init(watch) {
    watch(
      () => this.request,
      (request, before) => {
        if (request && !before && request !== this.recorded) [this.recording, this.recorded] = [null, ""];
        if (request) this.#fetch();
        else this.playing = false;
      },
    );
  }

  /**
   * @param {number} run
   * @param {string} label
   * @param {Source & { play?: boolean }} more
   */
  watch(run, label, { play = false, ...source } = {}) {
    [this.#opening, this.pickedIn] = [{ play }, preview.request];
    [this.watched, page.view] = [Object.freeze({ ...source, run, label }), "replay"];
    if (this.recording && this.recorded === this.request) this.#open(this.recording);
  }

  /**
   * Pause at a frame, or at the nearest that there is.
   * @param {number} frame
   */
  seek(frame) {
    this.playing = false;
    if (this.recording) this.frame = clamp(frame, 0, this.recording.frames.length - 1);
  }

  /** @param {"md" | "html"} format */
  download(format) {
    const request = { ...JSON.parse(this.request), format };
    requests.send("export", request, (answer) => {
      if (answer.problem !== undefined) return page.say(answer.problem);
      const type = format === "md" ? "text/markdown" : "text/html";
      // Even the name of the players' page must not give the scene away.
      const name = format === "md" ? fileName(request.scene.title) : "replay";
      download(`${name}-run-${request.run}.${format}`, answer.text, type);
      if (format === "html") page.say("The page is for the players: it holds only what their side perceived.");
    });
  }

  #fetch() {
    const request = this.request;
    if (request === this.recorded) return requests.cancel("replay");
    this.playing = false;
    requests.send("replay", JSON.parse(request), (answer) => {
      this.fault = answer.problem || "";
      [this.recording, this.recorded] = answer.problem === undefined ? [answer, request] : [null, ""];
      if (this.recording) this.#open(this.recording);
    });
  }

  /**
   * A run that has just been picked opens at its outcome, or else at its start.
   * @param {Recording} recording
   */
  #open({ frames, outcome_frame }) {
    if (this.#opening) [this.frame, this.playing] = [outcome_frame ?? 0, this.#opening.play];
    else this.frame = Math.min(this.frame, frames.length - 1);
    this.#opening = null;
  }
}

export const replay = new Replay();
