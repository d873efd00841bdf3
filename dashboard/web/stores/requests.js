/** @import { AnswerTo } from "../types.js" */

/** Requests to the server. A route does one job at a time, so a new request cancels the route's last. */
export class Requests {
  #count = 0;
  /** @type {Map<string, { number: number, onAnswer?: (answer: any) => void, onDone?: () => void }>} */
  #latest = new Map();
  /** @type {(message: string) => void} */
  #transmit = () => {};

  /** @param {(message: string) => void} transmit */
  connect(transmit) {
    this.#transmit = transmit;
  }

  /**
   * @template {string} Route
   * @param {Route} route A key of `JOBS`, in dashboard/jobs/routes.py.
   * @param {object | null} request Null only cancels.
   * @param {(answer: AnswerTo<Route>) => void} [onAnswer] Called with each answer, which is frozen.
   * @param {() => void} [onDone] Called after the last answer.
   */
  send(route, request, onAnswer, onDone) {
    const number = ++this.#count;
    this.#latest.set(route, { number, onAnswer, onDone });
    this.#transmit(JSON.stringify([route, number, request]));
  }

  /**
   * For a job that answers once. If a later request cancels it, the answer never comes.
   * @template {string} Route
   * @param {Route} route
   * @param {object} request
   * @returns {Promise<AnswerTo<Route>>}
   */
  ask(route, request) {
    return new Promise((resolve) => this.send(route, request, resolve));
  }

  /** @param {string} route */
  cancel(route) {
    this.send(route, null);
  }

  /**
   * Take a message from the server. One that answers a cancelled request is dropped.
   * @param {string} route
   * @param {number} number
   * @param {string | null} json Null once the job is over.
   */
  receive(route, number, json) {
    const latest = this.#latest.get(route);
    if (latest?.number !== number) return;
    if (json === null) return latest.onDone?.();
    const answer = frozen(JSON.parse(json));
    if (answer.bug) console.error(`${route}: ${answer.problem}`);
    latest.onAnswer?.(answer);
  }
}

/**
 * Vue does not watch a frozen object, which keeps large answers quick. A reviver would slow the parsing.
 * @param {any} value
 */
function frozen(value) {
  if (typeof value === "object" && value) for (const each of Object.values(Object.freeze(value))) frozen(each);
  return value;
}

export const requests = new Requests();
