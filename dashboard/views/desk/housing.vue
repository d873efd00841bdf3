<script>
// The scene holds its house rules as data. Their text is kept beside it, so that comments and layout are not lost.
const { download, same } = use("kit");

module.exports = {
  data: () => ({ houseDraft: null, listingUnused: false }),
  methods: {
    // `of` is what the scene held when the text was last sound.
    draftHouse(changes) {
      this.houseDraft = Object.freeze({ text: "", of: this.scene.house_rules, ...this.houseDraft, ...changes });
    },
    readHouse(request) {
      this.ask("house", { ...request, rules: this.scene.rules }, (answer) => {
        if ("text" in answer) return this.draftHouse({ text: answer.text, fault: null });
        if (answer.problem) return this.draftHouse({ fault: answer });
        this.draftHouse({ of: answer.house_rules, fault: null });
        this.set(["house_rules"], answer.house_rules);
      });
    },
    bringHouse(request) {
      this.syncHouse();
      this.view = "house";
      this.readHouse(request);
    },
    // Undo, or another scene, may have changed them under the text.
    syncHouse() {
      const held = this.scene.house_rules;
      if (this.houseDraft && same(this.houseDraft.of, held)) return;
      this.houseDraft = null;
      if (held) this.ask("house file", { held }, ({ text }) => this.houseDraft || this.draftHouse({ text }));
    },
    downloadHouse() {
      download("house-rules.yaml", this.houseDraft.text, "text/yaml");
    },
    removeHouse() {
      this.ask("house", null);
      this.houseDraft = null;
      if (!this.scene.house_rules) return;
      this.set(["house_rules"], undefined);
      this.say("The scene is played by the book again. Undo brings the house rules back.");
    },
    compareHouse() {
      [this.comparing, this.view] = ["house", "compare"];
    },
  },
};
</script>
