// Turns state into a link and back. This is a stored format: see docs/formats.md.

import { type Changes, keys, listOf, numberOf, read, type Stored, write } from "./state";

const version = "2";

/** Browsers cut longer addresses. */
const maxValueLength = 200_000;

/** What a link holds, and what had to change for it to open. */
export interface Opened {
  state: Changes;
  notice: string;
}

/** Converts the grades of a version 1 link to levels, taking the lowest of a range, and returns a notice of that. */
function fromVersion1(link: Stored): string {
  const levels = ["easy", "medium", "hard", "fiendish"];
  let notice = "";
  for (const key of ["make", "level"] as const) {
    const flags = listOf(link[key], " ");
    const grade = flags.find((flag) => flag.startsWith("grade="));
    if (!grade) continue;
    const level = flags.find((flag) => flag.startsWith("level=")) ?? `level=${levels[numberOf(grade.slice(6), 1, 4) - 1]}`;
    link[key] = [...flags.filter((flag) => !/^(grade|level)=/.test(flag)), level].join(" ");
    notice = `This link asks for a grade. Levels have replaced grades, so it opens with the level “${level.slice(6)}”.`;
  }
  return notice;
}

/** A link has one set of flags. If it shows a pasted list, they are the options of that list. */
function showsList({ view, source, list }: Changes): boolean {
  return view === "worksheet" && source === true && Boolean(list);
}

export function parse(hash: string): Opened {
  const pairs = new Map<string, string>();
  for (const pair of hash.replace(/^#/, "").split("&")) {
    const [key = "", ...value] = pair.split("=");
    try {
      // URLSearchParams is not used, because it would turn a plus sign into a space.
      pairs.set(key, decodeURIComponent(value.join("=")));
    } catch {
      throw new Error(`This link is damaged, perhaps cut short, in its part “${key}”.`);
    }
  }
  const link: Stored = Object.fromEntries(keys.map((key) => [key, pairs.get(key)]));
  if (link.view === "play") link.hide ??= "yes";
  const stored = pairs.get("v") ?? "1";
  if (stored !== "1" && stored !== version) throw new Error("This link was made by a later version of the page.");
  const notice = stored === "1" ? fromVersion1(link) : "";
  const state = read(link);
  state.listFlags = state.list ? (state.flags ?? "") : "";
  if (showsList(state) && state.puzzle === undefined) delete state.flags;
  return { state, notice };
}

function encode(value: string): string {
  // This replaces a lone surrogate, on which encodeURIComponent would throw.
  const whole = new TextDecoder().decode(new TextEncoder().encode(value));
  // Mail programs end a link at these signs, so they are escaped too.
  return encodeURIComponent(whole).replace(/[!'()*.]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);
}

export function isShareable(state: Changes): boolean {
  return Object.values(write(state)).every((value) => value.length <= maxValueLength);
}

/** Values over the length limit are left out. If the link has a list, its flags are those of the list. */
export function format(state: Changes, maxLength = maxValueLength): string {
  const { listFlags, ...link } = write(state);
  if (listFlags && link.list) link.flags = listFlags;
  const pairs = Object.entries(link).filter(([key, value]) => value.length <= (key === "puzzle" ? maxValueLength : maxLength));
  return `#${[`v=${version}`, ...pairs.map(([key, value]) => `${key}=${encode(value)}`)].join("&")}`;
}
