<script>
// Adding, renaming and removing creatures and things, and keeping what refers to them in step.
const { capital, unique, isMapping } = use("kit");
const WORDS = [
  "kind",
  "side",
  "did",
  "cause",
  "ends",
  "becomes",
  "knows",
  "habit",
  "personality",
  "tactic",
  "targets",
  "stats",
  "now",
];

function renamed(value, from, to) {
  if (Array.isArray(value)) return value.map((each) => renamed(each, from, to));
  if (!isMapping(value)) return value === from ? to : value;
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [key, WORDS.includes(key) ? each : renamed(each, from, to)]),
  );
}

const mentions = (value, name) => JSON.stringify(renamed(value, name, null)) !== JSON.stringify(value);

module.exports = {
  computed: {
    creatures() {
      return this.scene.creatures || [];
    },
    names() {
      const cast = this.stage.cast;
      const creatures = cast.map((token) => token.name);
      const sides = [...new Set(["party", "foes", "neutral", ...this.creatures.map((each) => each.side)])].filter(
        Boolean,
      );
      const present = sides.filter((side) => cast.some((token) => token.side === side));
      const things = [
        ...(this.scene.things || []).map((each) => each.name),
        ...this.creatures.flatMap((each) => each.carries || []),
      ];
      return {
        creatures,
        sides,
        things: [...new Set(things)],
        groups: [...new Set([...this.creatures.map((each) => each.name), ...creatures, ...present])],
        kinds: this.library.bestiary.map((entry) => entry.kind),
      };
    },
    leading() {
      const cast = this.stage.cast;
      const beast = cast.find((token) => token.beast && token.handler) || cast.find((token) => token.beast) || cast[0];
      const person = cast.find((token) => token.name === beast?.handler) || cast.find((token) => !token.beast) || beast;
      const foe = cast.find((token) => token.side !== person.side && token !== beast) || person;
      return { beast: beast?.name, person: person?.name, foe: foe?.name };
    },
  },
  methods: {
    freeCell(x, y) {
      const board = this.stage.board;
      if (!board) return undefined;
      const taken = [
        ...this.stage.cast,
        ...this.creatures.filter((each) => Array.isArray(each.at)).map(({ at }) => ({ x: at[0], y: at[1], size: 1 })),
      ];
      const [wantX, wantY] = [Math.floor(x * board.width), Math.floor(y * board.height)];
      let best = [wantX, wantY];
      let least = Infinity;
      for (let cell = 0; cell < board.ground.length; cell++) {
        const [cx, cy] = [cell % board.width, Math.floor(cell / board.width)];
        const far = Math.hypot(cx - wantX, cy - wantY);
        if (far >= least || board.ground[cell] !== "0") continue;
        if (
          taken.some(
            (each) => cx >= each.x - 1 && cx <= each.x + each.size && cy >= each.y - 1 && cy <= each.y + each.size,
          )
        )
          continue;
        [best, least] = [[cx, cy], far];
      }
      return best;
    },
    sideFor(entry) {
      const peopled = this.stage.cast.some((token) => !token.beast && token.side === "party");
      return entry.beast || !peopled ? "party" : "foes";
    },
    addCreature(entry, side = this.sideFor(entry)) {
      const name = unique(capital(entry.kind), [
        ...this.names.groups,
        ...this.names.things,
        ...this.creatures.map((each) => each.name),
      ]);
      const handler =
        entry.beast && side === "party" && this.stage.cast.find((token) => !token.beast && token.side === side);
      const at = this.freeCell({ party: 0.3, foes: 0.7, neutral: 0.5 }[side], 0.5);
      this.append(["creatures"], { name, kind: entry.kind, ...(handler ? { handler: handler.name } : { side }), at });
      [this.selected, this.panel, this.view] = [["creatures", this.creatures.length - 1], "cast", "scene"];
    },
    addThing(at = this.freeCell(0.5, 0.4)) {
      this.append(["things"], { name: unique("pack", [...this.names.groups, ...this.names.things]), at });
      [this.selected, this.panel] = [["things", this.scene.things.length - 1], "cast"];
    },
    rename(path, name) {
      const old = this.get(path);
      const clash = [...this.names.groups, ...this.names.things].includes(name);
      this.edit((draft) => {
        const members = this.names.creatures.filter(
          (each) => each.startsWith(`${old} `) && /^\d+$/.test(each.slice(old.length + 1)),
        );
        const grouped = this.get([...path.slice(0, -1), "count"]) ? members : [];
        const twins = [...this.creatures, ...(this.scene.things || [])].filter((each) => each.name === old).length > 1;
        for (const from of name && old && !clash && !twins ? [old, ...grouped] : [])
          for (const part of ["creatures", "script", "questions", "turn_order"])
            if (draft[part]) draft[part] = renamed(draft[part], from, name + from.slice(old.length));
        this.put(draft, path, name);
      });
    },
    remove([section, number]) {
      const entry = this.scene[section][number];
      const own = this.stage.cast.filter((token) => section === "creatures" && token.entry === number);
      const gone = [entry.name, ...own.map((token) => token.name)];
      const refers = (value) => gone.some((name) => mentions(value, name));
      this.selected = null;
      this.edit((draft) => {
        draft[section].splice(number, 1);
        for (const other of draft.creatures) {
          if (gone.includes(other.handler)) other.side ??= entry.side;
          if (gone.includes(other.rides)) other.at ??= entry.at;
          if (other.carries) other.carries = other.carries.filter((name) => !gone.includes(name));
          for (const key of ["handler", "rides", "led_by", "task", "wants"]) if (refers(other[key])) delete other[key];
        }
        for (const [name, question] of Object.entries(draft.questions || {}))
          if (refers(question)) gone.push(name) && delete draft.questions[name];
        for (const part of ["script", "turn_order"])
          if (draft[part]) draft[part] = draft[part].filter((each) => !refers(each));
      });
      this.say(`${entry.name} is gone, with any script lines and questions that named it. Undo brings it back.`);
    },
    renameQuestion(old, name) {
      if (!name || Object.hasOwn(this.scene.questions, name)) return this.say("Each question needs a name of its own.");
      this.edit((draft) => {
        const entries = Object.entries(draft.questions);
        draft.questions = Object.fromEntries(
          entries.map(([key, each]) => [key === old ? name : key, renamed(each, old, name)]),
        );
        for (const line of draft.script || []) if (line.when) line.when = renamed(line.when, old, name);
      });
    },
  },
};
</script>
