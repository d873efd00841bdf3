<template>
  <div class="ol-playback" role="group" aria-label="Playback">
    <ol-button icon="skip-backward" label="To the start" @click="$replay.seek(0)" />
    <ol-button icon="step-backward" label="Step back" @click="$replay.seek(at - 1)" />
    <ol-button
      :icon="$replay.playing ? 'pause' : 'play'"
      :label="$replay.playing ? 'Pause' : 'Play'"
      class="ol-primary"
      @click="toggle"
    />
    <ol-button icon="step-forward" label="Step forward" @click="$replay.seek(at + 1)" />
    <div class="ol-scrubber">
      <span v-for="tick in ticks" :style="{ left: `${(100 * tick.at) / last}%` }" aria-hidden="true">{{
        tick.round
      }}</span>
      <input
        type="range"
        min="0"
        :max="last"
        :value="at"
        aria-label="Moment of the run"
        :aria-valuetext="recording.frames[at].when"
        @input="$replay.seek(+$event.target.value)"
      />
    </div>
    <strong>{{ recording.frames[at].when }}</strong>
    <select v-model="$replay.pace" aria-label="Speed">
      <option v-for="pace in [0.5, 1, 2, 4]" :value="pace">{{ pace }}×</option>
    </select>
  </div>
</template>

<script>
import { roundTicks } from "../../lib/round-ticks.js";

export default {
  props: ["recording", "at"],
  data: () => ({ timer: 0 }),
  computed: {
    last() {
      return this.recording.frames.length - 1;
    },
    ticks() {
      return this.recording.board ? roundTicks(this.recording.frames, this.at) : [];
    },
    beat() {
      return this.$replay.playing && `${this.at} ${this.$replay.pace} ${this.recording.run}`;
    },
  },
  watch: {
    beat: {
      immediate: true,
      handler(beat) {
        clearTimeout(this.timer);
        if (!beat) return;
        if (this.at >= this.last) return (this.$replay.playing = false);
        const wait = !this.at ? 500 : this.recording.frames[this.at].outcomes.length ? 1300 : 800;
        this.timer = setTimeout(() => this.$replay.frame++, wait / this.$replay.pace);
      },
    },
  },
  mounted() {
    window.addEventListener("keydown", this.onKey);
  },
  beforeDestroy() {
    clearTimeout(this.timer);
    window.removeEventListener("keydown", this.onKey);
  },
  methods: {
    toggle() {
      if (this.at >= this.last) this.$replay.frame = 0;
      this.$replay.playing = !this.$replay.playing;
    },
    onKey(event) {
      if (event.target.matches("input, select, textarea, dialog *") || event.altKey || event.ctrlKey || event.metaKey)
        return;
      const to = { ArrowLeft: this.at - 1, ArrowRight: this.at + 1, Home: 0, End: this.last }[event.key];
      if (to !== undefined) this.$replay.seek(to);
      else if (event.key === " " && !event.target.matches("button")) this.toggle();
      else return;
      event.preventDefault();
    },
  },
};
</script>
