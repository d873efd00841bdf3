<template>
  <div class="ol-page ol-compare">
    <div class="ol-strip">
      <div class="ol-chips" role="group" aria-label="What to compare">
        <button :aria-pressed="String(pinning)" @click="$studies.comparing = 'pinned'">Against a pinned variant</button>
        <button :aria-pressed="String(systems)" @click="$studies.comparing = 'systems'">Under every rule system</button>
        <button :aria-pressed="String(house)" @click="$studies.comparing = 'house'">
          Without and with house rules
        </button>
      </div>
      <span class="ol-muted">{{
        variants.length
          ? "They share their luck. ▲ and ▼ mark a difference from the first, in points, that is beyond chance."
          : ""
      }}</span>
      <ol-run-count v-if="variants.length" :of="result" :stale="stale" />
      <template v-if="pinning && $studies.pinned">
        <ol-button icon="pin-outline" class="ol-outlined" @click="$studies.pinned = $scene.data"
          >Pin the present scene</ol-button
        >
        <ol-button icon="restore" class="ol-outlined" @click="$scene.replace($studies.pinned)"
          >Go back to the pinned one</ol-button
        >
      </template>
    </div>
    <div v-if="house && !variants.length" class="ol-card ol-empty">
      <i class="mdi mdi-home-outline" aria-hidden="true"></i>
      <p>This scene is played by the book. Give it house rules, and see here what they do to the odds.</p>
      <ol-button class="ol-primary" @click="$page.view = 'house'">Write house rules</ol-button>
    </div>
    <div v-else-if="!variants.length" class="ol-card ol-empty">
      <i class="mdi mdi-pin-outline" aria-hidden="true"></i>
      <p>
        Pin the scene as it stands. Then change anything, here or on the map, and see what the change does to the odds.
      </p>
      <ol-button icon="pin" class="ol-primary" @click="$studies.pinned = $scene.data">Pin this scene</ol-button>
    </div>
    <template v-else>
      <div v-if="house" class="ol-card ol-changes">
        <ul aria-label="The house rules">
          <li v-for="rule in houseRules">{{ rule.id }}: {{ rule.text }}</li>
        </ul>
        <ol-button icon="pencil-outline" class="ol-quiet" @click="$page.view = 'house'">Edit them</ol-button>
      </div>
      <div v-else-if="pinning" class="ol-card ol-changes">
        <ol-what-ifs />
        <p v-if="!changes.length" class="ol-muted">
          Nothing has changed since you pinned it. Try a what-if, or edit the scene.
        </p>
        <ul v-else aria-label="What has changed">
          <li v-for="change in changes">{{ change }}</li>
        </ul>
      </div>
      <p v-else class="ol-note">
        Each system uses its own bestiary. Hit points, speeds and damage that you have set are rescaled to suit it.
      </p>
      <p v-if="result && result.wanted < $preview.runs" class="ol-note">
        A comparison plays at most {{ thousands(result.wanted) }} runs of each.
      </p>
      <p v-if="fault" class="ol-fault" role="alert">{{ fault }}</p>
      <div v-else-if="result" class="ol-card ol-sideways" :class="{ 'ol-stale': stale }">
        <table>
          <thead>
            <tr>
              <td></td>
              <th v-for="(column, number) in result.columns" scope="col">
                <h2>{{ result.variants[number].label }}</h2>
                <p :class="{ 'ol-note': column.problem }">{{ column.problem || column.headline }}</p>
                <details v-if="column.notes && column.notes.length">
                  <summary>{{ column.notes.length }} left out or without effect</summary>
                  <p v-for="note in column.notes">{{ note }}</p>
                </details>
              </th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="row in result.rows" :key="row.label" :data-label="row.label">
              <th scope="row">{{ row.label }}</th>
              <td v-for="(cell, number) in row.cells">
                <button
                  v-if="cell"
                  :disabled="!cell.run || stale"
                  :title="cell.run && `Watch run ${cell.run}`"
                  @click="watch(row, cell, result.variants[number])"
                >
                  <span class="ol-chance"
                    ><strong>{{ cell.text }}</strong
                    ><small>{{ cell.interval }}</small></span
                  >
                  <span
                    v-if="cell.change && cell.change.value"
                    class="ol-change"
                    :data-way="way(cell.change)"
                    :title="`95% interval: ${signed(cell.change.low, row)} to ${signed(cell.change.high, row)}`"
                  >
                    {{ { up: "▲", down: "▼", level: "" }[way(cell.change)] }} {{ signed(cell.change.value, row) }}
                    <small v-if="!systems"
                      >({{ signed(cell.change.low, row) }} to {{ signed(cell.change.high, row) }})</small
                    >
                  </span>
                  <ol-bar v-if="!row.number" :odds="cell" />
                </button>
                <span v-else class="ol-muted">–</span>
              </td>
            </tr>
          </tbody>
        </table>
      </div>
    </template>
  </div>
</template>

<script>
import { changes } from "../../lib/changes.js";
import { thousands } from "../../lib/text.js";

export default {
  data: () => ({ result: null, stale: true, fault: "" }),
  computed: {
    systems() {
      return this.$studies.comparing === "systems";
    },
    house() {
      return this.$studies.comparing === "house";
    },
    pinning() {
      return !this.systems && !this.house;
    },
    houseRules() {
      return Object.values(this.$system.info.rules).filter((rule) => rule.origin === "house");
    },
    variants() {
      const [scene, pinned, system] = [this.$scene.data, this.$studies.pinned, this.$system.info];
      if (this.house)
        return scene.house_rules && system.without_house_rules
          ? [
              { label: "Without the house rules", scene: { ...scene, house_rules: system.without_house_rules } },
              { label: "With the house rules", scene },
            ]
          : [];
      if (this.pinning)
        return pinned
          ? [
              { label: "Pinned", scene: pinned },
              { label: "Now", scene },
            ]
          : [];
      const names = [...new Set([scene.rules, ...Object.keys(system.systems)])];
      return names.map((rules) => ({
        label: system.systems[rules],
        scene,
        settings: rules === scene.rules ? undefined : { rules },
      }));
    },
    changes() {
      return changes(this.$studies.pinned, this.$scene.data);
    },
  },
  watch: {
    variants: {
      immediate: true,
      handler(variants) {
        const { runs, seed } = this.$preview;
        this.stale = true;
        this.$requests.send("compare", variants.length ? { variants, runs, seed } : null, (answer) => {
          [this.fault, this.stale] = [answer.problem || "", false];
          this.result = answer.problem ? null : Object.freeze({ ...answer, variants });
        });
      },
    },
  },
  beforeDestroy() {
    this.$requests.cancel("compare");
  },
  methods: {
    thousands,
    way: ({ low, high }) => (low > 0 ? "up" : high < 0 ? "down" : "level"),
    signed(value, row) {
      const size = row.number ? Math.abs(value).toFixed(1) : Math.round(Math.abs(100 * value));
      return Number(size) ? `${value < 0 ? "−" : "+"}${size}` : "0";
    },
    watch(row, cell, { label, scene, settings }) {
      this.$replay.watch(cell.run, `${label}: ${row.label}`, {
        scene,
        settings,
        seed: this.result.seed,
        variant: label,
        outcome: ["measure", row.label],
      });
    },
  },
};
</script>
