// Answers and recaps, as Python sends them.

interface Recap {
  title: string;
  evening?: number;
  parts: { heading: string; lines: string[]; listed: boolean }[];
}
