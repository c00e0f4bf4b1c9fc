// Flattens nested lines of reasoning into stops, which are the positions that Next and Back step through.

import type { Step } from "../protocol";

/** A line with its number, and those of its stops. A supposition has a stop for its opening and one for its closing. */
export interface Node {
  line: Step;
  number: number;
  first: number;
  last: number;
  inner: Node[];
}

export interface Stop {
  node: Node;
  words: string;
  left: number[][];
  carried: Record<string, number>;
}

/** Numbers the lines, returns them as a tree, and appends their stops to the given list. */
export function numbered(lines: Step[], stops: Stop[], counter = { lines: 0 }): Node[] {
  return lines.map((line) => {
    const node: Node = { line, number: ++counter.lines, first: stops.length + 1, last: 0, inner: [] };
    const { opening = "", closing = "", within = [], left = [], carried = {} } = line.stage ?? {};
    if (line.steps) stops.push({ node, words: opening, left: within, carried: stops.at(-1)?.carried ?? {} });
    node.inner = numbered(line.steps ?? [], stops, counter);
    node.last = stops.push({ node, words: closing || opening, left, carried });
    return node;
  });
}
