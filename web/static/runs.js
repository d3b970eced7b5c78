// Life taps. The runs on all seats since the last pause share an id, and go as one move, so that a recovery
// on one seat cannot make the rest stale. They are unconfirmed until that move is answered.

/** @import { Answer, Seat } from "./shapes" */
/** @import { Line } from "./line.js" */
/** @typedef {{ id: number, seat: number, pad: string, amount: number, sent: boolean }} Run */
import { newId } from "./line.js";

const PAUSE_MS = 1300;

export class Runs {
  /** @type {Run[]} */
  #runs;
  #timer = 0;
  #line;
  #key;
  #answered;

  /**
   * @param {Line} line
   * @param {string} key Where the tab keeps them, so that a reload loses none.
   * @param {(answer: Answer) => void} answered
   */
  constructor(line, key, answered) {
    this.#line = line;
    this.#key = key;
    this.#answered = answered;
    this.#runs = JSON.parse(sessionStorage.getItem(key) ?? "[]");
    for (const run of this.#runs) run.sent = false;
    this.send();
    document.addEventListener("visibilitychange", () => this.send());
  }

  /**
   * @param {Seat} seat
   * @param {number} amount
   */
  tap({ number, pad }, amount) {
    const unsent = this.#runs.filter(({ sent }) => !sent);
    const open = unsent.find((run) => run.seat === number);
    if (open) open.amount += amount;
    else if (pad) this.#runs.push({ id: unsent[0]?.id ?? newId(), seat: number, pad, amount, sent: false });
    this.#keep(this.#runs);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.send(), PAUSE_MS);
  }

  /** @param {number} seat */
  unconfirmed(seat) {
    const asked = new Set(this.#line.unanswered.map(({ id }) => id));
    const runs = this.#runs.filter((run) => run.seat === seat && (!run.sent || asked.has(run.id)));
    return runs.length ? runs.reduce((sum, run) => sum + run.amount, 0) : null;
  }

  send() {
    const unsent = this.#runs.filter(({ sent }) => !sent);
    for (const run of unsent) run.sent = true;
    for (const id of new Set(unsent.map((run) => run.id))) {
      const runs = unsent.filter((run) => run.id === id && run.amount);
      const [offers, amounts] = [runs.map(({ pad }) => pad), runs.map(({ amount }) => amount)];
      const asking = runs.length
        ? this.#line.ask({ ask: "press", offers, amounts }, id)
        : Promise.resolve({});
      asking.then((answer) => {
        this.#keep(this.#runs.filter((run) => run.id !== id));
        this.#answered(answer);
      });
    }
  }

  /** Drop the latest run that has not been sent, and say whether there was one. */
  takeBack() {
    const last = this.#runs.filter(({ sent }) => !sent).pop();
    this.#keep(this.#runs.filter((run) => run !== last));
    return last !== undefined;
  }

  /** @param {Run[]} runs */
  #keep(runs) {
    this.#runs = runs;
    sessionStorage.setItem(this.#key, JSON.stringify(runs));
  }
}
