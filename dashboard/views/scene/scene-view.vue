<template>
  <div class="ol-scene">
    <section class="ol-card ol-editor" aria-label="Edit the scene">
      <nav class="ol-tabs" aria-label="Parts of the scene">
        <button
          v-for="(title, panel) in panels"
          :aria-current="desk.panel === panel && 'page'"
          @click="desk.panel = panel"
        >
          {{ title }}
        </button>
      </nav>
      <div class="ol-scroll" :key="`${desk.panel} ${desk.selected}`"><component :is="`ol-${desk.panel}-panel`" /></div>
    </section>
    <section class="ol-centre" aria-label="The table">
      <ol-headline />
      <ol-moment v-if="desk.scene.now" />
      <ol-table v-if="desk.stage.board" />
      <ol-trail v-else :cast="desk.stage.cast" :miles="Number(outing.miles) || 0" :heading="heading" />
      <ol-what-ifs />
    </section>
    <ol-summary />
  </div>
</template>

<script>
module.exports = {
  data: () => ({
    panels: { cast: "Cast", script: "Script", questions: "Questions", setting: "Setting", yaml: "YAML" },
  }),
  computed: {
    outing() {
      return this.desk.scene.afield || {};
    },
    heading() {
      const usual = Object.fromEntries(this.desk.fields.afield.fields.map((field) => [field.key, field.default]));
      const { hours, starts, country, weather } = { ...usual, ...this.outing };
      const time = /^\d+$/.test(starts) ? `${starts}:00` : starts;
      return `${hours} hours from ${time}, in ${country} country and ${weather} weather`;
    },
  },
};
</script>
