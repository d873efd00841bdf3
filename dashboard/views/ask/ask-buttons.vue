<template>
  <div class="ol-ask-buttons ol-wide">
    <ol-button icon="card-text-outline" class="ol-primary" :disabled="!ruling" @click="desk.dialog = 'card'"
      >Its card</ol-button
    >
    <ol-button icon="map-outline" class="ol-outlined" :disabled="!sound" @click="stageIt">Open as a scene</ol-button>
    <ol-button icon="paw" class="ol-outlined" :disabled="!sound" @click="keepIt">Keep the animal</ol-button>
    <ol-button icon="restore" class="ol-outlined" @click="$emit('again')">Start again</ol-button>
  </div>
</template>

<script>
const { same } = use("kit");
const { idOf } = use("inquiry").methods;

module.exports = {
  props: ["ruling", "sound", "saved"],
  methods: {
    stageIt() {
      this.desk.open({ scene: this.ruling.scenario, notes: ["Undo brings back the scene that was here."] });
    },
    // It takes the place of the kept animal that it was made from, and of no other.
    keepIt() {
      const { desk, ruling, saved: old } = this;
      desk.askKennel({ scene: ruling.scenario, name: ruling.animal }, ({ saved }) => {
        const replaced = (each) => same(each, saved) || (same(each, old) && idOf(old) === idOf(saved));
        desk.changeKennel(
          (kennel) => [saved, ...kennel.filter((each) => !replaced(each))],
          `${ruling.animal} is kept in this browser, under Your animals.`,
        );
      });
    },
  },
};
</script>
