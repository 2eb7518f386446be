// What a server tells a player, or the shared screen, of a play.

interface PlayCard {
  id: string;
  title: string;
  who: string[];
  secret: boolean;
  /** How it has gone so far. */
  lines: string[];
  /** `passed` is null for dice that are no check. */
  dice: { purpose: string; total: number; passed: boolean | null }[];
  /** Those that wait on this reader. */
  questions: OwnQuestion[];
  /** Whether they may send the referee a suggestion. */
  suggests: boolean;
  /** Why it cannot go on, if they may know. */
  problem: string;
  /** Null until it is over, and empty if it was played out. */
  ending: string | null;
}

interface OwnQuestion extends Question {
  id: string;
  play: string;
}
