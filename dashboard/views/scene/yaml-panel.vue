<template>
  <div class="ol-stack ol-yaml">
    <p v-if="draft && draft.fault" class="ol-fault" role="alert">{{ draft.fault }} The scene is as it was.</p>
    <textarea
      :value="draft ? draft.text : written"
      aria-label="The scenario as YAML"
      spellcheck="false"
      wrap="off"
      @input="desk.draft = { ...draft, text: $event.target.value }"
    ></textarea>
    <div class="ol-pair">
      <ol-button icon="check" class="ol-primary" :disabled="!draft" @click="apply">Apply</ol-button>
      <ol-button class="ol-outlined" :disabled="!draft" @click="desk.draft = null">Discard</ol-button>
    </div>
  </div>
</template>

<script>
// A map's picture is some hundred thousand letters, so these words stand for it while the text is edited.
const PICTURE = "(the picture on the map)";

module.exports = {
  data: () => ({ written: "" }),
  computed: {
    draft() {
      return this.desk.draft;
    },
  },
  watch: {
    "desk.scene": {
      immediate: true,
      handler(whole) {
        const scene = whole.map?.picture ? { ...whole, map: { ...whole.map, picture: PICTURE } } : whole;
        this.desk.ask("write", { scene }, (answer) => (this.written = answer.text ?? answer.problem));
      },
    },
  },
  methods: {
    apply() {
      const { text } = this.draft;
      const picture = JSON.stringify(this.desk.scene.map?.picture ?? null);
      this.desk.open({ text: text.replace(PICTURE, () => picture), name: "scene" }, text);
    },
  },
};
</script>
