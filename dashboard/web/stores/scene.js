import { Editor } from "./editor.js";
/** @import { Scene } from "../types.js" */

/**
 * The scene being edited. No view is drawn until one has been opened.
 * @extends {Editor<Scene>}
 */
export class SceneStore extends Editor {
  constructor() {
    super("scene");
  }

  get creatures() {
    return this.data.creatures || [];
  }
}

export const scene = new SceneStore();
