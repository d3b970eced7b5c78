// What web/drawing.py and web/visit.py send.

export interface Offer {
  label: string;
  hint: string;
  tone: "plain" | "main" | "good" | "bad";
  on: boolean;
  name: string;
  sealed: string;
}

/** With a label, a menu. */
export interface Row {
  label?: string;
  several?: boolean;
  offers: Offer[];
}

export interface Note {
  text: string;
  kind: "event" | "draw" | "task" | "tip";
  whose: number[];
  /** The text, less whose it is. */
  task: string;
}

export interface Chip {
  name: string;
  count: number | null;
  limit: number | null;
  opens: string | null;
  away: Offer | null;
}

export interface Details {
  tags: string[];
  lists: { label: string; chips: Chip[] }[];
}

export interface Seat extends Details {
  number: number;
  name: string;
  life: number | null;
  active: boolean;
  out: boolean;
  result: "win" | "draw" | "loss" | null;
  side: "dark" | "light" | null;
  pad: string | null;
  opens: string | null;
}

export interface Table extends Details {
  game: number;
  seq: number;
  turn: number;
  title: string;
  status: "lobby" | "playing" | "finished" | "abandoned";
  seats: Seat[];
  now: Note[];
  tips: string[];
  video: string;
  waiting: string;
  deadline: number | null;
  lastTurns: string;
  last: Note[];
  latest: string[];
  prompts: Offer[];
  rows: Row[];
  entry: Offer | null;
  dice: string | null;
}

export interface Panel {
  page: string;
  text: string;
  rows: Row[];
}

export interface Blank {
  name: string;
  label: string;
  example: string | null;
  default: string | null;
  required: boolean;
  longest: number;
  holds: "text" | "number" | "cards" | "player";
}

export interface Sheet {
  form: string;
  title: string;
  blanks: Blank[];
}

export interface Entry {
  seq: number;
  turn: number;
  by: string;
  notes: Note[];
}

export interface News {
  table: Table;
  me: number | null;
  final: boolean;
  time: number;
  seconds: Record<number, number>;
}

export interface Answer extends Partial<News> {
  id?: number;
  made?: boolean;
  refusal?: string;
  rows?: Row[];
  panel?: Panel | null;
  sheet?: Sheet;
  blank?: string;
  names?: string[];
  likely?: string[];
  log?: Entry[];
}

export interface Press {
  offers: string[];
  on?: string | undefined;
  answers?: Record<string, string>;
  amounts?: number[];
}

export type Question =
  | ({ ask: "press" } & Press)
  | { ask: "look"; on?: string }
  | { ask: "complete"; form: string; typed: string }
  | { ask: "log"; before?: number | undefined };

export type Asked = Question & { id: number };
export type Standing = "connecting" | "live" | "down" | "ended";
