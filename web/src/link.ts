// The address holds the page's state. This is a stored format: see docs/page.md.

const version = "2";

const keys = [
  "kind",
  "puzzle",
  "view",
  "flags",
  "tiles",
  "solver",
  "count",
  "n",
  "moves",
  "hide",
  "level",
  "step",
  "fold",
  "solvers",
  "at",
  "encoding",
  "open",
  "output",
  "cnf",
  "map",
  "all",
  "timeout",
  "source",
  "make",
  "words",
  "seed",
  "sheet",
  "rules",
  "list",
  "title",
  "part",
] as const;

export type Key = (typeof keys)[number];

export type Link = Partial<Record<Key, string>>;

/** For these, an empty value is not the same as none. */
const withDefaults: Key[] = ["puzzle", "make", "level"];

/** Browsers cut longer addresses, so a larger value lives only in the tab's history. */
const longestValue = 200_000;

/** A link, and what had to change for it to open. */
export interface Opened {
  link: Link;
  notice: string;
}

/** Version 1 could ask the generator for grades, of which the lowest becomes a level. */
function fromVersion1(link: Link): Opened {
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
  return { link, notice };
}

function parse(hash: string): Opened {
  const pairs = new Map<string, string>();
  for (const pair of hash.replace(/^#/, "").split("&")) {
    const [key = "", ...value] = pair.split("=");
    try {
      pairs.set(key, decodeURIComponent(value.join("="))); // a plus sign stays one
    } catch {
      throw new Error(`This link is damaged, perhaps cut short, in its part “${key}”.`);
    }
  }
  const link: Link = Object.fromEntries(keys.filter((key) => pairs.has(key)).map((key) => [key, pairs.get(key)]));
  if (link.view === "play") link.hide ??= "yes";
  const stored = pairs.get("v") ?? "1";
  if (stored === "1") return fromVersion1(link);
  if (stored !== version) throw new Error("This link was made by a later version of the page.");
  return { link, notice: "" };
}

function encode(value: string): string {
  const whole = new TextDecoder().decode(new TextEncoder().encode(value)); // mends half a surrogate pair
  return encodeURIComponent(whole).replace(/[!'()*.]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`); // mail programs end a link at these
}

export function isShareable(link: Link): boolean {
  return keys.every((key) => (link[key]?.length ?? 0) <= longestValue);
}

export function format(link: Link): string {
  const kept = keys.filter(
    (key) => (link[key] || (link[key] === "" && withDefaults.includes(key))) && isShareable({ [key]: link[key] }),
  );
  return `#${[`v=${version}`, ...kept.map((key) => `${key}=${encode(link[key] ?? "")}`)].join("&")}`;
}

export function current(): Opened {
  unstored = undefined; // it was meant for the entry that has been left
  const kept: { hash: string; link: Link } | null = history.state;
  return kept?.hash === location.hash ? { link: kept.link, notice: "" } : parse(location.hash);
}

/** WebKit allows 100 calls in 10 s. After a burst, changes wait and go in together. */
const pace = { burst: 50, windowMs: 10_000, waitMs: 250 };
let calls: number[] = [];
let unstored: { link: Link; isNewEntry: boolean } | undefined;
let timer: number | undefined;

export function store(link: Link, isNewEntry: boolean): void {
  unstored = { link, isNewEntry: isNewEntry || unstored?.isNewEntry === true };
  calls = calls.filter((time) => performance.now() - time < pace.windowMs);
  if (timer === undefined && calls.length < pace.burst) flush();
  else timer ??= setTimeout(flush, pace.waitMs);
}

function flush(): void {
  timer = undefined;
  if (!unstored) return;
  const { link, isNewEntry } = unstored;
  const hash = format(link);
  calls.push(performance.now());
  try {
    history[isNewEntry ? "pushState" : "replaceState"]({ hash, link }, "", hash);
    unstored = undefined;
  } catch {
    timer = setTimeout(flush, pace.windowMs / 5); // some viewers forbid it for good, and the page works without
  }
}

export function pick(link: Link, wanted: Key[]): Link {
  return Object.fromEntries(wanted.map((key) => [key, link[key]]));
}

export function listOf(value: string | undefined, separator = ","): string[] {
  return value ? value.split(separator) : [];
}

/** Reads a whole number and keeps it within bounds. */
export function numberOf(value: string | undefined, least: number, most: number): number {
  return Math.max(least, Math.min(most, Number.parseInt(value ?? "", 10) || least));
}
