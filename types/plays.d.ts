// What the referee's page and a server say to each other of a play.

/** A library function's arguments, by name. */
type PlayOptions = Record<string, unknown>;

interface Witnesses {
  secret: boolean;
  seen_by: string[];
}

/** What goes with a play, beside its words and options. */
interface PlayExtras {
  note?: string;
  tell?: string;
  /** Each file's bytes in base 64, by its path. */
  files?: Record<string, string>;
}

interface PlayCommand extends PlayExtras {
  words: string[];
  options: PlayOptions;
  id: string;
}

interface Told {
  /** There are none while a question is waiting. */
  events?: PlayEvent[];
  step?: number | null;
  warnings?: Remark[];
  /** Who saw it, in a sentence. */
  witnessed?: string;
  undone?: { number: number };
}

interface PlayResult extends Told {
  /** The `table` that holds this result. */
  serial: number;
  /** The play that this began, if it waits. */
  play?: string;
}

/** A play that ended by no move of the referee's. */
interface Finished extends Told {
  id: string;
  title: string;
  dice: ThrownDice[];
}

interface PlayEvent {
  kind: string;
  text: string;
  who: string[];
  minor: boolean;
  /** Its keys depend on the kind, and the page reads none. */
  data?: unknown;
}

/** A play that is waiting for an answer. */
interface Talk {
  id: string;
  turn: string;
  title: string;
  words: string[];
  /** What a player wrote with their invitation. */
  options: Record<string, string>;
  /** The player character who began it. */
  by: string | null;
  secret: boolean;
  /** How an invitation would truly end. */
  verdict: string;
  note: string;
  tell: string;
  events: PlayEvent[];
  /** The next, in the referee's words. There is none while the play cannot go on. */
  question: OpenQuestion | null;
  /** All that are open, each in the words in which it was put. */
  questions: OpenQuestion[];
  dice: ThrownDice[];
  suggestions: { who: string; text: string }[];
  answered: number;
  /** Whether stopping keeps something of what has happened. */
  keeps: boolean;
  /** Whether it is over but for a save that failed. */
  unsaved: boolean;
  notice: string;
}

interface ThrownDice {
  purpose: string;
  total: number;
  passed: boolean | null;
  /** Whether lovegraph rolled them. Others were typed. */
  rolled: boolean;
  by: string | null;
}

interface OpenQuestion extends Question {
  id: string;
  play: string;
  /** Null is the referee. */
  to: string | null;
  /** For one vote or one consent, the question that it helps to settle. */
  part_of: string | null;
}

interface Question {
  kind: string;
  about: string[];
  /** `asked` and `hint` as one, for a terminal. */
  prompt: string;
  asked: string;
  hint: string;
  choices: string[];
  /** Why a choice is offered, for those that have a reason. */
  reasons: Record<string, string>;
  default: string | null;
  /** Whether the choices are all that it can be answered with. */
  closed: boolean;
  /** Whether a character's name answers it. */
  person: boolean;
  /** What an empty answer does. */
  empty: "skip" | "finish" | null;
  dice: { purpose: string; count: number; target: number | null } | null;
}

/** The arguments that would mend a refusal or a warning. Null is a value for the user to choose. */
interface Cure {
  address?: string;
  /** The verb and words of another action, whose arguments the rest then are. */
  command?: [verb: string, ...words: (string | null)[]];
  force?: boolean;
  to?: string | string[];
}

interface Remark {
  text: string;
  cure: Cure;
}
