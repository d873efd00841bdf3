import { Editor } from "./editor.js";
/** @import { Plan } from "../types.js" */

/** @type {Editor<Plan>} The downtime plan being edited. */
export const plan = new Editor("plan");
