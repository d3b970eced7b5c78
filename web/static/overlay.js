// The strip for a stream: every seat, and what must be done now.

import { h, part, show } from "./dom.js";
import { glaze } from "./glass.js";
import { Line } from "./line.js";
import { pane } from "./panes.js";

const line = new Line(location.pathname.replace(/\/overlay$/, ""), ({ table }) => {
  document.body.className = line.standing;
  if (!table) return;
  const tasks = table.now.filter(({ kind }) => kind === "task").map(({ text }) => text);
  const counts = table.lists.flatMap(({ chips }) => chips).map((chip) => `${chip.name} ${chip.count}`);
  const said = table.waiting || tasks.join(" ") || counts.join(" · ");
  show(part("caption"), h("h1", {}, table.title), said && h("p", {}, said));
  part("seats").dataset.count = `${table.seats.length}`;
  show(part("seats"), ...table.seats.map((seat) => pane(seat)));
  glaze();
});
line.connect();
