<template>
  <ol-sheet v-if="$page.selected && $scene.get($page.selected)" :path="$page.selected" />
  <div v-else class="ol-stack">
    <div class="ol-roll">
      <button
        v-for="(entry, number) in $scene.creatures"
        :class="{ 'ol-faulty': $preview.faultAt(['creatures', number]) }"
        @click="$page.selected = ['creatures', number]"
      >
        <ol-portrait :token="$preview.tokenOf(number)" />
        <span>
          <strong>{{ entry.name }}{{ entry.count ? ` ×${entry.count}` : "" }}</strong>
          <small>{{ described(entry, $preview.tokenOf(number)) }}</small>
        </span>
        <i class="mdi mdi-chevron-right" aria-hidden="true"></i>
      </button>
      <button
        v-for="(thing, number) in $scene.data.things"
        :class="{ 'ol-faulty': $preview.faultAt(['things', number]) }"
        @click="$page.selected = ['things', number]"
      >
        <i :class="`mdi mdi-${thing.food ? 'food-apple-outline' : 'cube-outline'} ol-portrait`" aria-hidden="true"></i>
        <span
          ><strong>{{ thing.name }}</strong
          ><small>{{ thing.hitched ? "a cart" : thing.food ? "food" : "a thing" }}</small></span
        >
        <i class="mdi mdi-chevron-right" aria-hidden="true"></i>
      </button>
    </div>
    <p v-if="!$scene.creatures.length" class="ol-muted">
      Start with a handler, then an animal, then whatever they meet.
    </p>
    <div class="ol-pair">
      <ol-button icon="plus" class="ol-primary" @click="$page.dialog = 'picker'">Add a creature</ol-button>
      <ol-button icon="cube-outline" class="ol-outlined" @click="$cast.addThing()">Add a thing</ol-button>
    </div>
  </div>
</template>

<script>
export default {
  methods: {
    described(entry, token) {
      const whose = entry.handler ? `with ${entry.handler}` : entry.side;
      return [entry.kind, token?.about, whose, entry.rides && `riding ${entry.rides}`, token?.task]
        .filter(Boolean)
        .join(" · ");
    },
  },
};
</script>
