/** A whole number below 2⁶⁴, or its digits. As a `number` it must be below 2⁵³. */
export type Seed = number | bigint | string;

/** At most 64 MiB. A `Buffer` will do. */
export type Bytes = Uint8Array | ArrayBuffer;

/** The keys of one tick, as an `InputQueue` or an `Opponent` gives them. No keys are 0. */
export type Input = number;

/** A sonic drop takes the piece to the floor, and does not lock it. */
export type Button =
  | "left"
  | "right"
  | "soft-drop"
  | "sonic-drop"
  | "hard-drop"
  | "clockwise"
  | "counter-clockwise"
  | "half-turn"
  | "hold";

export type Spin = "none" | "mini" | "full";

/** What an opponent plays for. */
export type Style = "attack" | "survival" | "score";

/** `lines-cleared` and `time-up` mean that the goal is met. */
export type GameOver =
  | "block-out"
  | "lock-out"
  | "top-out"
  | "lines-cleared"
  | "time-up"
  | "out-of-pieces"
  | "unknown-piece"
  | "mode-failed";

/** Columns count from the left and rows from the bottom, both from 0. */
export type Cell = [x: number, y: number];

/** A kind of piece, as it is drawn in hold or a preview. */
export interface Kind {
  cells: Cell[];
  width: number;
  height: number;
  /** For a bomb, how far it destroys. */
  blast: number | undefined;
}

export interface Piece {
  /** An index into `rules.kinds`. */
  kind: number;
  orientation: "north" | "east" | "south" | "west";
  /** The lower left corner of the box in which it turns. */
  x: number;
  y: number;
  /** The cells that it covers. They follow from the rest, and are ignored in an argument. */
  cells: Cell[];
}

/** A whole move. */
export interface Placement {
  /** Whether to hold first, and place the piece that comes in. */
  hold: boolean;
  piece: Piece;
  spin: Spin;
}

/** These have the names and the meanings that the Python package's README gives. */
export type Feature =
  | "loses"
  | "hold"
  | "spin"
  | "lines"
  | "attack"
  | "twice_landing_height"
  | "eroded_cells"
  | "height"
  | "holes"
  | "rows_with_holes"
  | "covered_cells"
  | "row_transitions"
  | "column_transitions"
  | "wells"
  | "bumpiness"
  | "diversity";

export interface Candidate {
  placement: Placement;
  features: Record<Feature, number>;
  /** What it leaves after the clear, and before garbage enters or a mode acts, with `#` for a block. */
  board: string;
}

/** A line of play. Only values from one position and one opponent can be compared. */
export interface Line {
  /** More is better. A row of attack is worth about 400. */
  value: number;
  moves: Placement[];
}

export interface PerfectClear {
  /** With `out-of-nodes` the search gave up before it could tell. */
  result: "found" | "impossible" | "out-of-nodes";
  moves: Placement[];
}

/** Counts of queues. For the `undecided` ones the search gave up. */
export interface Share {
  solved: number;
  undecided: number;
  total: number;
}

export interface Finesse {
  /** Those of left, right and the turns. A key that is held counts once. */
  presses: number;
  /** How many of them were not needed. */
  faults: number;
  /** A shortest way there. Without a button, the piece falls a row by itself. */
  best: { button: Button | undefined; toWall: boolean }[];
}

export interface MoveReview {
  /** Which piece it is, from 1. */
  number: number;
  /** Where a `Playback` shows it coming in. */
  step: number;
  played: Placement;
  /** How much worse that is than the `better` line. */
  loss: number;
  better: Line | undefined;
  /** One that the known pieces had before this move, and have no longer. */
  missedPerfectClear: Placement[] | undefined;
  /** A whole move has none. */
  finesse: Finesse | undefined;
}

/** Times are in milliseconds. */
export interface Handling {
  das: number;
  arr: number;
  /** In times gravity, or `"inf"`. A soft drop with its own pace is a text like `"every 50ms"`. */
  sdf: number | string;
  dasCut: number;
  misdropGuard: number;
}

/** What a player chooses. A time is in milliseconds, or as typed: `"6f"`, `"0.1s"`. It is at most 5 s. */
export interface OwnHandling {
  /** How long left or right is held before it repeats. */
  das?: number | string;
  /** The time between two repeats. */
  arr?: number | string;
  /** How many times faster than gravity a soft drop is, or `"inf"`. */
  sdf?: number | string;
  /** The pause in the repeat of a key that is held against a wall, after a spawn or a turn. */
  dasCut?: number | string;
  /** How long hard drop is ignored after a piece has locked without one. */
  misdropGuard?: number | string;
}

export interface Streak {
  /** 0 after one clear, and more for each further one. A lock that clears nothing ends it. */
  combo: number | undefined;
  /** Whether the next difficult clear would be back-to-back. */
  backToBack: boolean;
  /** How many difficult clears in a row there have been, where the rules count them. */
  chain: number;
}

/** A change to a game that no key makes. A kind is an index into `rules.kinds`. */
export type GameEdit =
  /** The tile is 0 for an empty cell, one more than a kind, or 63 for garbage. */
  | { name: "cell"; x: number; y: number; tile: number }
  /** Replaces every cell with those of a text board or a fumen. */
  | { name: "field"; board: string }
  /** Scores and removes the full rows. */
  | { name: "clear-rows" }
  /** The rows enter at once, or wait as an attack does. */
  | { name: "raise-garbage" | "queue-garbage"; rows: number; hole: number }
  | { name: "level"; level: number }
  /** Without a kind it empties hold. */
  | { name: "hold"; kind?: number | undefined }
  | { name: "streak"; streak: Partial<Streak> }
  | { name: "add-score"; points: number }
  | { name: "end"; reason: Exclude<GameOver, "unknown-piece" | "mode-failed"> }
  /** Goes on after the end, with the next piece. After a block out, make room first. */
  | { name: "resume" }
  /** Replaces the piece in play, or goes on after the end with this one. */
  | { name: "piece" | "resume-with"; kind: number }
  /** Replaces the previews. */
  | { name: "queue"; kinds: readonly number[] }
  | { name: "handling"; handling: OwnHandling }
  | { name: "play"; placement: Placement }
  /** A key of the mode's own, from 0 to 255. */
  | { name: "command"; number: number };

/** What a verifier is asked about. It checks a mode's own edits without asking. */
export interface Edit {
  /** Such as `handling` or `play`. */
  name: string;
  handling: Handling | undefined;
}

export interface Progress {
  /** What is counted, such as `rows dug`. */
  label: string;
  count: number;
  /** The count that wins. */
  goal: number | undefined;
  /** The milliseconds until the count grows, if it does so by the clock. */
  nextIn: number | undefined;
}

export interface Stats {
  /** How many of each kind have locked. */
  pieces: number[];
  /** How many clears had one line, two, and so on to five. */
  clears: number[];
  spins: number;
  perfectClears: number;
  longestCombo: number;
  attack: number;
}

/** How one seat of a match stands. */
export interface Standing {
  /** The seat that its attacks go to. */
  target: number;
  /** Rows of garbage, after cancelling. */
  sent: number;
  received: number;
  lastAttacker: number | undefined;
  knockOuts: number;
  knockedOutBy: number | undefined;
  hasForfeited: boolean;
  /** From 1, once it is out or the match is over. Seats that tie have the same. */
  place: number | undefined;
}

export interface FumenPage {
  /** Rows of 10 cells, the top one first: a letter or `#` for a block, and `.` for a gap. */
  board: string;
  piece?: Piece | undefined;
  comment?: string;
}

/** Something that happened, for sound, animation or a match. Common events are shared, and frozen. */
export type GameEvent =
  | { type: "hold" | "landing" | "level-up" | "spawn" }
  | { type: "shift"; direction: "left" | "right" }
  /** `kick` is the test that fitted, from 0. */
  | { type: "turn"; kick: number; spin: Spin }
  /** A press that did nothing, such as a turn without room. */
  | { type: "refusal"; button: Button }
  | { type: "hard-drop"; start: Piece }
  | { type: "fall"; rows: number }
  /** `destroyed` has the cells that a bomb took. */
  | { type: "lock"; piece: Piece; spin: Spin; destroyed: Cell[] }
  /** Full rows, or a spin without any. */
  | {
      type: "clear";
      rows: number[];
      /** Those of the lowest five rows, with tiles as in `well()`. */
      blocks: [x: number, y: number, tile: number][];
      /** What to announce, such as `T-spin double`, with a line for each bonus. */
      label: string;
      points: number;
      combo: number;
      backToBack: boolean;
      perfect: boolean;
    }
  /** `sent` is what is left after cancelling waiting garbage. A match sends it on. */
  | { type: "attack"; rows: number; sent: number }
  /** Cleared rows left the well, so that those above fell. */
  | { type: "collapse"; rows: number[] }
  /** Garbage entered the well. */
  | { type: "garbage"; rows: number }
  /** A mode may let the game go on after this, as `zen` does. */
  | { type: "game-over"; reason: GameOver };
