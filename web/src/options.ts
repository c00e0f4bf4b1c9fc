// A puzzle's options are in two places. Those that came with a text stand in its options line, so that they come and go
// with the text. Those that the visitor sets in the form are the flags, which stay when the text is replaced.

import type { Composed } from "./protocol";

const optionsLines = /^[ \t]*#[# \t]*satpuzzle:(.*)(\r?\n|$)/gim;

export function wordsOf(options: string): string[] {
  return options.split(/\s+/).filter(Boolean);
}

export function optionsInText(puzzle: string): string[] {
  return [...puzzle.matchAll(optionsLines)].flatMap(([, options = ""]) => wordsOf(options));
}

export function allOptions({ puzzle, flags }: Composed): string[] {
  return [...new Set([...optionsInText(puzzle), ...wordsOf(flags)])];
}

/** Returns the text with exactly these options in its options line. */
export function withOptionsLine(puzzle: string, options: string[]): string {
  if (options.join() === optionsInText(puzzle).join()) return puzzle;
  return (options.length > 0 ? `# satpuzzle: ${options.join(" ")}\n` : "") + puzzle.replace(optionsLines, "");
}

/** Divides options between the options line of a text and the flags. */
export function divideOptions(puzzle: string, options: string[], isFlag: (option: string) => boolean): Composed {
  const inText = options.filter((option) => !isFlag(option));
  return { puzzle: withOptionsLine(puzzle, inText), flags: options.filter(isFlag).join(" ") };
}

/** Moves a puzzle's options into its text, except for those that the visitor has set as flags. */
export function withOptionsInText(of: Composed, visitorsFlags = ""): Composed {
  return divideOptions(of.puzzle, allOptions(of), (option) => wordsOf(visitorsFlags).includes(option));
}

/** Removes every comment other than an options line. */
export function withoutComments(puzzle: string): string {
  return puzzle.replace(/#.*/g, (comment) => (comment.search(optionsLines) === 0 ? comment : ""));
}
