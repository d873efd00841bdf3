<template>
  <div v-if="animals.length" class="ol-advising">
    <ol-button icon="lightbulb-on-outline" class="ol-outlined" @click="desk.dialog = 'advice'"
      >Which order is best?</ol-button
    >
    <ol-advice v-if="desk.dialog === 'advice'" :animals="animals" />
  </div>
</template>

<script>
module.exports = {
  computed: {
    // Those that somebody has in hand, with the one whose odds are on show first.
    animals() {
      const { ties, board } = this.desk.stage;
      const held = board ? ties.filter((tie) => tie.kind !== "rider").map((tie) => tie.beast) : [];
      return [...new Set([this.desk.outlook?.name, ...held])].filter((name) => held.includes(name));
    },
  },
};
</script>
