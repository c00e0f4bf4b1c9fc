// The address holds the page's state. This is a stored format: see docs/page.md.

const version = "1";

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
  "level",
  "step",
  "fold",
  "encoding",
  "open",
  "output",
  "all",
  "timeout",
  "source",
  "make",
  "words",
  "seed",
  "list",
  "title",
  "part",
] as const;

export type Key = (typeof keys)[number];

export type Link = Partial<Record<Key, string>>;

/** Browsers cut longer addresses, so a larger value lives only in the tab's history. */
const longestValue = 200_000;

export function parse(hash: string): Link {
  const pairs = new Map<string, string>();
  for (const pair of hash.replace(/^#/, "").split("&")) {
    const [key = "", ...value] = pair.split("=");
    try {
      pairs.set(key, decodeURIComponent(value.join("="))); // a plus sign stays one
    } catch {
      throw new Error(`This link is damaged, perhaps cut short, in its part “${key}”.`);
    }
  }
  if ((pairs.get("v") ?? version) !== version) throw new Error("This link was made by a later version of the page.");
  return Object.fromEntries(keys.filter((key) => pairs.has(key)).map((key) => [key, pairs.get(key)]));
}

function encode(value: string): string {
  const whole = new TextDecoder().decode(new TextEncoder().encode(value)); // mends half a surrogate pair
  return encodeURIComponent(whole).replace(/[!'()*.]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`); // mail programs end a link at these
}

export function isShareable(link: Link): boolean {
  return keys.every((key) => (link[key]?.length ?? 0) <= longestValue);
}

export function format(link: Link): string {
  const kept = keys.filter((key) => (link[key] || (link[key] === "" && key === "puzzle")) && isShareable({ [key]: link[key] }));
  return `#${[`v=${version}`, ...kept.map((key) => `${key}=${encode(link[key] ?? "")}`)].join("&")}`;
}

export function current(): Link {
  const kept: { hash: string; link: Link } | null = history.state;
  return kept?.hash === location.hash ? kept.link : parse(location.hash);
}

export function store(link: Link, isNewEntry: boolean): void {
  const hash = format(link);
  try {
    history[isNewEntry ? "pushState" : "replaceState"]({ hash, link }, "", hash);
  } catch {
    // Some viewers forbid it, and Safari limits how often. The page works without.
  }
}

export function listOf(value: string | undefined, separator = ","): string[] {
  return value ? value.split(separator) : [];
}

/** Reads a whole number and keeps it within bounds. */
export function numberOf(value: string | undefined, least: number, most: number): number {
  return Math.max(least, Math.min(most, Number.parseInt(value ?? "", 10) || least));
}
