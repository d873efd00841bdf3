<template>
  <div class="ol-told">
    <ol-lines v-if="open < 0" :recording="recording" :only="steps" />
    <template v-for="(paragraph, number) in recording.story">
      <h3 :key="`heading ${number}`">{{ paragraph.heading }}</h3>
      <p :key="`text ${number}`">
        <span
          v-for="each in paragraph.sentences"
          role="button"
          tabindex="0"
          :aria-pressed="String(each === sentence)"
          @click="choose(each)"
          @keydown.enter.space.prevent.stop="choose(each)"
          v-text="`${each.text} `"
        ></span>
      </p>
      <ol-lines v-if="number === open" :key="`steps ${number}`" :recording="recording" :only="steps" />
    </template>
  </div>
</template>

<script>
// The run as prose. Under the paragraph that it has reached are the steps that the present sentence tells.
export default {
  props: ["recording", "at"],
  data: () => ({ chosen: null }),
  computed: {
    sentence() {
      const telling = this.recording.story
        .flatMap((paragraph) => paragraph.sentences)
        .filter((each) => each.frames.includes(this.at));
      return telling.includes(this.chosen) ? this.chosen : telling[0];
    },
    open() {
      const reached = (each) => (this.sentence ? each === this.sentence : each.frames[0] <= this.at);
      return this.recording.story.findLastIndex((paragraph) => paragraph.sentences.some(reached));
    },
    steps() {
      return this.sentence?.frames ?? [this.at];
    },
  },
  methods: {
    choose(sentence) {
      this.chosen = sentence;
      this.$replay.seek(sentence.frames.at(-1));
    },
  },
};
</script>
