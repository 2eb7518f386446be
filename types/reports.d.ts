// Answers and recaps, as Python sends them.

interface Recap {
  title: string;
  evening?: number;
  parts: { heading: string; lines: string[]; listed: boolean }[];
}

/** What `page/reports.py` makes of a report. */
interface ReportData {
  title: string;
  parts: ReportPart[];
}

interface ReportPart {
  heading: string;
  /** The titles of its table, if it is one. */
  columns: string[];
  cards: Card[];
  /** How many cards are shown until the rest are asked for. */
  shown: number;
  /** How many there are, of which not all may have been sent. */
  count: number;
}

interface Card {
  lead: string;
  text: string;
  /** The text with nothing left out, if it is cut short. */
  whole: string;
  detail: string;
  who: string[];
  hook: boolean;
  command: string[];
  options: CommandOptions;
  label: string;
  suppose: string;
  bars: Bar[];
  cells: string[];
}

interface Bar {
  label: string;
  share: number;
  margin: number;
}

/** An answer, or why there is none. It is null while it is on its way. */
type Asked<Reply = ReportData> =
  | (Reply & { error?: undefined })
  | ({ error: string } & { [Key in keyof Reply]?: undefined })
  | null;

/** The answer to `whatif` with a statement, and to `tangle`. */
interface PreviewReport extends ReportData {
  supposed: Supposition;
  /** Whether a tangle found anything to deal. */
  dealt?: boolean;
}

interface ComparisonReport extends ReportData {
  problems: [name: string, problem: string][];
}

interface RecapReport extends ReportData {
  evenings: [number: number, heading: string][];
  warnings: string[];
  markdown: string;
}

interface ImportReport extends ReportData {
  words: { word: string; kind: string; count: number }[];
  columns: { title: string; use: string; uses: string[]; guessed: boolean }[];
  ways: { text: string; cure: ImportAnswers }[];
}

interface ImportAnswers {
  words?: Record<string, string>;
  columns?: Record<string, string>;
  people?: string[];
  new?: boolean;
}
