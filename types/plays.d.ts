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

interface PlayResult {
  /** The `table` that holds this result. */
  serial: number;
  /** There are none while a question is waiting. */
  events?: PlayEvent[];
  step?: number | null;
  warnings?: Remark[];
  /** Who saw it, in a sentence. */
  witnessed?: string;
  undone?: { number: number };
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
  turn: string;
  words: string[];
  note: string;
  tell: string;
  events: PlayEvent[];
  /** There is none while the campaign has changed so that the play cannot go on. */
  question: Question | null;
  answered: number;
  /** Whether stopping keeps something of what has happened. */
  keeps: boolean;
  notice: string;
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
  /** The verb and words of another action, whose arguments the rest then are. */
  command?: [verb: string, ...words: (string | null)[]];
  force?: boolean;
  to?: string | string[];
}

interface Remark {
  text: string;
  cure: Cure;
}
