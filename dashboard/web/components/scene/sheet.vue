<template>
  <div class="ol-stack ol-sheet">
    <header>
      <ol-button icon="arrow-left" label="Back to the cast" @click="$page.selected = null" />
      <ol-portrait v-if="token" :token="token" />
      <h2>{{ entry.name }}</h2>
      <ol-button
        v-if="token && token.beast"
        :icon="$library.find(entry) ? 'heart' : 'heart-outline'"
        :label="$library.find(entry) ? `Update ${entry.name} in my animals` : `Keep ${entry.name} in my animals`"
        @click="$library.save(entry)"
      />
      <ol-button icon="plus" label="Add another creature" @click="$page.dialog = 'picker'" />
      <ol-button icon="delete-outline" :label="`Remove ${entry.name}`" @click="$cast.remove(path)" />
    </header>
    <p v-if="stray" class="ol-fault">{{ stray }}</p>
    <ol-form v-if="path[0] === 'things'" :fields="fields" :path="path" />
    <template v-else>
      <ol-form :fields="parts.main" :path="path" :usual="usual" />
      <ol-riding v-if="riding" :token="token" />
      <ol-form :fields="parts.telling" :path="[...path, 'stats']" :usual="figures" />
      <ol-fold heading="As the scene opens" :opened="true" :faulty="$preview.faultAt([...path, 'now'])">
        <ol-form :fields="named.now.fields" :path="[...path, 'now']" :usual="{ hp: token && token.most }" />
      </ol-fold>
      <ol-carried-state :path="[...path, 'now']" :shown="named.now.fields" />
      <ol-fold
        v-if="parts.own.length"
        :heading="`Under ${$system.info.title}`"
        :opened="given(parts.own)"
        :remark="given(parts.own)"
        :faulty="faulty(parts.own)"
      >
        <ol-form :fields="parts.own" :path="path" :usual="usual" />
      </ol-fold>
      <ol-fold
        heading="Figures"
        :remark="
          Object.keys(entry.stats || {})
            .map(spaced)
            .join(', ')
        "
        :faulty="$preview.faultAt([...path, 'stats'])"
      >
        <ol-form :fields="parts.figures" :path="[...path, 'stats']" :usual="figures" />
      </ol-fold>
      <ol-fold heading="More" :remark="given(parts.rest)" :faulty="faulty(parts.rest)">
        <ol-form :fields="parts.rest" :path="path" :usual="usual" />
      </ol-fold>
    </template>
  </div>
</template>

<script>
// One creature or thing. What matters most to its sort comes first, and the rest of its form is folded away.
import { byKey } from "../../lib/data.js";
import { spaced } from "../../lib/text.js";

const FIRST = {
  kept: ["name", "kind", "handler", "side", "task", "knows", "habit", "treatment", "personality"],
  wild: ["name", "kind", "handler", "side", "count", "age", "motive", "personality"],
  person: ["name", "kind", "side", "count", "tactic", "targets", "wants", "carries"],
};
const FIRST_FIGURES = { kept: ["temperament"], wild: ["temperament", "tameness"] };

export default {
  props: ["path"],
  computed: {
    entry() {
      return this.$scene.get(this.path);
    },
    token() {
      return this.path[0] === "creatures" && this.$preview.tokenOf(this.path[1]);
    },
    fields() {
      return this.$system.fields[this.path[0]].item.fields;
    },
    named() {
      return byKey(this.fields);
    },
    figures() {
      const kind = this.$system.info.bestiary.find((entry) => entry.kind === this.token?.kind);
      return { archetype: "guessed", tameness: "as usual", ...kind?.figures };
    },
    sort() {
      if (!this.token?.beast) return "person";
      return this.entry.handler || this.token.handler || this.entry.task ? "kept" : "wild";
    },
    riding() {
      return this.token && (this.$system.info.mounts || this.$cast.carts.length > 0) && !this.$scene.data.afield;
    },
    usual() {
      const { knows = this.figures.knows || [], side, beast } = this.token || {};
      return {
        knows,
        side,
        count: 1,
        tactic: beast ? "by instinct" : "fight",
        habit: "as trained",
        motive: "as usual for its kind",
      };
    },
    parts() {
      const first = FIRST[this.sort];
      const placed = [...first, "now", "stats", ...(this.riding && !this.token.beast ? ["rides"] : [])];
      const rest = this.fields.filter(({ key, own }) => !own && !placed.includes(key));
      const tells = ({ key }) => (FIRST_FIGURES[this.sort] || this.$system.info.skills).includes(key);
      const stats = this.named.stats.fields;
      return {
        main: first.map((key) => this.named[key]),
        own: this.fields.filter((field) => field.own),
        telling: stats.filter(tells),
        figures: stats.filter((field) => !tells(field)),
        rest,
      };
    },
    // A fault that has no field of its own.
    stray() {
      const { problem } = this.$preview;
      const fault = this.$preview.faultAt(this.path);
      const [, , key, inner] = problem?.at || [];
      const field = this.named[key];
      const placed = field && (!field.fields || field.fields.some((each) => each.key === inner));
      return placed ? "" : fault;
    },
  },
  methods: {
    spaced,
    given(fields) {
      return fields
        .filter(({ key }) => key in this.entry)
        .map(({ key }) => spaced(key))
        .join(", ");
    },
    faulty(fields) {
      return fields.some(({ key }) => this.$preview.faultAt([...this.path, key]));
    },
  },
};
</script>
