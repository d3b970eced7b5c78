// What a press leads to: a move made, a panel, a form or a refusal.

/** @import { Answer, Offer, Panel, Press, Row } from "./shapes" */
/** @import { Line } from "./line.js" */
import { h } from "./dom.js";
import { closeDrawer, complain, inDrawer, openDrawer } from "./drawer.js";
import { openForm } from "./forms.js";
import { isStep, Rows } from "./offers.js";
import { Runs } from "./runs.js";

export class Hand {
  /** @type {string[]} */
  players = [];
  /** @type {{ text: string, refused: boolean, rows: Row[] } | null} What is said of this page's last press. */
  #reply = null;
  /** @type {Panel | null} */
  #panel = null;
  #line;
  #redraw;
  #rows;

  /**
   * @param {Line} line
   * @param {string} path
   * @param {() => void} redraw
   */
  constructor(line, path, redraw) {
    this.#line = line;
    this.#redraw = redraw;
    this.#rows = new Rows(this.choose, () => this.#draw());
    this.runs = new Runs(line, `runs ${path}`, (answer) => this.#answered(answer));
  }

  /** @param {Offer[]} offers */
  choose = (offers) => {
    if (offers[0]?.name === "undo" && this.runs.takeBack()) this.#redraw();
    else this.press({ offers: offers.map(({ sealed }) => sealed) }, isStep(offers[0]));
  };

  /**
   * @param {Press} press
   * @param {boolean} step Its panel stays open, for the next.
   */
  async press(press, step = false) {
    if (this.#line.standing !== "live") {
      this.#answered({ refusal: "Nothing changed: there is no connection. Try again once it is back." });
    } else if (step || !document.body.ariaBusy) {
      document.body.ariaBusy = "true";
      this.runs.send();
      const on = inDrawer() === "panel" ? this.#panel?.page : undefined;
      const answer = await this.#line.ask({ ask: "press", on, ...press });
      document.body.ariaBusy = null;
      if (answer.panel && (step || !answer.made)) this.#open(answer.panel);
      else if (answer.made) closeDrawer();
      this.#answered(answer);
    }
  }

  /** The table has changed, so an open panel may have too. */
  async renewPanel() {
    const on = this.#panel?.page;
    if (!on || inDrawer() !== "panel") return;
    const { panel } = await this.#line.ask({ ask: "look", on });
    if (inDrawer() !== "panel" || this.#panel?.page !== on) return;
    if (panel) this.#open(panel);
    else closeDrawer();
  }

  forgetReply() {
    this.#reply = null;
  }

  reply() {
    if (!this.#reply) return [];
    const { text, refused, rows } = this.#reply;
    const onclick = () => {
      this.forgetReply();
      this.#redraw();
    };
    return [
      text && h("p", { class: refused ? "refusal" : "tip" }, text),
      ...this.#rows.draw(rows),
      h("button", { class: "dismiss", "aria-label": "Dismiss", onclick }, "×"),
    ];
  }

  /** @param {Answer} answer */
  #answered({ made, refusal, rows = [], sheet, table }) {
    if (sheet) {
      const submit = (/** @type {Record<string, string>} */ answers) =>
        this.press({ offers: [sheet.form], answers });
      openForm(sheet, this.#line, this.players, submit);
    } else if (refusal && inDrawer()) {
      complain(refusal, ...this.#rows.draw(rows));
    } else if (refusal || made) {
      const tips = table?.last.filter(({ kind }) => kind === "tip").map(({ text }) => text) ?? [];
      const text = refusal ?? tips.join(" ");
      this.#reply = text || rows.length ? { text, refused: !made, rows } : null;
    }
    if (made) this.#rows.clear();
    this.#redraw();
  }

  /** @param {Panel} panel */
  #open(panel) {
    if (panel.page !== this.#panel?.page || !inDrawer()) {
      this.#rows.clear();
      complain("");
    }
    this.#panel = panel;
    this.#showPanel(panel);
  }

  #draw() {
    if (this.#panel && inDrawer() === "panel") this.#showPanel(this.#panel);
    this.#redraw();
  }

  /** @param {Panel} panel */
  #showPanel({ text, rows }) {
    const [title = "", ...lines] = text.split("\n");
    openDrawer("panel", title, ...lines.map((line) => h("p", {}, line)), ...this.#rows.draw(rows));
  }
}
