// What the page's script makes of its data: the world, the reader's choices, and the drawing.

type World = import("../lovegraph/page/assets/world.js").World;
type Web = import("../lovegraph/page/assets/web.js").Web;
type Odds = import("../lovegraph/page/assets/dice.js").Odds;

/** A record with its key, and with the keys that it may leave out `Filled` in. */
type InWorld<
  Kind extends keyof Records,
  Filled extends keyof Records[Kind] = never,
> = Records[Kind] & Required<Pick<Records[Kind], Filled>> & { key: RecordKey<Kind> };
type Person = InWorld<"person", Slot | "aliases" | "scores" | "secrets" | "unknown" | "focus">;
type Bond = InWorld<"bond">;
type Tie = InWorld<"tie">;
type Romance = InWorld<"romance", "passion" | "dedication">;
type Tragedy = InWorld<"tragedy">;

/** A record and the keys of it that change, or null if it goes. */
type Edit = {
  [Kind in keyof Records]: [InWorld<Kind>, Partial<Records[Kind]> | null];
}[keyof Records];

interface State extends Opening {
  /** Those who were picked, even if a supposition or the past keeps them out of `picked`. */
  chosen: string[];
  picked: string[];
  viewed: string | null;
  path: LitPath | null;
  supposed: Supposed[];
  /** How many steps of the timeline have happened. Null is the present, with none marked. */
  step: number | null;
  /** The legend's keys that are switched off. */
  filtered: string[];
  focus: { name: string; depth: number } | null;
  /** The one faction that is shown, if any. */
  only: string | null;
  theme: string | null;
  colour: "faction" | "camp";
  size: Measure | null;
}
type Changes = Partial<State>;
type Measure = "love" | "hatred" | "betweenness";

/** A triangle or a chain that is lit up, or the `group` of a `card`. */
interface LitPath {
  people: string[];
  closed?: boolean;
  story?: string;
  group?: boolean;
  card?: string;
}

interface Supposed extends Supposition {
  /** Who is to see it once it is made so. */
  witnesses?: Witnesses;
  /** Whether it goes when its screen is left. */
  preview?: boolean;
}

/** The options of a command, by the library's names for them. */
type CommandOptions = Record<string, unknown>;
/** Options that a command line can spell: a value, or a list of them, for each flag. */
type Flags = Record<string, string | string[]>;

/** Where the page is: a file on disk, or a server. */
interface Host {
  /** A way to carry out a command. */
  offer(words: string[], options?: Flags): Content;
  /** What has happened so far, for the overview. */
  story(): Content;
  /** What to do next, at the head of the overview. */
  opening?(): Content;
  sheetTools?(person: Person): Content;
  romanceTools?(romance: Romance, place: "verdict" | "sheet"): Content;
  verdictTools?(hook: string[]): Content;
  /** Those of a past step, once they have come. */
  pastLenses?(before: string): Lenses | undefined;
  /** Those of the present, where the page was sent only some. */
  wholeLenses?(): Lenses | undefined;
  castTools?(): Content;
  consequences?(statements: string[]): Content;
  /** Whether it has a use for a click on someone. */
  takes?(name: string): boolean;
}

/** The referee's live page, or a player's. */
interface Role {
  /** A tab that draws nothing leaves the panel in sight. */
  tabs: Record<string, () => Content>;
  /** A screen that takes the place of all the tabs. */
  instead?(): Content;
  host: Host;
  start(): void;
  /** Told of new parts before the page takes them. */
  hears(parts: Partial<Page>): void;
}

interface Edition {
  playsSlots: boolean;
  invitation: string;
  /** Why someone cannot be picked. */
  barred(world: World, name: string): string | false;
  spotlight(world: World, people: string[]): Blame;
  verdict(world: World, people: string[]): Content;
  overview(world: World): Content;
  death(world: World, name: string): Edit[];
  links(world: World, name: string): Fact[];
  sheets(world: World): HTMLElement[];
}

interface Blame {
  blamed: string[];
  blames(line: Line): boolean;
  lights?(link: Link): boolean;
}

/** The keys that a verdict can turn on. */
type Unknowable =
  | Slot
  | Score
  | "destroyed"
  | "initiated"
  | "location"
  | "horde"
  | "interference"
  | "mourning"
  | "troubled_days";
interface Unknown {
  who: string;
  slot: Unknowable;
}

type Outcome = "safe" | "tragic" | "failed";
type Condition = "love" | "peace" | "discretion";
type Verdict = ReturnType<typeof import("../lovegraph/page/assets/embrace-rules.js").judge>;
type Doubts = ReturnType<typeof import("../lovegraph/page/assets/embrace-rules.js").doubtsOf>;

// The drawing.

interface Drawing {
  people: Figure[];
  lines: Line[];
  ribbons: Ribbon[];
}

interface Drawn {
  id: string;
  secret: boolean;
  change?: "added" | "removed";
}

type Figure = Person & Drawn;
type Link = Line | Ribbon;
type LineKind = "love" | "mutual" | "foe" | "rival" | "grudge" | "tie";
type RibbonKind = Stage | "romance";
type Badge = "player" | "destroyed" | "secret" | "added" | "removed" | "blamed";

interface Line extends Drawn {
  kind: LineKind;
  from: string;
  to: string;
  /** Whether it is a feeling of the dead, or for them. */
  spent: boolean;
  /** The tie or romance that it comes from. */
  key?: RecordKey;
  label?: string;
  mutual?: boolean;
}

interface BentLine extends Line {
  bend: number;
}

interface Ribbon extends Drawn {
  kind: RibbonKind;
  members: string[];
  label: string;
  /** The name of its romance, if it is one's. */
  romance?: string;
  detail?: string;
  strokes?: Stroke[];
}

interface LineStyle {
  title: string;
  color: ColorName;
  width: number;
  dashes?: number[];
  head?: "arrow" | "vee" | "bar";
  heart?: boolean;
}

interface RibbonStyle {
  title: string;
  short?: string;
  color: ColorName;
  /** Widest first. */
  strokes: Stroke[];
}

type Stroke = [color: ColorName, width: number, dashes?: number[]];
type ColorName = (typeof import("../lovegraph/page/assets/dom.js").COLOR_NAMES)[number];
type Theme = Record<ColorName | "font" | "serif", string>;
type Brush = CanvasRenderingContext2D;

interface Lens {
  colors: Map<string, string>;
  colorOf(person: PersonRecord): string;
  sizeOf(name: string): number;
  /** Who is named first, where room is short. */
  weightOf(name: string): number;
}

interface FaceStyle {
  theme: Theme;
  color: string;
  portrait?: HTMLImageElement;
  detailed?: boolean;
}

/** What stays bright, as the ids of what is drawn. */
interface Spotlight {
  picked: string[];
  lit: Set<string>;
  blamed: Set<string>;
}

interface Point {
  x: number;
  y: number;
}

/** A point of a line or a ribbon, which a label would rather not cover. */
interface Dot extends Point {
  ribbon?: boolean;
}

interface Box extends Point {
  w: number;
  h: number;
}

/** `x` and `y` are where the origin falls. No text is smaller than `least`. */
interface View extends Point {
  scale: number;
  width: number;
  height: number;
  least?: number;
  /** On a poster: where the title ends, whom it must identify, and the number of some of those. */
  top?: number;
  named?: Set<string>;
  numbers?: Map<string, number>;
}

interface LabelRow {
  text: string;
  size: number;
  color: string;
  style?: string;
}

/** A label has an `owner`, or is the `pill` of a `ribbon`, or lies `onLine`. */
interface LabelStyle {
  owner?: Place;
  onFace?: boolean;
  pill?: string;
  ribbon?: Ribbon;
  onLine?: boolean;
  letters?: number;
}

interface LabelBox extends Box {
  text: string;
  size: number;
  owner?: string;
  ribbon?: Ribbon;
}

/** The centres to try for a label of some size, best first. */
type Spots = (w: number, h: number) => Point[];
