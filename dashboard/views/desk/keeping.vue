<script>
// What a reload must not lose. Session storage belongs to one tab, so tabs share nothing.
const KEY = "offleash-1";
const SMALL = ["scene", "view", "panel", "selected", "theme", "runs", "seed", "draft", "watched", "frame", "eyes"];
const STUDIES = ["pinned", "comparing", "plan", "sweeping", "houseDraft"];
const LARGE = ["past", "future", "swept", "report"];
const REACTIVE = ["plan", "past", "future"];

module.exports = {
  mixins: ["kennelling", "housing"].map(use),
  mounted() {
    window.addEventListener("pagehide", this.keep);
    document.addEventListener("visibilitychange", this.keep);
    this.$watch("scene", () => {
      clearTimeout(this.keeping);
      this.keeping = setTimeout(this.keep, 500);
    });
  },
  beforeDestroy() {
    this.keep();
    window.removeEventListener("pagehide", this.keep);
    document.removeEventListener("visibilitychange", this.keep);
  },
  methods: {
    keep() {
      if (!this.scene) return;
      for (const names of [[...SMALL, ...STUDIES, ...LARGE], [...SMALL, ...STUDIES], ["scene"]])
        try {
          return sessionStorage.setItem(
            KEY,
            JSON.stringify(Object.fromEntries(names.map((name) => [name, this[name]]))),
          );
        } catch {
          // The store is full, so try with less.
        }
      this.say("This browser will not keep the scene through a reload. Save it to be safe.");
    },
    restore() {
      let kept;
      try {
        kept = JSON.parse(sessionStorage.getItem(KEY));
      } catch {
        return false;
      }
      if (!kept) return false;
      for (const scene of [...(kept.past || []), ...(kept.future || [])]) Object.freeze(scene);
      for (const [name, value] of Object.entries(kept))
        this[name] = REACTIVE.includes(name) ? value : Object.freeze(value);
      if (this.sweeping) this.sweep(this.sweeping);
      return true;
    },
  },
};
</script>
