<template>
  <section v-if="beasts.length" class="ol-card ol-control" aria-label="Control graph">
    <div class="ol-scroll">
      <div class="ol-graph">
        <h3>Who holds whom</h3>
        <svg :viewBox="`0 0 300 ${ROW * rows}`" :height="ROW * rows" width="300" role="img" :aria-label="described">
          <g
            v-for="edge in edges"
            :key="edge.key"
            class="ol-edge-of"
            :class="{ 'ol-slack': !edge.in_contact }"
            :style="{ color: edge.colour }"
            :data-edge="edge.key"
          >
            <path :d="edge.d" :stroke-width="1.5 + 3.5 * edge.firmness" />
            <path :d="`M222 ${edge.y}l-9-5v10z`" class="ol-tip" />
            <text x="208" :y="edge.y + (edge.handling ? -7 : 15)">{{ edge.words }}</text>
          </g>
          <g v-for="node in nodes" :key="node.key" :transform="`translate(${node.x} ${node.y})`">
            <g transform="scale(24)">
              <ol-token :token="{ ...node.token, x: -0.5, y: -0.5, size: 1, rides: null, gone: false }" bare />
            </g>
            <text :x="node.beast ? 17 : -17" y="4" :text-anchor="node.beast ? 'start' : 'end'">
              {{ node.token.name.slice(0, 8) }}
            </text>
            <text v-if="node.free" x="-20" y="4" text-anchor="end" class="ol-free">nobody holds it</text>
          </g>
        </svg>
      </div>
      <div class="ol-holds">
        <h3>How firmly, and when it slips</h3>
        <button
          v-for="timeline in timelines"
          :key="timeline.name"
          :style="{ height: `${ROW}px` }"
          :aria-label="`Follow ${timeline.name}`"
          :aria-pressed="String(subject.name === timeline.name)"
          @click="seek($event, timeline.name)"
        >
          <span class="ol-hold-timeline">
            <span
              v-for="spell in timeline.spells"
              :class="{ 'ol-slack': !spell.in_contact }"
              :style="spell.style"
              :title="spell.title"
            ></span>
            <b :style="{ left: `${(100 * (at + 0.5)) / recording.frames.length}%` }"></b>
          </span>
          <small>{{ standing(timeline.name) }}</small>
        </button>
      </div>
    </div>
  </section>
</template>

<script>
import { hue } from "../../lib/colours.js";
import { gripOf, isHandling } from "../../lib/ties.js";

const ROW = 44;

export default {
  props: ["recording", "at", "cast", "subject"],
  data: () => ({ ROW }),
  computed: {
    everyTie() {
      return this.recording.frames.flatMap((frame) => frame.ties);
    },
    holders() {
      return [...new Set(this.everyTie.map((tie) => tie.holder))];
    },
    beasts() {
      const held = new Set(this.everyTie.map((tie) => tie.beast));
      return (
        held.size ? [...held] : this.recording.cast.filter((token) => token.beast).map((token) => token.name)
      ).slice(0, 40);
    },
    rows() {
      return Math.max(this.holders.length, this.beasts.length);
    },
    strongest() {
      return this.everyTie.reduce((most, tie) => Math.max(most, tie.strength), 1);
    },
    ties() {
      return this.recording.frames[this.at].ties.filter((tie) => this.beasts.includes(tie.beast));
    },
    nodes() {
      const node = (name, beast) => ({
        key: `${beast} ${name}`,
        token: this.token(name),
        beast,
        x: beast ? 236 : 72,
        y: this.height(name, beast),
      });
      const free = (name) => !this.ties.some((tie) => tie.beast === name);
      return [
        ...this.holders.map((name) => node(name, false)),
        ...this.beasts.map((name) => ({ ...node(name, true), free: free(name) })),
      ];
    },
    edges() {
      return this.ties.map((tie) => {
        const [from, y] = [this.height(tie.holder, false), this.height(tie.beast, true)];
        const d = `M86 ${from}C120 ${from} 110 ${y} 150 ${y}H214`;
        const key = `${tie.holder} ${tie.kind} ${tie.beast}`;
        return {
          ...tie,
          key,
          d,
          y,
          colour: hue(this.token(tie.holder).hue),
          handling: isHandling(tie),
          firmness: tie.strength / this.strongest,
          words: this.worded(tie),
        };
      });
    },
    described() {
      return (
        this.ties.map((tie) => `${tie.holder} holds ${tie.beast}: ${this.worded(tie)}`).join(". ") ||
        "Nobody holds any beast"
      );
    },
    timelines() {
      const { frames, cast } = this.recording;
      return this.beasts.map((name) => {
        const spells = [];
        frames.forEach((frame, at) => {
          const own = frame.ties.filter((each) => each.beast === name);
          const tie = own.find(gripOf) || own.find(isHandling) || own[0];
          const last = spells.at(-1);
          if (tie && last?.to === at && ["holder", "strength", "in_contact"].every((key) => last[key] === tie[key]))
            last.to++;
          else if (tie) spells.push({ ...tie, from: at, to: at + 1, when: frame.when });
        });
        const share = (count) => `${(100 * count) / frames.length}%`;
        const drawn = (spell) => {
          const color = hue(cast.find((token) => token.name === spell.holder).hue);
          const style = {
            color,
            left: share(spell.from),
            width: share(spell.to - spell.from),
            height: `${20 + (80 * spell.strength) / this.strongest}%`,
          };
          return { ...spell, style, title: `${spell.when}: ${spell.holder}, ${this.worded(spell)}` };
        };
        return { name, spells: spells.map(drawn) };
      });
    },
  },
  methods: {
    token(name) {
      return this.cast.find((token) => token.name === name);
    },
    height(name, beast) {
      const names = beast ? this.beasts : this.holders;
      return ROW * (names.indexOf(name) + 0.5 + (beast ? 0 : (this.rows - names.length) / 2));
    },
    worded({ kind, strength, in_contact }) {
      if (gripOf({ kind })) return gripOf({ kind });
      const figure = this.strongest > 1 && kind !== "rider" ? ` ${strength}` : "";
      return `${kind}${figure}${in_contact ? "" : ", out of contact"}`;
    },
    standing(name) {
      const { hp, most, task, gauges = {}, conditions = [], afraid, gone } = this.token(name);
      const figures = Object.entries(gauges).map((pair) => pair.join(" "));
      return [
        this.recording.board && `${hp} of ${most}`,
        ...figures,
        afraid && "afraid",
        gone && "off the map",
        ...conditions,
        task ? `task: ${task}` : "no task",
      ]
        .filter(Boolean)
        .join(" · ");
    },
    seek(event, name) {
      const { left, width } = event.currentTarget.getBoundingClientRect();
      if (event.detail) this.$replay.seek(Math.floor(((event.clientX - left) / width) * this.recording.frames.length));
      this.$nextTick(() => this.$emit("choose", name));
    },
  },
};
</script>
