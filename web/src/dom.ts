// Builds elements. Text only ever becomes text nodes and attribute values.

export type Child = Node | string | false | undefined;

type Attributes = Record<string, string | number | boolean | undefined>;

export function present(children: Child[]): (Node | string)[] {
  return children.filter((child): child is Node | string => Boolean(child));
}

export function h<T extends keyof HTMLElementTagNameMap>(
  tag: T,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[T] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...present(children));
  return element;
}

/** Replaces an element's content, and gives the focus back to whatever has the same id. */
export function fill(element: Element, ...children: Child[]): void {
  const focused = element.contains(document.activeElement) ? document.activeElement?.id : undefined;
  element.replaceChildren(...present(children));
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

export function button(label: string, onClick: () => void, attributes: Attributes = {}): HTMLButtonElement {
  const element = h("button", { type: "button", id: `button-${label.replace(/\W+/g, "-")}`, ...attributes }, label);
  element.onclick = () => element.ariaDisabled !== "true" && onClick();
  return element;
}

/** Unlike the attribute "disabled", this lets a button keep the focus. */
export function enable(element: HTMLElement, isEnabled: boolean): HTMLElement {
  element.setAttribute("aria-disabled", String(!isEnabled));
  return element;
}

export function row(...children: Child[]): HTMLElement {
  return h("div", { class: "row" }, ...children);
}

/** Lets wide content scroll, by keyboard too. */
export function scrolling(label: string, content: HTMLElement): HTMLElement {
  return h("div", { class: "scrolls", role: "group", tabindex: 0, "aria-label": label }, content);
}

export function sourceOf(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export function picture(svg: string, description: string): HTMLImageElement {
  return h("img", { class: "picture", alt: description, src: svg && sourceOf(svg) });
}

export const announcer = h("p", { class: "unseen", role: "status" });

/** Has a screen reader say what has changed. */
export function announce(words: string): void {
  if (announcer.textContent !== words) announcer.textContent = words;
}

export function save(name: string, content: BlobPart, type: string): void {
  const address = URL.createObjectURL(new Blob([content], { type }));
  h("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

export function count(n: number, noun: string): string {
  return `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
}

export function sentence(text: string): string {
  const start = /^[a-z]{2}|^a /.test(text) ? text.charAt(0).toUpperCase() : text.charAt(0); // a puzzle's letter keeps its case
  return `${start}${text.slice(1)}${/[.!?]$/.test(text) ? "" : "."}`;
}

export function notes(list: string[]): HTMLElement[] {
  return list.map((note) => h("p", { class: "note" }, sentence(note)));
}
