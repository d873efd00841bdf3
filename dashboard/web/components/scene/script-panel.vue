<template>
  <div class="ol-stack">
    <p v-if="$scene.data.afield" class="ol-muted">A scene with no map has no script.</p>
    <p v-else-if="!lines.length" class="ol-muted">
      A script line makes something happen: an order, a blow, a fall or an arrival.
    </p>
    <ol-button v-if="played" class="ol-quiet" :aria-pressed="String(history)" @click="history = !history"
      >{{ played }} {{ played > 1 ? "lines" : "line" }} already played</ol-button
    >
    <div
      v-for="[number, line] in shown"
      class="ol-item ol-boxed"
      role="group"
      :aria-label="`Script line ${number + 1}`"
    >
      <div class="ol-form">
        <label class="ol-field">
          <span class="ol-label">Happens</span>
          <ol-select
            :value="'when' in line ? WHEN : ROUND"
            :options="[ROUND, WHEN]"
            aria-label="Happens"
            @change="retime(number, $event)"
          />
        </label>
        <ol-field
          :spec="'when' in line ? named.when : named.round"
          :path="['script', number, 'when' in line ? 'when' : 'round']"
        />
        <ol-field :spec="{ ...named.who, required: true }" :path="['script', number, 'who']" />
        <label class="ol-field">
          <span class="ol-label">Does</span>
          <ol-select
            :value="verbOf(line)"
            :options="$system.info.verbs"
            aria-label="Does"
            @change="reword(number, $event)"
          />
        </label>
        <div v-if="verbOf(line) === 'arrives'" class="ol-field ol-wide">
          <ol-target
            :value="Array.isArray(line.arrives) ? line.arrives : undefined"
            :kinds="['nothing', 'place']"
            label="Arrives at"
            blank="where its token is"
            @change="$scene.set(['script', number, 'arrives'], $event || true)"
          />
        </div>
        <ol-field
          v-else-if="verbOf(line)"
          :key="verbOf(line)"
          :spec="{ ...named[verbOf(line)], required: true }"
          :path="['script', number, verbOf(line)]"
          class="ol-wide"
        />
        <ol-field v-if="'tells' in line" :spec="{ ...named.to, required: true }" :path="['script', number, 'to']" />
        <template v-if="'becomes' in line">
          <ol-field :spec="named.lasts" :path="['script', number, 'lasts']" caption="For rounds" usual="no end" />
          <ol-field :spec="named.by" :path="['script', number, 'by']" usual="nobody" />
          <ol-field
            v-if="named.becomes.valued.includes(line.becomes) || 'value' in line"
            :spec="named.value"
            :path="['script', number, 'value']"
          />
        </template>
        <ol-field
          v-if="'offers' in line"
          :spec="{ ...named.calms, key: 'to', help: 'The animal that is offered the food.', required: true }"
          :path="['script', number, 'to']"
        />
        <ol-field
          v-if="'heals' in line"
          :spec="named.by"
          :path="['script', number, 'by']"
          caption="Healer"
          usual="nobody: it happens at once"
        />
        <div v-if="'throws' in line" class="ol-field ol-wide">
          <span class="ol-label">To</span>
          <ol-target
            :value="line.to"
            :kinds="['creature', 'place']"
            label="Thrown to"
            @change="$scene.set(['script', number, 'to'], $event)"
          />
        </div>
        <div v-if="'casts' in line" class="ol-field ol-wide">
          <span class="ol-label">On</span>
          <ol-target
            :value="line.to"
            :kinds="['nothing', 'creature', 'place']"
            label="Cast on"
            blank="the caster"
            @change="$scene.set(['script', number, 'to'], $event)"
          />
        </div>
        <ol-field
          v-if="ROLLED.includes(verbOf(line)) || 'rolled' in line"
          :spec="{ ...named.rolled, type: 'text' }"
          :path="['script', number, 'rolled']"
          caption="Really rolled"
          usual="left to the dice"
        />
        <ol-field
          v-if="('attacks' in line && 'rolled' in line) || 'damage' in line"
          :spec="{ ...named.damage, type: 'text' }"
          :path="['script', number, 'damage']"
          usual="left to the dice"
        />
        <ol-field v-if="line.done" :spec="named.done" :path="['script', number, 'done']" caption="Played" />
        <ol-fold
          v-if="extras.length"
          heading="More"
          class="ol-wide"
          :opened="extras.some(({ key }) => key in line)"
          :faulty="extras.some(({ key }) => $preview.faultAt(['script', number, key]))"
        >
          <ol-form :fields="extras" :path="['script', number]" />
        </ol-fold>
        <p v-if="stray(line, number)" class="ol-fault ol-wide">{{ stray(line, number) }}</p>
      </div>
      <ol-button
        icon="close"
        :label="`Remove script line ${number + 1}`"
        @click="$scene.set(['script', number], undefined)"
      />
    </div>
    <ol-button
      v-if="!$scene.data.afield"
      icon="plus"
      class="ol-primary"
      :disabled="!$scene.creatures.length"
      @click="add"
      >Add a script line</ol-button
    >
  </div>
</template>

<script>
import { byKey } from "../../lib/data.js";

const CHECKED = ["calms", "coaxes", "leads", "blindfolds", "frees"];
const ROLLED = [...CHECKED, "offers", "tells", "attacks", "controls"];
/** The keys that have a place of their own on a line, besides its verb. */
const PLACED = ["round", "when", "who", "to", "rolled", "damage", "by", "lasts", "value", "done", "due", "what_if"];
const [ROUND, WHEN] = ["in a round", "as soon as…"];

export default {
  data: () => ({ ROUND, WHEN, ROLLED, history: false }),
  computed: {
    lines() {
      return this.$scene.data.script || [];
    },
    shown() {
      return [...this.lines.entries()].filter(
        ([number, line]) => !line.done || this.history || this.$preview.faultAt(["script", number]),
      );
    },
    played() {
      return this.lines.filter((line) => line.done).length;
    },
    firstRound() {
      return this.$scene.data.now?.round || 1;
    },
    extras() {
      const placed = [...PLACED, ...this.$system.info.all_verbs];
      return Object.values(this.named).filter(({ key }) => !placed.includes(key));
    },
    named() {
      return byKey(this.$system.fields.script.item.fields);
    },
  },
  methods: {
    verbOf(line) {
      return this.$system.info.verbs.find((verb) => verb in line);
    },
    stray(line, number) {
      const key = this.$preview.problem?.at[2];
      const placed = key && key !== "arrives" && !(key === "to" && ("throws" in line || "casts" in line));
      return placed ? "" : this.$preview.faultAt(["script", number]);
    },
    filled(verb) {
      const { beast, foe } = this.$cast.leading;
      const [names, system] = [this.$cast.names, this.$system.info];
      const order = "attack" in system.tasks && foe !== this.$cast.leading.person ? { attack: foe } : "stay";
      const objects = {
        tells: beast,
        attacks: foe,
        controls: beast,
        goes: this.$cast.freeCell(0.1, 0.1),
        becomes: "unconscious",
        takes: "1d6",
        heals: "1d8",
        joins: "foes",
        shape: "wolf",
        casts: "barkskin",
        throws: names.things[0] || "",
        offers: names.things[0] || "",
        ...Object.fromEntries([...CHECKED, "scares"].map((approach) => [approach, beast])),
      };
      return {
        [verb]: objects[verb] ?? (this.named[verb]?.type === "name" ? foe : true),
        to: { tells: order, offers: beast, throws: this.$cast.freeCell(0.5, 0.5) }[verb],
      };
    },
    add() {
      const { person, beast } = this.$cast.leading;
      this.$scene.append(["script"], {
        round: Math.max(this.firstRound, (this.lines.at(-1)?.round || 0) + 1),
        who: person,
        ...this.filled(person === beast ? "becomes" : "tells"),
      });
    },
    // The die was really rolled, whatever it turns out to have been for.
    reword(number, verb) {
      const { round, when, who, rolled } = this.lines[number];
      const roll = ROLLED.includes(verb) ? { rolled } : {};
      this.$scene.set(["script", number], { round, when, who, ...this.filled(verb), ...roll });
    },
    retime(number, how) {
      const { round, when, done, due, ...rest } = this.lines[number];
      this.$scene.set(["script", number], {
        ...(how === ROUND ? { round: this.firstRound } : { when: { who: this.$cast.leading.beast, did: "attack" } }),
        ...rest,
      });
    },
  },
};
</script>
