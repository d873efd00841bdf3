<template>
  <div class="ol-reference">
    <section class="ol-card ol-index">
      <input
        type="search"
        v-model="$page.ruleQuery"
        placeholder="Search by words or id"
        aria-label="Search the rules"
      />
      <ol-button icon="home-outline" class="ol-outlined" @click="$page.view = 'house'"
        >House rules and the tree</ol-button
      >
      <div class="ol-scroll ol-contents">
        <button v-for="(test, name) in filters" :aria-current="name === filter && 'true'" @click="filter = name">
          {{ name }}<small>{{ matching.filter(test).length }}</small>
        </button>
        <dl class="ol-origins">
          <div v-for="(meaning, origin) in $system.info.origins">
            <dt>
              <span class="ol-origin" :data-origin="origin">{{ origin }}</span>
            </dt>
            <dd>{{ meaning }}</dd>
          </div>
        </dl>
      </div>
    </section>
    <section class="ol-card ol-scroll ol-rules" aria-label="Rules">
      <ol-headline class="ol-pinned" />
      <p class="ol-muted">{{ $system.info.title }}. {{ $system.info.source }}</p>
      <template v-for="(rule, number) in shown">
        <h3 v-if="!number || rule.section !== shown[number - 1].section" :key="`before ${rule.id}`">
          {{ rule.section }}
        </h3>
        <article :key="rule.id" :aria-label="rule.id">
          <div>
            <strong>{{ rule.id }}</strong><span class="ol-origin" :data-origin="rule.origin">{{ rule.origin }}</span>
          </div>
          <div>
            <p><ol-prose :text="rule.text" /></p>
            <p v-if="leaned[rule.id]" class="ol-muted">This scene leans on it in {{ leaned[rule.id] }} of runs.</p>
            <p v-if="rule.status === 'referee'" class="ol-muted">Left to the game master. {{ rule.reason }}</p>
            <div v-for="option in options[rule.id]" :key="option.key" class="ol-option">
              <ol-field :spec="option" :path="['options', option.key]" />
              <small
                >{{ option.help }}{{ option.range ? ` From ${option.range[0]} to ${option.range[1]}.` : "" }}</small
              >
              <ol-button
                v-if="changed(option)"
                icon="restore"
                :label="`Reset ${option.key}`"
                @click="$scene.set(['options', option.key], undefined)"
              />
            </div>
          </div>
        </article>
      </template>
      <p v-if="!shown.length" class="ol-empty">No rule matches.</p>
    </section>
  </div>
</template>

<script>
import { search } from "../../lib/search.js";

export default {
  data() {
    return { filter: this.$page.ruleQuery || !this.$preview.forecast ? "Every rule" : "Leaned on in this scene" };
  },
  computed: {
    options() {
      const options = {};
      for (const option of this.$system.fields.options.fields) (options[option.rule] ||= []).push(option);
      return options;
    },
    leaned() {
      return Object.fromEntries((this.$preview.forecast?.assumptions || []).map(({ rule, text }) => [rule, text]));
    },
    filters() {
      return {
        "Leaned on in this scene": (rule) => this.leaned[rule.id] || this.options[rule.id]?.some(this.changed),
        "With figures to set": (rule) => this.options[rule.id],
        "Changed by you": (rule) => this.options[rule.id]?.some(this.changed),
        "All assumptions": (rule) => ["assumed", "field"].includes(rule.origin),
        "Every rule": () => true,
      };
    },
    matching() {
      const [system, query] = [this.$system.info, this.$page.ruleQuery];
      if (Object.hasOwn(system.rules, query.trim().toUpperCase())) return [system.rules[query.trim().toUpperCase()]];
      const own = (rule) => (this.options[rule.id] || []).flatMap(({ key, help }) => [key, help]);
      return search(query, Object.values(system.rules), (rule) => [
        rule.id,
        rule.section,
        rule.origin,
        rule.about,
        rule.text,
        ...own(rule),
      ]);
    },
    shown() {
      return this.matching.filter(this.filters[this.filter]);
    },
  },
  watch: {
    "$page.ruleQuery"(now, before) {
      if (now && !before) this.filter = "Every rule";
    },
  },
  methods: {
    changed(option) {
      return this.$scene.get(["options", option.key]) !== undefined;
    },
  },
};
</script>
