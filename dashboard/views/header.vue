<template>
  <header class="ol-header" :data-view="desk.view">
    <div class="ol-brand"><i class="mdi mdi-paw" aria-hidden="true"></i><span>Offleash</span></div>
    <h1>{{ desk.scene.title || "Untitled" }}</h1>
    <select aria-label="Rule system" :value="desk.scene.rules" @change="desk.port($event.target.value)">
      <option v-for="(title, name) in desk.library.systems" :value="name">{{ title }}</option>
    </select>
    <nav aria-label="Views">
      <button v-for="(icon, view) in views" :aria-current="desk.view === view && 'page'" @click="desk.view = view">
        <i :class="`mdi mdi-${icon}`" aria-hidden="true"></i>{{ capital(view) }}
      </button>
    </nav>
    <div class="ol-actions">
      <ol-button icon="undo" label="Undo" :disabled="!desk.past.length" @click="desk.undo()" />
      <ol-button icon="redo" label="Redo" :disabled="!desk.future.length" @click="desk.redo()" />
      <ol-button icon="view-grid-outline" class="ol-outlined" @click="desk.dialog = 'gallery'">Examples</ol-button>
      <ol-button icon="file-plus-outline" label="New scene" @click="desk.begin()" />
      <ol-button icon="folder-open-outline" label="Open a file" @click="$refs.file.click()" />
      <ol-button icon="content-save-outline" label="Save as YAML" @click="desk.save()" />
      <ol-button
        :icon="desk.theme === 'dark' ? 'white-balance-sunny' : 'weather-night'"
        :label="`Use the ${other} theme`"
        @click="desk.theme = other"
      />
      <input
        ref="file"
        type="file"
        accept=".yaml,.yml,.json,.dd2vtt,.uvtt,.df2vtt,.png,.jpg,.jpeg,.webp,.txt,.md"
        hidden
        @change="chosen"
      />
    </div>
  </header>
</template>

<script>
module.exports = {
  data: () => ({
    views: {
      ask: "comment-question-outline",
      scene: "map-outline",
      replay: "play-circle-outline",
      forecast: "poll",
      compare: "scale-balance",
      sweep: "chart-line",
      downtime: "calendar-clock",
      rules: "book-open-variant",
      bestiary: "paw",
    },
  }),
  computed: {
    other() {
      return this.desk.theme === "dark" ? "light" : "dark";
    },
  },
  methods: {
    capital: use("kit").capital,
    async chosen(event) {
      await this.desk.bringFile(event.target.files[0]);
      event.target.value = "";
    },
  },
};
</script>
