// Elements, and what they are made from.

type Falsy = false | 0 | "" | null | undefined;
/** What an element can hold. Lists are flattened, and whatever is falsy is left out. */
type Content = Node | string | Falsy | Content[];
type Fact = [label: string, value: Content];
type Choice<Value = string> = [value: Value, text: string];
type Mood = "plain" | "good" | "bad" | "unsure";
type FormValues = Record<string, string | boolean>;
/** A file, with its path in the folder that was chosen. */
type Upload = [path: string, file: File];

type Handler<Target, Kind = Event> = (event: Kind & { currentTarget: Target }) => unknown;

/** An attribute that is null or undefined is left out. */
interface Properties<Target = HTMLElement> {
  onclick?: Handler<Target, MouseEvent>;
  onmousedown?: Handler<Target, MouseEvent>;
  onchange?: Handler<Target>;
  ontoggle?: Handler<Target>;
  "aria-label"?: string;
  [attribute: string]: unknown;
}

/** The elements that are looked up by id. */
interface Ids extends Record<AlwaysThere, HTMLElement>, Record<SometimesThere, HTMLElement | null> {
  search: HTMLInputElement;
  step: HTMLInputElement;
  earlier: HTMLButtonElement;
  later: HTMLButtonElement;
  undo: HTMLButtonElement;
  say: HTMLFormElement;
}
type AlwaysThere = InPage | InToolBar | InLivePage | InPlayersPage;
type InPage =
  | "data"
  | "title"
  | "audience"
  | "panel"
  | "web"
  | "notice"
  | "legend"
  | "timeline"
  | "told"
  | "paper";
type InToolBar = "fit" | "theme" | "png" | "print" | "places" | "finder" | "found";
type InLivePage = "tabs" | "news" | "message" | "screen" | "trouble";
type InPlayersPage = "top" | "mishap" | "cards" | "supposing";
type SometimesThere = "sheet" | "supposed" | "question";

// TypeScript's own declarations do not know that this leaves out what is falsy.
interface Array<T> {
  filter(predicate: BooleanConstructor): Exclude<T, Falsy>[];
}
