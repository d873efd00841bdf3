<script>
// Every edit asks for the scene and its odds afresh. The last answers stay on show, dimmed, until the new ones come.
module.exports = {
  data: () => ({
    library: null,
    shelves: [],
    stage: null,
    forecast: null,
    problem: null,
    stale: false,
    runs: 1000,
    seed: 1,
  }),
  computed: {
    question() {
      return this.scene && Object.freeze({ scene: this.scene, runs: this.runs, seed: this.seed });
    },
    shelfMark() {
      const { rules, bestiary, house_rules } = this.scene || {};
      return this.scene && JSON.stringify({ rules, bestiary, house_rules });
    },
    fields() {
      return Object.fromEntries(this.library.fields.map((field) => [field.key, field]));
    },
    // The chosen animal's, or else the first's.
    outlook() {
      const [section, number] = this.selected || [];
      const chosen = this.stage.cast.find((token) => section === "creatures" && token.entry === number);
      const animals = this.forecast?.animals || [];
      return animals.find((animal) => animal.name === chosen?.name) || animals[0];
    },
    trouble() {
      return this.creatures.length ? this.problem : null;
    },
  },
  watch: {
    question(question) {
      this.stale = true;
      if (this.selected && !this.get(this.selected)) this.selected = null;
      this.ask("scene", question, (answer) => {
        if (answer.stage) this.restage(answer.stage, question.scene);
        else if (answer.forecast) Object.assign(this, { forecast: answer.forecast, stale: false, problem: null });
        else this.problem = answer;
      });
    },
    shelfMark(mark) {
      this.ask("library", JSON.parse(mark), (answer) =>
        answer.problem ? this.say(answer.problem) : (this.library = answer),
      );
    },
  },
  methods: {
    // A scene with a fault is only sketched, so whoever has not been touched keeps the tokens that they last had.
    restage(stage, scene) {
      const look = (entry) =>
        JSON.stringify(["name", "kind", "side", "handler", "at", "count"].map((key) => entry[key]));
      if (stage.sound) {
        this.problem = null;
        this.tokens = new Map(
          scene.creatures.map((entry, number) => [look(entry), stage.cast.filter((token) => token.entry === number)]),
        );
      }
      const kept = (token) =>
        this.tokens?.get(look(scene.creatures[token.entry]))?.map((each) => ({ ...each, entry: token.entry })) || token;
      this.stage = Object.freeze({
        board: this.stage?.board,
        ...stage,
        cast: stage.sound ? stage.cast : stage.cast.flatMap(kept),
      });
    },
    fetchGallery() {
      if (this.shelved) return;
      this.shelved = true;
      this.ask("gallery", {}, (shelf) => (shelf.problem ? this.say(shelf.problem) : this.shelves.push(shelf)));
    },
  },
};
</script>
