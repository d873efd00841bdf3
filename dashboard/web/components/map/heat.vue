<template>
  <g class="ol-heat" aria-hidden="true">
    <path v-for="(d, band) in bands" :d="d" :opacity="0.14 + band * 0.105" />
  </g>
</template>

<script>
import { square } from "../../lib/geometry.js";

const BANDS = 7;

export default {
  props: ["heat", "board"],
  computed: {
    // On a square-root scale, so that a rare route still shows.
    bands() {
      const bands = Array(BANDS).fill("");
      for (const [cell, share] of this.heat)
        bands[Math.min(BANDS - 1, Math.floor(Math.sqrt(share) * BANDS))] += square(this.board, cell);
      return bands;
    },
  },
};
</script>
