<template>
  <g class="ol-blaze" aria-hidden="true">
    <defs>
      <pattern :id="`flames-${_uid}`" width="1" height="1" patternUnits="userSpaceOnUse">
        <rect width="1" height="1" fill="var(--fire)" />
        <path :d="flame" class="ol-motif ol-fire" />
      </pattern>
    </defs>
    <path :d="cells(blaze.smoke)" class="ol-smoky" />
    <path :d="cells(blaze.flames)" :fill="`url(#flames-${_uid})`" class="ol-alight" />
  </g>
</template>

<script>
import { square } from "../../lib/geometry.js";
import { FLAME } from "./motifs.js";

// How far a spreading fire has got.
export default {
  props: ["blaze", "board"],
  data: () => ({ flame: FLAME }),
  methods: {
    cells(numbers) {
      return numbers.map((cell) => square(this.board, cell)).join("");
    },
  },
};
</script>
