<template>
  <div
    class="ol-field"
    :class="{ 'ol-wide': wide, 'ol-faulty': fault, 'ol-given': value !== undefined }"
    :data-path="path.join('.')"
    :data-help="spec.help || null"
  >
    <span v-if="!unlabelled" class="ol-label" aria-hidden="true">{{ label }}</span>
    <ol-select
      v-if="choices"
      :value="value"
      :options="choices"
      :blank="!spec.required && (hint || 'none')"
      v-bind="named"
      @change="set"
    />
    <ol-cell
      v-else-if="type === 'cell'"
      :value="value"
      :label="label"
      :hint="hint"
      :sized="spec.key === 'size'"
      @change="set"
    />
    <ol-words
      v-else-if="type === 'words'"
      :value="value"
      :options="suggested"
      :usual="usual"
      :label="label"
      :open="!spec.options.length"
      :ordered="spec.ordered"
      @change="set"
    />
    <ol-task
      v-else-if="type === 'task'"
      :value="value"
      :among="spec.among"
      :blank="hint && `(${hint})`"
      :owner="path[0] === 'creatures' ? path[1] : undefined"
      :label="label"
      :required="spec.required"
      @change="set"
    />
    <ol-question v-else-if="type === 'question'" :path="path" nested />
    <ol-form v-else-if="type === 'form'" :fields="spec.fields" :path="path" :usual="usual" />
    <ol-list v-else-if="type === 'list'" :spec="spec" :path="path" :usual="usual" :label="label" />
    <div v-else-if="type === 'start'" :class="{ 'ol-pair': cornered }">
      <ol-cell
        :value="region ? value.from : value"
        :label="label"
        hint="x, y, or 30 ft north of…"
        @change="set(region && $event ? { ...value, from: $event } : $event)"
      />
      <ol-cell
        v-if="cornered"
        :value="region ? value.to : undefined"
        label="Far corner of a random start"
        hint="or anywhere to…"
        @change="stretch"
      />
    </div>
    <ol-table
      v-else-if="type === 'table'"
      :value="value"
      :defaults="spec.default"
      :usual="usual"
      :label="label"
      @change="set"
    />
    <textarea
      v-else-if="spec.key === 'grid'"
      :value="value"
      rows="6"
      wrap="off"
      v-bind="named"
      @change="set($event.target.value || undefined)"
    ></textarea>
    <template v-else>
      <ol-input
        :key="refusals"
        :value="value"
        :kind="type"
        :placeholder="hint"
        :list="spec.among && `among-${_uid}`"
        v-bind="named"
        @change="set"
      />
      <datalist v-if="spec.among" :id="`among-${_uid}`"><option v-for="word in suggested" :value="word" /></datalist>
    </template>
    <p v-if="fault" :id="`fault-${_uid}`" class="ol-fault">{{ fault }}</p>
  </div>
</template>

<script>
// One value of a scene or a plan, in whichever control its description calls for. `usual` is what leaving it out means.
import { isMapping } from "../../lib/data.js";
import { capital, spaced } from "../../lib/text.js";
import { editing } from "./editing.js";

const HOLDERS = ["form", "list", "question"];

export default {
  inject: { editing },
  props: { spec: Object, path: Array, usual: null, caption: String, unlabelled: Boolean },
  // A refusal draws the box afresh, with the value that still stands.
  data: () => ({ refusals: 0 }),
  computed: {
    type() {
      return this.spec.type;
    },
    value() {
      return this.editing.get(this.path);
    },
    label() {
      const name = this.spec.key === "hp" ? this.editing.info.hit_points : this.spec.key || "";
      return (
        this.caption ||
        (name.length === 2 && !["at", "to", "by"].includes(name) ? name.toUpperCase() : capital(spaced(name)))
      );
    },
    named() {
      return {
        "aria-label": this.label,
        "aria-description": this.spec.help || null,
        "aria-invalid": String(Boolean(this.fault)),
        "aria-describedby": this.fault && `fault-${this._uid}`,
      };
    },
    hint() {
      const usual = this.usual ?? this.spec.default;
      if (usual == null || usual === "") return "";
      const words = typeof usual === "boolean" ? (usual ? "yes" : "no") : String(usual);
      return this.choices ? `(${words})` : words;
    },
    suggested() {
      if (!this.spec.among) return this.spec.options;
      // Nobody is its own handler, mount or quarry.
      const own = this.path[0] === "creatures" && this.editing.get(this.path.slice(0, 2))?.name;
      return this.editing.names[this.spec.among]?.filter(
        (name) => this.type !== "name" || this.spec.key === "kind" || name !== own,
      );
    },
    choices() {
      return this.type === "bool" ? [true, false] : ["choice", "name"].includes(this.type) ? this.suggested : null;
    },
    wide() {
      return (
        [...HOLDERS, "words", "task", "start", "table"].includes(this.type) || ["grid", "title"].includes(this.spec.key)
      );
    },
    // A place in words has no far corner.
    cornered() {
      return Boolean(this.value) && typeof this.value !== "string";
    },
    region() {
      return isMapping(this.value);
    },
    fault() {
      return this.type === "question" ? "" : this.editing.faultAt(this.path, HOLDERS.includes(this.type));
    },
  },
  methods: {
    async set(value) {
      const [section, number, key] = this.path.length === 3 ? this.path : [];
      if (key === "name" && ["creatures", "things"].includes(section)) {
        if (!(await this.$cast.rename([section, number], value))) this.refusals++;
      } else if (key === "knows" && section === "creatures") this.$cast.setTricks(number, value);
      else if (this.spec.key === "handler" && this.path.length === 3) this.setHandler(value);
      else this.editing.set(this.path, value);
    },
    // An animal takes its handler's side, and may have no place but beside them. Without one, it needs both.
    setHandler(handler) {
      const number = this.path[1];
      const { side = "party", x, y } = this.$preview.tokenOf(number) || {};
      this.$scene.edit(({ creatures: { [number]: entry } }) => {
        Object.assign(entry, { handler, side: handler ? undefined : side });
        if (!handler && this.$preview.stage.board) entry.at ??= [x, y];
      });
    },
    stretch(to) {
      const from = this.region ? this.value.from : this.value;
      this.set(to ? { from, to } : from);
    },
  },
};
</script>
