<script>
// The scene is plain data, as in its file. An edit replaces it whole, so undoing is only going back to an earlier one.
const { copy, same, isMapping } = use("kit");
const { keepInStep } = use("remembering");
const UNDO = 100;
const TIDIED = ["stats", "now", "options", "map"];
const plain = (part) =>
  String(part)
    .toLowerCase()
    .replace(/[\s_-]+/g, "_");

module.exports = {
  data: () => ({ scene: null, past: [], future: [], selected: null, picking: null }),
  methods: {
    replace(scene) {
      if (same(scene, this.scene)) return;
      if (this.scene) this.past = [...this.past.slice(1 - UNDO), this.scene];
      [this.scene, this.future] = [Object.freeze(scene), []];
    },
    edit(change) {
      const draft = copy(this.scene);
      change(draft);
      if (draft.now) keepInStep(this.scene, draft);
      this.replace(draft);
    },
    undo() {
      if (!this.past.length) return;
      this.toast = null;
      this.future.push(this.scene);
      this.scene = this.past.pop();
    },
    redo() {
      if (!this.future.length) return;
      this.past.push(this.scene);
      this.scene = this.future.pop();
    },
    get(path, scene = this.scene) {
      const step = (holder, part) =>
        holder && typeof holder === "object" && Object.hasOwn(holder, part) ? holder[part] : undefined;
      return path.reduce(step, scene) ?? undefined;
    },
    // A value of undefined removes what is there.
    set(path, value) {
      this.edit((draft) => this.put(draft, path, value));
    },
    put(holder, [part, ...rest], value) {
      if (rest.length) {
        if (!holder[part] || typeof holder[part] !== "object") holder[part] = typeof rest[0] === "number" ? [] : {};
        this.put(holder[part], rest, value);
        const emptied = isMapping(holder[part]) && !Object.keys(holder[part]).length;
        if (emptied && TIDIED.includes(part)) delete holder[part];
      } else if (value !== undefined) holder[part] = value;
      else if (Array.isArray(holder)) holder.splice(part, 1);
      else delete holder[part];
    },
    append(path, value) {
      this.set(path, [...(this.get(path) || []), value]);
    },
    // The present fault, if it is at a path or, unless `exactly`, under it.
    faultAt(path, exactly) {
      const at = this.problem?.at;
      if (!at || (exactly && at.length !== path.length)) return "";
      return path.every((part, depth) => plain(part) === plain(at[depth])) ? this.problem.problem : "";
    },
    showFault() {
      const [section, number] = this.problem.at;
      const panels = { creatures: "cast", things: "cast", script: "script", questions: "questions" };
      if (section === "now") return ([this.view, this.panel] = ["scene", "yaml"]);
      if (section === "options") return this.lookUp(String(number));
      if (section === "runs" || section === "seed") return (this.view = "forecast");
      [this.view, this.panel] = ["scene", panels[section] || "setting"];
      if (section === "creatures" || section === "things")
        this.selected = number === undefined ? null : [section, number];
      this.$nextTick(() => this.$el.querySelector(".ol-fault")?.scrollIntoView({ block: "center" }));
    },
  },
};
</script>
