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

/** Replaces an element's content. The focus goes to whatever has the same id, or else to the element. */
export function fill(element: HTMLElement, ...children: Child[]): void {
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  element.replaceChildren(...present(children));
  if (!focused) return;
  const successor = focused instanceof HTMLElement && focused.isConnected ? focused : document.getElementById(focused.id);
  if (!successor) element.tabIndex = -1;
  (successor ?? element).focus({ preventScroll: true });
}

export function button(label: string, onClick: () => void, attributes: Attributes = {}): HTMLButtonElement {
  const element = h("button", { type: "button", id: `button-${label.replace(/\W+/g, "-")}`, ...attributes }, label);
  element.onclick = () => element.ariaDisabled !== "true" && onClick();
  return element;
}

/** Follows a link by script, unless it is meant for a new tab. */
export function inThisTab(anchor: HTMLAnchorElement, follow: () => void): void {
  anchor.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    follow();
  };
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

/** Makes a screen reader announce a change. */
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
  // A sentence that starts with a letter of the puzzle keeps that letter's case.
  const start = /^[a-z]{2}|^a (?!(is|and|has|stands|leads) )/.test(text) ? text.charAt(0).toUpperCase() : text.charAt(0);
  return `${start}${text.slice(1)}${/[.!?]$/.test(text) ? "" : "."}`;
}

export function notes(list: string[]): HTMLElement[] {
  return list.map((note) => h("p", { class: "note" }, sentence(note)));
}

/** Lets arrow keys move between controls: sideways in their order, and up or down to the nearest. */
export function moveByArrows(root: HTMLElement, selector: string): void {
  root.addEventListener("keydown", (event) => {
    const all = [...root.querySelectorAll<HTMLElement>(selector)].filter((control) => !control.hidden);
    const at = event.target instanceof HTMLElement ? all.indexOf(event.target) : -1;
    const [sideways, down] = [{ ArrowLeft: -1, ArrowRight: 1 }[event.key], { ArrowUp: -1, ArrowDown: 1 }[event.key] ?? 0];
    const here = all[at]?.getBoundingClientRect();
    if (!here || !(sideways || down) || event.altKey || event.metaKey) return;
    event.preventDefault();
    const distance = (control: HTMLElement): number => {
      const there = control.getBoundingClientRect();
      const ahead = down * (there.top - here.top);
      return ahead < here.height / 2 ? Infinity : ahead + Math.abs(there.left - here.left) / 10;
    };
    const nearest = all.filter((control) => distance(control) < Infinity).sort((a, b) => distance(a) - distance(b))[0];
    (sideways ? all[at + sideways] : nearest)?.focus();
  });
}

/** Scrolls a box, and not the page, until something in it shows. */
export function reveal(box: Element, inner: Element | null): void {
  const [outer, place] = [box.getBoundingClientRect(), inner?.getBoundingClientRect()];
  if (place && (place.top < outer.top || place.bottom > outer.bottom)) box.scrollTop += place.top - outer.top - outer.height / 4;
  if (place && (place.left < outer.left || place.right > outer.right))
    box.scrollLeft += place.left - outer.left - outer.width / 2;
}
