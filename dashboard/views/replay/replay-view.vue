<template>
  <div v-if="film" class="ol-replay">
    <section class="ol-centre" aria-label="The table">
      <div class="ol-strip">
        <ol-button icon="chevron-left" label="The run before" :disabled="film.run < 2" @click="turn(film.run - 1)" />
        <label>Run <ol-input :value="film.run" kind="int" @change="turn($event ?? 1)" /></label>
        <ol-button icon="chevron-right" label="The next run" @click="turn(film.run + 1)" />
        <span class="ol-billing">{{ billing }}</span>
        <ol-button v-if="desk.watched && desk.watched.scene" class="ol-quiet" @click="desk.watchRun(1, '')"
          >Back to my scene</ol-button
        >
        <ol-button
          v-if="film.board && subject"
          icon="eye-outline"
          class="ol-outlined"
          :aria-pressed="String(desk.eyes)"
          @click="desk.eyes = !desk.eyes"
          >{{ subject.name }}'s view</ol-button
        >
        <ol-button icon="markdown-outline" label="Save the story as Markdown" @click="desk.takeAway('md')" />
        <ol-button icon="share-variant" label="Save the replay as a web page" @click="desk.takeAway('html')" />
      </div>
      <ol-map
        v-if="film.board"
        :key="`${film.title} ${film.run}`"
        :board="film.board"
        :cast="cast"
        :things="frame.things"
        :ties="frame.ties"
        :shut="frame.shut"
        :places="places"
        :routes="stepped ? frame.routes : null"
        :acting="frame.who"
        :chosen="subject ? [subject.name] : []"
        :ranged="subject && subject.name"
        :unseen="unseen"
        :pace="desk.pace"
        @choose="$event && $event.beast && (name = $event.name)"
      >
        <template #under>
          <ol-fog
            v-if="desk.eyes && subject"
            :board="film.board"
            :viewer="subject"
            :sights="film.sights"
            :shut="frame.shut"
          />
          <path v-for="d in tracks" :d="d" class="ol-track" />
        </template>
        <template #default="{ size }"><ol-intent :key="at" :frame="frame" :cast="cast" :size="size" /></template>
      </ol-map>
      <ol-trail v-else :cast="cast" :heading="frame.when" />
      <ol-transport :film="film" :at="at" />
      <ol-following v-if="film.board" :film="film" :at="at" />
      <ol-control :film="film" :at="at" :cast="cast" :subject="subject" @choose="name = $event" />
    </section>
    <ol-story :film="film" :at="at" />
    <ol-reason :film="film" :at="at" :subject="subject" />
  </div>
  <div v-else class="ol-page">
    <ol-headline v-if="desk.problem" />
    <p v-else class="ol-empty">{{ desk.filmFault || "Playing the run…" }}</p>
    <ol-button v-if="desk.filmFault && !desk.problem" class="ol-outlined" @click="desk.watchRun(1, '')"
      >Watch run 1</ol-button
    >
  </div>
</template>

<script>
module.exports = {
  data: () => ({ name: null, stepped: false }),
  computed: {
    film() {
      return this.desk.film;
    },
    at() {
      return this.film ? Math.min(this.desk.frame, this.film.frames.length - 1) : 0;
    },
    frame() {
      return this.film.frames[this.at];
    },
    // A frame holds only what changed, so each creature is as it was last told.
    cast() {
      const frames = this.film.frames;
      return this.film.cast.map((token) => {
        let at = this.at;
        while (at && !Object.hasOwn(frames[at].states, token.name)) at--;
        return Object.freeze({ ...token, ...frames[at].states[token.name] });
      });
    },
    subject() {
      const beasts = this.cast.filter((token) => token.beast);
      return beasts.find((token) => token.name === this.name) || beasts.find((token) => token.handler) || beasts[0];
    },
    // It does not keep track of friends that are nothing to it, so those are left in.
    unseen() {
      const { subject } = this;
      if (!this.desk.eyes || !subject) return [];
      const tracked = (token) => token.hue !== subject.hue || token.hue < 0 || token.name === subject.handler;
      return this.cast
        .filter((token) => token !== subject && tracked(token) && !subject.view.located.includes(token.name))
        .map((token) => token.name);
    },
    places() {
      return this.film.frames.flatMap((frame) => Object.values(frame.states)).filter((state) => !state.gone);
    },
    tracks() {
      return Object.entries(this.frame.routes || {}).map(([name, route]) => {
        const size = this.film.cast.find((token) => token.name === name).size;
        const before = this.film.frames.slice(0, this.at).findLast((frame) => Object.hasOwn(frame.states, name))
          ?.states[name];
        const cells = before ? [[before.x, before.y], ...route] : route;
        return `M${cells.map(([x, y]) => `${x + size / 2} ${y + size / 2}`).join("L")}`;
      });
    },
    billing() {
      const fate = this.subject && this.film.fates[this.subject.name];
      const label = this.desk.watched?.label;
      return label && this.desk.labelled ? label : fate ? `${this.subject.name} ends: ${fate}` : "";
    },
  },
  watch: {
    at(now, before) {
      this.stepped = now === before + 1;
      if (
        this.film?.cast.some((token) => token.beast && token.name === this.frame.who) &&
        !this.desk.playing &&
        !this.desk.eyes
      )
        this.name = this.frame.who;
    },
    "desk.watched": {
      immediate: true,
      handler(watched) {
        if (!watched)
          this.desk.watchRun((!this.desk.stale && this.desk.outlook?.typical) || 1, "", { focus: { paused: true } });
      },
    },
  },
  methods: {
    turn(run) {
      const { scene, settings, seed, variant } = this.desk.watched;
      this.desk.watchRun(run, variant, { scene, settings, seed, variant, focus: { paused: true } });
    },
  },
};
</script>
