<template>
  <div class="ol-stack">
    <ol-form :fields="general" :path="[]" :usual="{ combat: 'when foes meet' }" />
    <p v-if="desk.faultAt(['house_rules'])" class="ol-fault">In the house rules: {{ desk.problem.problem }}</p>
    <div class="ol-chips">
      <ol-button icon="home-outline" class="ol-outlined" @click="desk.view = 'house'"
        >House rules{{ desk.scene.house_rules ? " (in play)" : "" }}</ol-button
      >
      <ol-button icon="tune" class="ol-outlined" @click="desk.lookUp('')"
        >Assumptions{{ changed ? ` (${changed} changed)` : "" }}</ol-button
      >
    </div>
    <div class="ol-chips" role="group" aria-label="Where it is played">
      <button :aria-pressed="String(!afield)" @click="toMap">On a map</button>
      <button :aria-pressed="String(afield)" @click="toAfield">Over miles and hours</button>
    </div>
    <p v-if="stray" class="ol-fault">{{ stray }}</p>
    <ol-form v-if="afield" :fields="desk.fields.afield.fields" :path="['afield']" />
    <template v-else>
      <div class="ol-chips">
        <ol-chooser icon="map-plus" accept=".dd2vtt,.uvtt,.df2vtt,.png,.jpg,.jpeg,.webp">Bring a map</ol-chooser>
        <ol-button
          v-if="desk.get(['map', 'picture'])"
          class="ol-outlined"
          @click="desk.set(['map', 'picture'], undefined)"
          >Remove the picture</ol-button
        >
      </div>
      <ol-form
        :fields="map.filter((field) => !long(field))"
        :path="['map']"
        :usual="{ size: desk.stage.board && [desk.stage.board.width, desk.stage.board.height].join(', ') }"
      />
      <ol-fold
        v-for="field in map.filter(long)"
        :key="field.key"
        :heading="capital(field.key)"
        :remark="count(field)"
        :faulty="desk.faultAt(['map', field.key])"
      >
        <ol-field :spec="field" :path="['map', field.key]" unlabelled />
        <label v-if="field.key === 'exits' && !count(field)" class="ol-check">
          <input
            type="checkbox"
            :checked="desk.get(['map', 'exits'])"
            @change="desk.set(['map', 'exits'], $event.target.checked ? [] : undefined)"
          />
          No way out
        </label>
      </ol-fold>
    </template>
  </div>
</template>

<script>
const { capital } = use("kit");
const MAPPED = ["rounds", "combat", "turn_order"];
const BROUGHT = ["file", "pixels_per_cell", "picture"];
const PLACED = ["at", "home", "tied", "trail", "wants", "task"];

module.exports = {
  computed: {
    afield() {
      return Boolean(this.desk.scene.afield);
    },
    general() {
      return ["title", ...(this.afield ? [] : MAPPED)].map((key) => this.desk.fields[key]);
    },
    map() {
      return this.desk.fields.map.fields.filter((field) => !BROUGHT.includes(field.key));
    },
    changed() {
      return Object.keys(this.desk.scene.options || {}).length;
    },
    stray() {
      return this.desk.faultAt(["afield"], true) || this.desk.faultAt(["map"], true);
    },
  },
  methods: {
    capital,
    long: (field) => field.type === "list" || field.key === "grid",
    count(field) {
      const value = this.desk.get(["map", field.key]);
      return typeof value === "string" ? "drawn" : value?.length || "";
    },
    toAfield() {
      if (this.afield) return;
      this.desk.edit((draft) => {
        for (const key of [...MAPPED, "map", "script", "questions"]) delete draft[key];
        for (const entry of [...draft.creatures, ...(draft.things || [])]) for (const key of PLACED) delete entry[key];
        for (const entry of draft.creatures) if (entry.handler) entry.task = "home";
        draft.afield = { miles: 10 };
      });
      this.desk.say(
        "The map, the script and the questions are put aside, and each animal is sent home. Undo brings them back.",
      );
    },
    toMap() {
      if (!this.afield) return;
      this.desk.edit((draft) => {
        for (const key of ["afield", "questions"]) delete draft[key];
        [...draft.creatures, ...(draft.things || [])].forEach((entry, number) => {
          entry.at = [4 + 3 * (number % 6), 4 + 3 * Math.floor(number / 6)];
          delete entry.task;
        });
        draft.map = { size: [24, 16] };
      });
    },
  },
};
</script>
