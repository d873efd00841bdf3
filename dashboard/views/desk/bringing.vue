<script>
// Maps and creatures that a game master brings. They become part of the scene, so a saved scene needs no other file.
const { download } = use("kit");
const MOST_BYTES = 64000000;
const KEPT = ["wind", "noise"];

module.exports = {
  data: () => ({ brought: null }),
  methods: {
    // Whatever is dropped or opened goes by its name, and other YAML and JSON by what it holds.
    async bringFile(file) {
      if (!file) return;
      if (file.size > MOST_BYTES) return this.say(`${file.name} is larger than the limit of 64,000,000 bytes.`);
      const opening = await file.slice(0, 200000).text();
      const creatures =
        /\.(txt|md|markdown|html?)$/i.test(file.name) ||
        (/^kinds *:|"hit_points"/m.test(opening) && !/^ *"?creatures"? *:/m.test(opening));
      const picture = /\.(png|jpe?g|webp)$/i.test(file.name);
      const has = (keys) => new RegExp(`^\\W?(${keys}) *:|[{,]\\s*"(${keys})" *:`, "mi").test(opening);
      const loose = /\.(ya?ml|json)$/i.test(file.name) && !creatures && !has("creatures|goals");
      const house = has("branches|species|temperaments|options|subtrees") || this.view === "house";
      const own = loose && (has("animal") ? this.bringAnimal : house && this.bringHouse);
      if (!own && !creatures && !picture && !/\.(dd2|df2|u)vtt$/i.test(file.name)) return this.openFile(file);
      const reader = new FileReader();
      await new Promise((done) => Object.assign(reader, { onloadend: done }).readAsDataURL(file));
      if (reader.error) return this.say(`${file.name} cannot be read.`);
      const request = Object.freeze({ name: file.name, bytes: reader.result.split(",")[1] || "" });
      if (own) return own(request);
      if (!creatures && !picture) return this.bringMap(request, (fault) => this.say(fault));
      [this.brought, this.dialog] = [request, picture ? "gridding" : "importer"];
    },
    faultOf: (answer) => `${answer.where ? `${answer.where}: ` : ""}${answer.problem}`,
    bringMap(request, refused) {
      if (this.scene.afield) return refused("This scene is afield. Under Setting, put it on a map first.");
      this.say(`Reading ${request.name}…`);
      this.ask("map", request, (answer) => {
        this.toast = null;
        if (answer.problem) return refused(this.faultOf(answer));
        let moved;
        this.edit((draft) => {
          draft.map = {
            ...Object.fromEntries(Object.entries(draft.map || {}).filter(([key]) => KEPT.includes(key))),
            ...answer.map,
          };
          moved = this.gather([...draft.creatures, ...(draft.things || [])], answer.map.size);
        });
        Object.assign(this, { dialog: null, brought: null, view: "scene" });
        const gathered = moved.length ? [`Moved onto the map: ${moved.join(", ")}.`] : [];
        this.say(`${request.name} is now the map. Undo brings back the last one.`, ...answer.notes, ...gathered);
      });
    },
    // Those whom a smaller map leaves outside go to the nearest free cell.
    gather(entries, [width, height]) {
      const corner = ({ at }) => at.to || at;
      const placed = entries.filter((entry) => entry.at);
      const outside = placed.filter((entry) => corner(entry)[0] >= width || corner(entry)[1] >= height);
      const cells = Array.from({ length: width * height }, (_, n) => [n % width, Math.floor(n / width)]);
      for (const entry of outside) {
        const [x, y] = corner(entry);
        const taken = new Set(placed.map((each) => String(each.at)));
        const away = (cell) =>
          taken.has(String(cell))
            ? Infinity
            : Math.hypot(cell[0] - Math.min(x, width - 2), cell[1] - Math.min(y, height - 2));
        entry.at = cells.reduce((best, cell) => (away(cell) < away(best) ? cell : best));
      }
      return outside.map((entry) => entry.name);
    },
    takeAway(format) {
      const request = { ...JSON.parse(this.reel), format };
      this.ask("export", request, (answer) => {
        if (answer.problem) return this.say(answer.problem);
        download(`${this.fileName}-run-${request.run}.${format}`, answer.text, `text/${format === "md" ? "markdown" : "html"}`);
        if (format === "html" && this.film.board) this.say("The page is for the players: it shows only those whom their side saw.");
      });
    },
  },
};
</script>
