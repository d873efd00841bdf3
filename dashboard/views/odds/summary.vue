<template>
  <section class="ol-card ol-summary" aria-label="The odds">
    <header>
      <h2>The odds</h2>
      <ol-tally :of="forecast" :stale="desk.stale" />
    </header>
    <div v-if="forecast && desk.creatures.length" class="ol-scroll" :class="{ 'ol-stale': desk.stale }">
      <template v-if="forecast.questions.length || forecast.numbers.length">
        <h3>Your questions</h3>
        <ol-odds :rows="forecast.questions" />
        <p v-for="number in forecast.numbers" class="ol-number">
          <strong>{{ number.label }}:</strong> {{ number.text }}
        </p>
      </template>
      <template v-if="desk.outlook">
        <h3>How {{ desk.outlook.name }} ends</h3>
        <ol-odds :rows="desk.outlook.fates" :who="desk.outlook.name" />
      </template>
      <ol-advising />
      <p class="ol-muted">Click an outcome to watch a run in which it happened.</p>
      <p v-if="forecast.stand_ins.length" class="ol-note">
        These odds rest on our stand-ins for {{ forecast.stand_ins.join(", ") }}.
      </p>
      <ol-button v-if="guesses" class="ol-quiet" icon="tune" @click="desk.lookUp('')"
        >Leans on {{ guesses }} {{ guesses === 1 ? "assumption" : "assumptions" }}</ol-button
      >
    </div>
    <p v-else class="ol-empty">{{ desk.problem ? "No odds yet." : "Playing it out…" }}</p>
  </section>
</template>

<script>
module.exports = {
  computed: {
    guesses() {
      return this.forecast.assumptions.filter(({ origin }) => origin !== "house").length;
    },
    forecast() {
      return this.desk.forecast;
    },
  },
};
</script>
