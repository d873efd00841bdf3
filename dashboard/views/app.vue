<template>
  <div class="ol" :data-theme="theme" @dragover.prevent @drop.prevent="bringFile($event.dataTransfer.files[0])">
    <ol-header v-if="ready" />
    <main v-if="ready" :key="view"><component :is="`ol-${view}-view`" /></main>
    <p v-else class="ol-empty">Setting the scene…</p>
    <ol-gallery v-if="dialog === 'gallery'" />
    <ol-picker v-if="dialog === 'picker'" />
    <ol-importer v-if="dialog === 'importer'" />
    <ol-gridding v-if="dialog === 'gridding'" />
    <div class="ol-toast" role="status" v-if="toast">
      <div>
        <p v-for="line in toast">{{ line }}</p>
      </div>
      <ol-button icon="close" label="Dismiss" @click="toast = null" />
    </div>
  </div>
</template>

<script>
module.exports = {
  props: ["opening", "ask"],
  mixins: ["editing", "casting", "files", "bringing", "asking", "watching", "studying", "keeping"].map(use),
  provide() {
    return { desk: this };
  },
  data: () => ({
    view: "scene",
    panel: "cast",
    dialog: null,
    toast: null,
    lookup: "",
    theme: matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light",
  }),
  computed: {
    ready() {
      return Boolean(this.scene && this.library && this.stage);
    },
  },
  watch: {
    "scene.title"(title) {
      document.title = `${title || "Untitled"} · Offleash`;
    },
  },
  mounted() {
    document.body.appendChild(this.$el); // out of reach of Vuetify's styles
    window.addEventListener("keydown", this.onKey);
    if (!this.restore()) this.open(this.opening);
  },
  beforeDestroy() {
    window.removeEventListener("keydown", this.onKey);
    this.$el.remove();
  },
  methods: {
    say(...lines) {
      clearTimeout(this.fading);
      this.toast = lines;
      this.fading = setTimeout(() => (this.toast = null), 6000 + 40 * lines.join("").length);
    },
    lookUp(rule) {
      [this.lookup, this.view] = [rule, "rules"];
    },
    onKey(event) {
      const key = (event.key || "").toLowerCase();
      if (key === "escape") this.picking = null;
      if (!(event.ctrlKey || event.metaKey)) return;
      const typing = event.target.matches("input[type=text], input[type=search], textarea");
      if (key === "s") this.save();
      else if (key === "z" && !typing) event.shiftKey ? this.redo() : this.undo();
      else if (key === "y" && !typing) this.redo();
      else return;
      event.preventDefault();
    },
  },
};
</script>
