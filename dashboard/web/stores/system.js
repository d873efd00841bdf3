import { byKey } from "../lib/data.js";
import { page } from "./page.js";
import { requests } from "./requests.js";
import { scene } from "./scene.js";
/** @import { ExampleGroup, SystemInfo, Watch } from "../types.js" */

/** The scene's rule system: its fields, kinds and rules. Also the examples of every system. */
export class SystemStore {
  /** It is null at first, but no view is drawn until it has come. */
  info = /** @type {SystemInfo} */ (/** @type {unknown} */ (null));
  /** @type {ExampleGroup[]} */
  examples = [];
  #examplesAsked = false;

  /** The field of each top-level key of a scene. */
  get fields() {
    return byKey(this.info.fields);
  }

  /** @param {Watch} watch */
  init(watch) {
    // As text, so that an edit to any other part of the scene asks for nothing.
    const request = () => {
      const { rules, bestiary, house_rules } = scene.data || {};
      return JSON.stringify({ rules, bestiary, house_rules });
    };
    watch(request, (json) =>
      requests.send("system", JSON.parse(json), (answer) => {
        if (answer.problem === undefined) this.info = answer;
        else page.say(answer.problem);
      }),
    );
  }

  fetchExamples() {
    if (this.#examplesAsked) return;
    this.#examplesAsked = true;
    requests.send("examples", {}, (answer) => {
      if (answer.problem === undefined) this.examples.push(answer);
      else page.say(answer.problem);
    });
  }
}

export const system = new SystemStore();
