import { byKey, put } from "../lib/data.js";
import { withKey, wordOf } from "../lib/goals.js";
import { describeProblem, problemAt } from "../lib/text.js";
import { cast } from "./cast.js";
import { page } from "./page.js";
import { plan } from "./plan.js";
import { preview } from "./preview.js";
import { requests } from "./requests.js";
import { scene } from "./scene.js";
/** @import { CreatureEntry, Mapping, Path, Plan, PlanForm, Problem, Watch } from "../types.js" */

/** The Downtime view: the form of the plan, and what the server makes of it. Every edit asks afresh. */
export class Downtime {
  /** @type {PlanForm | null} The plan's rule system. */
  info = null;
  /** @type {readonly Plan[]} */
  examples = [];
  /** @type {Mapping | null} The plan's odds, and one attempt. */
  prospect = null;
  /** @type {Problem | null} */
  problem = null;
  /** Whether the prospect is that of an earlier plan. */
  stale = true;
  /** @type {number | null} The attempt to show, if not the typical one. */
  attempt = null;

  get open() {
    return page.view === "downtime";
  }

  /** The field of each top-level key of a plan. */
  get fields() {
    return byKey(this.info?.fields ?? []);
  }

  /** The scene's own kinds, where the plan is under the same rules. */
  get sceneKinds() {
    return (scene.data.rules === plan.data?.rules && scene.data.bestiary) || {};
  }

  get names() {
    return { kinds: this.info?.bestiary.map((entry) => entry.kind) ?? [] };
  }

  /** The tricks that the animal has once the plan is done, as far as the last forecast knows. */
  get tricks() {
    return [...(this.prospect?.animal.knows ?? []), ...(plan.data.animal?.knows ?? [])];
  }

  /** The scene's animals that a plan could be for. */
  get sceneAnimals() {
    return scene.creatures.filter((_, number) => this.#animalEntries().includes(number));
  }

  /** @param {Watch} watch */
  init(watch) {
    watch(
      () => this.open,
      (open) => open && !this.examples.length && this.#fetchExamples(),
    );
    watch(
      () => this.open && !plan.data && this.examples.length > 0,
      (empty) => empty && this.showExample(this.examples.findLast((each) => each.rules === scene.data.rules)),
    );
    // As text, so that an edit to any other part of the plan asks for nothing.
    const formRequest = () => {
      if (!this.open || !plan.data) return "";
      const { rules, bestiary, house_rules } = plan.data;
      return JSON.stringify({ rules, house_rules, bestiary: { ...this.sceneKinds, ...bestiary } });
    };
    watch(formRequest, (json) => json && this.#ask("plan form", JSON.parse(json), (info) => (this.info = info)));
    watch(
      () => plan.data,
      () => (this.attempt = null),
    );
    watch(
      () => this.open && plan.data && { plan: plan.data, runs: preview.runs, seed: preview.seed, run: this.attempt },
      (request) => (request ? this.#forecast(request) : requests.cancel("downtime")),
    );
  }

  /** @param {Path} path */
  get(path) {
    return plan.get(path);
  }

  /**
   * @param {Path} path
   * @param {unknown} value Undefined removes what is there.
   */
  set(path, value) {
    const [section, part, key] = path;
    plan.edit((draft) => {
      if (section === "goals" && key !== undefined) {
        const goal = draft.goals[Number(part)];
        draft.goals[Number(part)] = withKey(goal, this.wordOf(goal), String(key), value);
      } else put(draft, path, value);
      // A plan is opened without the scene, so it takes its own copy of a kind.
      const kind = path.at(-1) === "kind" && Object.keys(this.sceneKinds).find((each) => each.toLowerCase() === value);
      if (kind) draft.bestiary = { [kind]: this.sceneKinds[kind], ...draft.bestiary };
    });
  }

  /**
   * @param {Path} path
   * @param {unknown} value
   */
  append(path, value) {
    this.set(path, [...(this.get(path) || []), value]);
  }

  /** @param {Path} path */
  faultAt(path, exactly = false) {
    return problemAt(this.problem, path, exactly);
  }

  /** @param {import("../types.js").Goal} goal */
  wordOf(goal) {
    return wordOf(goal, Object.keys(this.fields.goals?.goals ?? {}));
  }

  /**
   * Start a plan for one of the scene's animals, with its handler and the scene's own kinds and house rules.
   * @param {CreatureEntry} entry
   */
  startFor(entry) {
    this.#ask("plan for", { scene: scene.data, name: entry.name }, (answer) => plan.load({ data: answer.plan }));
  }

  /** @param {Plan} example It is kept once it is changed. */
  showExample(example = this.examples[0]) {
    plan.load({ data: example, example: example.title });
  }

  /** @param {import("../types.js").Upload} upload */
  openFile(upload) {
    this.#ask("open plan", upload, (opened) => {
      plan.load(opened);
      page.view = "downtime";
    });
  }

  /** Make the text in the YAML box the plan. */
  async applyText() {
    const { text } = plan.drafts.yaml;
    const answer = await requests.ask("read plan", { text });
    if (answer.problem !== undefined) return plan.setDraft("yaml", { text, fault: describeProblem(answer) });
    plan.replace(answer.data, text);
    if (plan.drafts.yaml?.text === text) plan.setDraft("yaml", null);
  }

  /** @param {string} rules */
  convert(rules) {
    this.#ask("convert plan", { plan: plan.data, rules }, (answer) => {
      plan.replace(answer.plan);
      if (answer.notes.length) page.say(...answer.notes, "Undo brings it all back.");
    });
  }

  /** Put the animal into the scene, as the attempt on show left it. */
  takeIntoScene() {
    const { saved, animal } = this.prospect ?? {};
    const side = cast.partyHandler ? { handler: cast.partyHandler.name } : { side: "party" };
    const placed = { ...side, at: cast.freeCell(0.3, 0.5, animal.kind) };
    this.#ask("take animal", { scene: scene.data, saved, placed, animals: this.#animalEntries() }, (answer) => {
      scene.replace(answer.scene);
      page.showSheet(["creatures", answer.number]);
      if (answer.notes.length) page.say(...answer.notes);
    });
  }

  #animalEntries() {
    return preview.stage.cast.filter((token) => token.beast).map((token) => token.entry);
  }

  #fetchExamples() {
    this.#ask("plans", {}, (answer) => {
      this.examples = answer.plans;
    });
  }

  /** @param {Mapping} request */
  #forecast(request) {
    this.stale = true;
    requests.send("downtime", request, (answer) => {
      if (answer.problem !== undefined) this.problem = /** @type {Problem} */ (answer);
      else if (answer.prospect) [this.prospect, this.problem, this.stale] = [answer.prospect, null, false];
    });
  }

  /**
   * @param {string} route
   * @param {Mapping} request
   * @param {(answer: any) => void} onAnswer
   */
  #ask(route, request, onAnswer) {
    requests.send(route, request, (answer) =>
      answer.problem === undefined ? onAnswer(answer) : page.say(describeProblem(answer)),
    );
  }
}

export const downtime = new Downtime();
