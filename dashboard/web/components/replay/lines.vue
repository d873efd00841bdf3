<template>
  <div class="ol-lines">
    <template v-for="({ frame, at, token }, number) in lines">
      <h3 v-if="number && frame.when !== lines[number - 1].frame.when" :key="`when ${at}`">{{ frame.when }}</h3>
      <button
        :key="at"
        :data-at="at"
        :class="{ 'ol-beastly': token && token.beast, 'ol-decision': frame.decision }"
        @click="$replay.seek(at)"
      >
        <b :style="{ background: token ? hue(token.hue) : 'none' }" aria-hidden="true">{{ token && token.mark }}</b>
        <span
          >{{ frame.text }} <small>{{ uncited(frame.outcomes) }}</small><mark v-if="at === recording.outcome_frame">{{
            $replay.watched.label
          }}</mark></span
        >
      </button>
    </template>
    <p v-if="recording.cut_short && (!only || only.includes(recording.frames.length - 1))" class="ol-note">
      The run goes on, but is too long to show in full. Save the story as Markdown to read all of it.
    </p>
  </div>
</template>

<script>
import { hue } from "../../lib/colours.js";

export default {
  props: ["recording", "beastsOnly", "kept", "only"],
  computed: {
    lines() {
      const named = new Map(this.recording.cast.map((token) => [token.name, token]));
      const { frames } = this.recording;
      const lines = (this.only || [...frames.keys()]).map((at) => ({
        frame: frames[at],
        at,
        token: named.get(frames[at].who),
      }));
      return lines.filter(({ at, token }) => !this.beastsOnly || !token || token.beast || at === this.kept);
    },
  },
  methods: {
    hue,
    uncited: (outcomes = []) => outcomes.map((outcome) => outcome.replace(/ \[[\w-]+\]$/, "")).join(" "),
  },
};
</script>
