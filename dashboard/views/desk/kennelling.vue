<script>
// The game master's own animals, each as its file would hold it: {rules, animal: {name, kind, ...}}.
// Local storage outlasts the tab and is shared with the others, so every change starts from what is stored.
const { download, isMapping, same, unique } = use("kit");
const KEY = "offleash-kennel-1";

function stored() {
  try {
    const kennel = JSON.parse(localStorage.getItem(KEY));
    return kennel.filter((saved) => isMapping(saved?.animal) && saved.animal.name && saved.animal.kind);
  } catch {
    return [];
  }
}

const namesake = (one, other) => one.rules === other.rules && one.animal.name === other.animal.name;

module.exports = {
  data: () => ({ kennel: Object.freeze(stored()) }),
  mounted() {
    window.addEventListener("storage", this.countKennel);
  },
  beforeDestroy() {
    window.removeEventListener("storage", this.countKennel);
  },
  methods: {
    countKennel() {
      this.kennel = Object.freeze(stored());
    },
    changeKennel(change, ...told) {
      try {
        localStorage.setItem(KEY, JSON.stringify(change(stored())));
        if (told.length) this.say(...told);
      } catch {
        this.say("This browser will not keep any more. Download the animal to be safe.");
      }
      this.countKennel();
    },
    askKennel(request, then) {
      this.ask("kennel", request, (answer) => (answer.problem ? this.say(this.faultOf(answer)) : then(answer)));
    },
    kept({ name, kind }) {
      return this.kennel.find(
        (saved) => namesake(saved, { rules: this.scene.rules, animal: { name } }) && saved.animal.kind === kind,
      );
    },
    keepAnimal(entry) {
      const old = this.kept(entry);
      this.askKennel({ scene: this.scene, name: entry.name }, ({ saved }) =>
        this.changeKennel(
          (kennel) => [saved, ...kennel.filter((each) => !same(each, old))],
          `${entry.name} is kept in this browser. In any scene, it is under Add a creature.`,
        ),
      );
    },
    // A file never takes the place of a namesake, which may be the later of the two.
    bringAnimal(request) {
      this.askKennel(request, ({ saved }) => {
        this.changeKennel((kennel) => [saved, ...kennel.filter((each) => !same(each, saved))]);
        this.dialog = "picker";
      });
    },
    releaseAnimal(saved) {
      this.changeKennel((kennel) => kennel.filter((each) => !same(each, saved)));
    },
    downloadAnimal(saved) {
      this.askKennel({ saved }, ({ text }) => download(`${saved.animal.name}.yaml`, text, "text/yaml"));
    },
    addAnimal(saved) {
      this.dialog = null;
      this.askKennel({ saved, rules: this.scene.rules }, ({ saved: { animal, bestiary }, notes }) => {
        const name = unique(String(animal.name), [...this.names.groups, ...this.names.things]);
        const handler = this.stage.cast.find((token) => !token.beast && token.side === "party");
        const part = { ...(handler ? { handler: handler.name } : { side: "party" }), at: this.freeCell(0.3, 0.5) };
        this.edit((draft) => {
          if (bestiary) draft.bestiary = { ...bestiary, ...draft.bestiary };
          draft.creatures.push({ ...animal, name, ...part });
        });
        [this.selected, this.panel, this.view] = [["creatures", this.creatures.length - 1], "cast", "scene"];
        if (notes.length) this.say(...notes);
      });
    },
  },
};
</script>
