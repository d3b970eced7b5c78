// The seat page and the watch page, which differ only in what the server offers.

/** @import { Answer, Chip, News, Offer, Seat, Table } from "./shapes" */
import { attract, openAlerts, stayAwake } from "./alerts.js";
import { drawBanner, noteActed, tasksOf } from "./banner.js";
import { clock, timeLeft } from "./clocks.js";
import { h, part, show } from "./dom.js";
import { closeDrawer, inDrawer } from "./drawer.js";
import { Entry } from "./entry.js";
import { counting, swiping } from "./gestures.js";
import { glaze } from "./glass.js";
import { Hand } from "./hand.js";
import { Line } from "./line.js";
import { openLog } from "./log.js";
import { button } from "./offers.js";
import { details, pane } from "./panes.js";

/** So long after a turn passes, a second tap on End turn is taken for a slip. */
const SETTLING_MS = 600;
const STANDINGS = {
  connecting: "Connecting…",
  live: "",
  down: "No connection, so this may be out of date. Reconnecting… Life changes are kept until it is back.",
  ended: "This page has no working link. Get a new one with /game link in Discord.",
};

const path = takeLink();
const line = new Line(path, hear);
const hand = new Hand(line, path, draw);
const entry = new Entry(line, (press) => hand.press(press));
/** @type {News | undefined} */
let news;
let heard = 0;
let settling = false;

part("log").onclick = () => openLog(line);
part("alerts").onclick = openAlerts;
part("dice").onclick = () => news?.table.dice && hand.press({ offers: [news.table.dice] });
stayAwake();
setInterval(() => document.hidden || drawSeats(), 1000);
line.connect();
draw();

/** People stream their screens, so a seat's secret moves from the address bar to the tab's own storage. */
function takeLink() {
  if (location.pathname.startsWith("/watch/")) return location.pathname;
  if (location.pathname !== "/seat") sessionStorage.setItem("link", location.pathname);
  history.replaceState(null, "", "/seat");
  return sessionStorage.getItem("link") ?? "/seat/none";
}

/** @param {Answer} answer */
function hear(answer) {
  if (answer.table) {
    const before = news?.table;
    news = /** @type {News} */ (answer);
    heard = performance.now();
    hand.players = news.table.seats.map(({ name }) => name);
    if (answer.made) noteActed();
    if (before) notice(before, news);
    if (!answer.made) hand.renewPanel();
    if (inDrawer() === "log") openLog(line);
  }
  if (line.standing === "ended") {
    news = undefined;
    closeDrawer();
  }
  draw();
}

/**
 * @param {Table} before
 * @param {News} news
 */
function notice(before, { table, me }) {
  if (table.game === before.game && table.seq === before.seq) return;
  const turned = table.game !== before.game || table.turn !== before.turn;
  if (turned) {
    hand.forgetReply();
    settling = true;
    setTimeout(() => {
      settling = false;
      draw();
    }, SETTLING_MS);
  }
  const known = new Set(turned ? [] : before.now.map(({ text }) => text));
  const mine = tasksOf(me, table.now).flatMap(({ text, task }) => (known.has(text) ? [] : [task]));
  const turn = isTurnOf(me, table) && (turned || !isTurnOf(me, before)) ? ["Your turn."] : [];
  if (turn.length || mine.length) attract([...turn, ...mine].join(" "), mine.length > 0);
}

function draw() {
  document.body.className = `${line.standing} ${news?.table.status ?? ""}`;
  show(part("standing"), STANDINGS[line.standing]);
  for (const id of ["table", "tools"]) part(id).hidden = !news;
  if (!news) return;
  const { table, me, final } = news;
  const myTurn = isTurnOf(me, table);
  document.title = `${myTurn ? "● Your turn" : table.title} · Podjudge`;
  document.body.classList.toggle("my-turn", myTurn);
  show(part("yours"), myTurn && "Your turn");
  show(part("title"), table.title);
  const watching = final ? ["final"] : me === null ? ["watching"] : [];
  show(part("about"), ...details({ tags: [...table.tags, ...watching], lists: [] }));
  show(part("shared"), ...details({ tags: [], lists: table.lists }, { opening }));
  part("dice").hidden = !table.dice;
  Object.assign(part("video"), { hidden: !table.video, href: table.video });
  part("alerts").hidden = me === null;
  drawSeats();
  drawBanner(news, hand.choose);
  drawHints(table);
  const { tips } = table;
  part("tips").hidden = !tips.length;
  show(part("tips"), h("summary", {}, `Reminders (${tips.length})`), ...tips.map((text) => h("p", {}, text)));
  show(part("earlier"), ...table.latest.slice(0, -1).map((text) => h("p", {}, text)));
  const drawn = table.last.some(({ kind, text }) => kind === "draw" && table.latest.at(-1)?.includes(text));
  const words = table.latest.at(-1);
  show(part("latest"), h("p", { class: drawn ? "draw" : "event", "data-key": table.seq }, words));
  show(part("reply"), ...hand.reply());
  const own = table.seats.find(({ number }) => number === me);
  entry.draw(table.entry, JSON.stringify([table.game, myTurn, own?.lists]));
  const rows = table.rows.map(({ offers }) => h("div", { class: "row" }, ...offers.map(docked)));
  show(part("dock"), ...rows);
}

/**
 * The gestures, for as long as the first round leaves room.
 * @param {Table} table
 */
function drawHints({ turn, seats, entry }) {
  part("hints").hidden = turn > seats.length || !seats.some(({ pad }) => pad);
  const swipe = entry && " Swipe a card away when it leaves.";
  show(part("hints"), "Tap or hold − and +, or tap a name for more.", swipe);
}

function drawSeats() {
  if (!news) return;
  const shown = news;
  const panes = shown.table.seats.map((seat) =>
    pane(seat, {
      mine: seat.number === shown.me,
      unconfirmed: hand.runs.unconfirmed(seat.number),
      clock: clock(seat, shown, heard),
      pads: seat.pad ? [pad(seat, -1), pad(seat, 1)] : [],
      opening,
      swiping: (/** @type {Chip} */ { away }) => (away ? swiping(() => hand.choose([away])) : {}),
    }),
  );
  show(part("round"), timeLeft(shown, heard));
  part("seats").dataset.count = `${panes.length}`;
  show(part("seats"), ...panes);
  glaze();
}

/**
 * @param {Seat} seat
 * @param {1 | -1} way
 */
function pad(seat, way) {
  const [name, sign] = way < 0 ? ["loses", "−"] : ["gains", "+"];
  const step = (/** @type {number} */ amount) => {
    hand.runs.tap(seat, way * amount);
    drawSeats();
  };
  const label = `${seat.name} ${name} 1 life`;
  return h(
    "button",
    { class: `pad ${name}`, "data-key": name, "aria-label": label, ...counting(step) },
    h("span", {}, sign),
  );
}

/** @param {Offer} offer */
function docked(offer) {
  const deaf = settling && offer.tone === "main";
  return button(offer, hand.choose, deaf ? { "aria-disabled": "true", onclick: null } : {});
}

/** @param {string} sealed */
function opening(sealed) {
  return { "aria-haspopup": "dialog", onclick: () => hand.press({ offers: [sealed] }) };
}

/**
 * @param {number | null} seat
 * @param {Table} table
 */
function isTurnOf(seat, table) {
  return table.seats.some(({ number, active }) => active && number === seat);
}
