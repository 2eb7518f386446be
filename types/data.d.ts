// What Python sends to a page. tests/page/check_types.py holds these to real data.

/** The parts that `render.py` and `publishing.py` write, or that a server's feed sends. */
interface Page {
  title: string;
  edition: "embrace" | "kiss";
  audience: string;
  /** Null for the referee, and empty for all the players. */
  viewer: string | null;
  scene: Scene;
  nodes: Place[];
  lenses: Lenses;
  portraits: [name: string, address: string][];

  // Only the referee's.
  timeline?: Step[];
  /** How many steps the timeline leaves out. */
  earlier?: number;
  /** What all the players know, with the names of those whose portraits they have. */
  seen?: { scene: Scene; nodes: Place[]; lenses: Lenses; portraits: string[] };

  // Only on disk.
  opening?: Opening;
  /** By the `before` of a step. */
  pastLenses?: Record<string, Lenses>;
  supposed?: Supposition;
  recaps?: Recap[];
  /** What ends each command that is offered. */
  options?: string[];

  // Only from a server, for the referee.
  table?: LiveTable;
  troubles?: string[];
  /** The viewers whose pages are open. "" is the shared screen. */
  connected?: string[];

  // Only from a server, for a player.
  recap?: Recap | null;
  /** The latest of what they saw and were told, oldest first. */
  news?: Passage[];
  evenings?: number[];
  plays?: PlayCard[];
}

interface Passage {
  /** It counts only the steps that brought this reader anything. */
  number: number;
  kind: "news" | "line";
  text: string;
}

interface Place {
  name: string;
  x: number;
  y: number;
}

// A record leaves out whatever is empty, false or 0.

interface Records {
  person: PersonRecord;
  bond: BondRecord;
  tie: TieRecord;
  romance: RomanceRecord;
  tragedy: TragedyRecord;
}
type RecordKey<Kind extends keyof Records = keyof Records> = `${Kind} ${string}`;
type Scene = { rules: Rules; pedigree?: Pedigree } & {
  [Kind in keyof Records as RecordKey<Kind>]: Records[Kind];
};
/** What turns one scene into another. Null removes a record. */
type Delta = { rules?: Rules; pedigree?: Pedigree | null } & {
  [Kind in keyof Records as RecordKey<Kind>]: Records[Kind] | null;
};

/** The graph of model/pedigree.py, which leads from each person up to their forebears. */
interface Pedigree {
  steps: [node: string, steps: PedigreeStep[]][];
  couples: string[][];
}
type PedigreeStep = [to: string, generations: number, guess: boolean];

interface Rules {
  /** On a player's page: what each clue to hidden jealousy weighs. */
  suspicion?: Record<string, number>;
  bonus: number;
  penalty: number;
  default_score: number;
  frivolous_invitation: number;
  track_time: boolean;
  outcast_infamy: number;
  default_power: number;
  romance_cost: number;
  starting_romances: number;
  starting_obstacles: number;
  fumble_from: number;
  union_threshold: number;
}

interface Noted {
  notes?: string;
  referee_notes?: string;
}

type Slot = "love" | "foe";
type Score = "influence" | "heart" | "wits" | "hits" | "power";

interface PersonRecord extends Noted {
  name: string;
  love?: string[];
  foe?: string[];
  player?: boolean;
  destroyed?: boolean;
  faction?: string;
  focus?: number;
  initiated?: boolean;
  aliases?: string[];
  kidnapped?: boolean;
  horde?: boolean;
  interference?: boolean;
  mourning?: boolean;
  troubled_days?: number;
  scores?: { [Key in Score]?: number };
  sheet: SheetTexts;
  /** The items of the sheet's `assets`, if one of them is a Grudge `against` someone. */
  assets?: { text: string; against?: string }[];
  /** Their location, folded for comparing. */
  place?: string;
  /** The keys that players are kept from. */
  secrets?: string[];
  /** The keys that this reader is kept from. */
  unknown?: string[];
  /** The letters of their name that go into a bond's. */
  stem?: string;
  minor?: boolean;
  offLimits?: boolean;
  never?: string[];
  /** Their name as a statement needs it. */
  quoted?: string;
}

/** The lines of a character's sheet, in the order in which they are shown. */
interface SheetTexts {
  aliases?: string;
  age?: string;
  faction?: string;
  location?: string;
  scores: string;
  state?: string;
  attempt?: string;
  project?: string;
  loyalties?: string;
  assets?: string;
  legacies?: string;
  romance?: string;
  never_with?: string;
  faults?: string;
  challenges?: string;
  known_to?: string;
}

type Stage = "bond" | "deep" | "union" | "dissolved";

interface BondRecord extends Noted {
  name: string;
  members: string[];
  stage: Stage;
  secret?: boolean;
}

interface TieRecord extends Noted {
  source: string;
  target: string;
  label?: string;
  mutual?: boolean;
  secret?: boolean;
  /** On a player's page: what it weighs as such a clue. */
  suspicion?: number;
}

interface RomanceRecord extends Noted {
  name: string;
  participants: string[];
  passion?: number;
  dedication?: number;
  union?: boolean;
  secret?: boolean;
  /** Everyone whom the sheet mentions. */
  named: string[];
  debts: { who: string; text: string }[];
  obstacles: string[];
  /** Those of each obstacle. */
  conditions: ConditionRecord[][];
  ready: boolean;
  rivals: string[];
  grudges: string[];
  sheet: RomanceTexts;
}

interface ConditionRecord {
  text: string;
  met: number;
  times: number;
}

/** The lines of a romance's sheet. A supposed death leaves none, as only Python can word them. */
interface RomanceTexts {
  met?: string;
  origin?: string;
  holder?: string;
  dead?: string;
  passion?: string;
  dedication?: string;
  union?: string;
  owed?: string;
  quit?: string;
  Grudge?: string;
  kisses?: string;
}

interface TragedyRecord {
  members: string[];
  secret?: boolean;
}

/** An edit by hand has only `told`, `back` and `before`. */
interface Step {
  told: string;
  back: Delta;
  /** The hash of the campaign before it. */
  before: string;
  number?: number;
  day?: string;
  note?: string;
  renames?: boolean;
}

interface Lenses {
  // A server sends a player these three only when they are asked for.
  camps?: string[][];
  exact?: boolean;
  betweenness?: [name: string, share: number][];
  triangles: Triangle[];
  /** How many there are, of which `triangles` has the first. */
  unstable: number;
}

interface Triangle {
  people: string[];
  story: string;
  settle: string;
}

/** Those whom the reader has marked for a verdict. */
interface Marks {
  frivolous: string[];
  bonus: string[];
  penalty: string[];
  /** The romances whose Grudge buys interference. */
  grudge: string[];
}

interface Opening extends Marks {
  chosen: string[];
  romance: string | null;
}

interface Supposition {
  statements: string[];
  /** A delta of the present scene. */
  forward: Delta;
  /** Whether `apply` would take the statements. */
  applicable: boolean;
  /** From a server: where everyone would stand. */
  nodes?: Place[];
  /** Of all that is supposed so far, if Python worked it out. */
  lenses?: Lenses;
}

/** The part of the referee's live page that is not about the web. */
interface LiveTable {
  serial: number;
  file: string;
  absent: boolean;
  examples: string[];
  problems: string[];
  scenarios: { name: string; statements: string[] }[];
  /** The hash of the file, while an edit by hand is held back from the players. */
  edit: string | null;
  /** An edit by hand has no step. */
  undo: { step: number | null; told: string } | null;
  evening: { number: number; heading: string; opened: string } | null;
  plays: Talk[];
  /** The last of them that the referee began, or else the first. */
  talk: Talk | null;
  finished: Finished | null;
  /** Why the plays that were waiting are lost, if they are. */
  damage: string;
  /** The words for the button of each action that is offered, by its verb. */
  labels: Record<string, string>;
}

/** The answer to `show`: each key that can be edited, as a switch or as the text that sets it. */
type EditableKeys = Record<string, string | number | boolean | null>;

/** The answer to `knowing`. */
interface Knowing {
  topics: Topic[];
}

/** One key of a sheet, or one link. */
interface Topic {
  title: string;
  truth: string;
  hidden: boolean;
  /** What can be done for all the players. */
  offers: Offer[];
  groups: {
    state: "knows" | "mistaken" | "untold";
    who: string[];
    text: string;
    offers: Offer[];
  }[];
}

interface Offer {
  label: string;
  words: string[];
  options: PlayOptions;
}

/** The answer to `links`. */
interface LinkOffers {
  /** How players reach the table. */
  way: "none" | "http" | "https" | "proxy";
  /** Any doubt as to whether phones can reach the address in the links. */
  warnings: Remark[];
  views: LinkOffer[];
}

interface LinkOffer {
  viewer: string;
  link: string;
  key: string;
  /** A picture of its QR code. */
  code: string;
}

/** The reply to `cancel`. */
interface Links {
  referee: string;
  players: string;
  for: Record<string, string>;
}
