// Labelled controls that show a value and report changes.

import { button, fill, h } from "./dom";
import type { Failure, Field } from "./protocol";
import { listOf } from "./state";

export interface Control<T = string> {
  root: HTMLElement;
  show(value: T): void;
}

/** Waits for a pause in typing, or for the focus to leave. */
export function onTyping(
  input: HTMLInputElement | HTMLTextAreaElement,
  onChange: (value: string) => void,
): (value: string) => void {
  const pauseMs = 300;
  let timer: number | undefined;
  const flush = (): void => {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    onChange(input.value);
  };
  input.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(flush, pauseMs);
  });
  input.addEventListener("change", flush);
  return (value) => {
    if (timer === undefined && input.value !== value) input.value = value;
  };
}

const verbatim = { spellcheck: "false", autocapitalize: "off", autocomplete: "off", autocorrect: "off" };

export function textArea(attributes: Record<string, string | number>): HTMLTextAreaElement {
  return h("textarea", { ...verbatim, ...attributes });
}

export function text(label: string, sample: string, onChange: (value: string) => void, lines = 1): Control {
  const inputmode = /^(such as )?\d+$/.test(sample) && "numeric";
  const input =
    lines > 1 ? textArea({ rows: lines, placeholder: sample }) : h("input", { ...verbatim, placeholder: sample, inputmode });
  return { root: h("label", { class: lines > 1 ? "field wide" : "field" }, label, input), show: onTyping(input, onChange) };
}

export function choice(label: string, choices: [value: string, title: string][], onChange: (value: string) => void): Control {
  const select = h("select", {}, ...choices.map(([value, title]) => h("option", { value }, title)));
  select.onchange = () => onChange(select.value);
  return {
    root: h("label", { class: "field" }, label, select),
    show: (value) => {
      select.value = choices.some(([known]) => known === value) ? value : (choices[0]?.[0] ?? "");
    },
  };
}

export function toggle(label: string, onChange: (isOn: boolean) => void): Control<boolean> {
  const box = h("input", { type: "checkbox" });
  box.onchange = () => onChange(box.checked);
  return {
    root: h("label", { class: "toggle" }, box, label),
    show: (isOn) => {
      box.checked = isOn;
    },
  };
}

export function segments(label: string, choices: [value: string, title: string][], onChange: (value: string) => void): Control {
  const radios = choices.map(([value]) => h("input", { type: "radio", name: label, value }));
  for (const radio of radios) radio.onchange = () => onChange(radio.value);
  const labels = choices.map(([, title], i) => h("label", {}, radios[i], h("span", {}, title)));
  return {
    root: h("div", { class: "segments", role: "radiogroup", "aria-label": label }, ...labels),
    show: (value) => {
      for (const radio of radios) radio.checked = radio.value === (value || choices[0]?.[0]);
    },
  };
}

/** A form for some of a kind's options, whose value is their flags. It keeps those that it has no field for. */
export function optionForm(fields: Field[], onChange: (flags: string) => void): Control & { hide(names: string[]): void } {
  let flags: string[] = [];
  const isOf = (field: Field, flag: string): boolean => flag.split("=")[0] === field.name;
  const controls = fields.map((field): Control<string[]> => {
    const set = (...own: string[]): void => onChange([...flags.filter((flag) => !isOf(field, flag)), ...own].join(" "));
    if (field.arity === "switch") {
      const box = toggle(field.label, (isOn) => (isOn ? set(field.name) : set()));
      return { root: box.root, show: (values) => box.show(values.length > 0) };
    }
    const valuesOf = (typed: string): string[] =>
      (field.arity === "list" ? typed.split(/[\s,]+/) : [typed.replace(/\s/g, "")]).filter(Boolean);
    let typed = "";
    const onTyped = (value: string): void => {
      typed = value;
      set(...valuesOf(value).map((one) => `${field.name}=${one}`));
    };
    const others = field.choices.filter((value) => value !== field.sample).map((value): [string, string] => [value, value]);
    const input =
      others.length > 0
        ? choice(field.label, [["", field.sample], ...others], onTyped)
        : text(field.label, field.sample, onTyped);
    return {
      root: input.root,
      show: (values) => input.show(valuesOf(typed).join(" ") === values.join(" ") ? typed : values.join(" ")),
    };
  });
  return {
    root: h("div", { class: "form" }, ...controls.map((control) => control.root)),
    hide: (names) => {
      for (const [i, { root }] of controls.entries()) root.hidden = names.includes(fields[i]?.name ?? "");
    },
    show: (value) => {
      flags = listOf(value, " ").filter(Boolean);
      fields.forEach((field, i) => {
        controls[i]?.show(flags.filter((flag) => isOf(field, flag)).map((flag) => flag.slice(field.name.length + 1)));
      });
    },
  };
}

/** A button that reads a text file, and the hidden field that picks it. */
export function fileOpener(
  label: string,
  maxBytes: number,
  onText: (text: string) => void,
  messages: HTMLElement,
): HTMLElement[] {
  const input = h("input", { type: "file", hidden: true, "aria-label": label });
  input.onchange = () => {
    const [file, reader] = [input.files?.[0], new FileReader()];
    const refuse = (cause: string): void => fill(messages, h("p", { class: "error", role: "alert" }, `${file?.name} ${cause}.`));
    reader.onload = () => onText(String(reader.result));
    reader.onerror = () => refuse("could not be read");
    if (file && file.size > maxBytes) refuse(`is larger than the limit of ${maxBytes / 2 ** 20} MiB`);
    else if (file) reader.readAsText(file);
    input.value = "";
  };
  return [button(label, () => input.click()), input];
}

/** Quotes the place of an error in a text area, and offers a button that goes there. */
export function pointer(area: HTMLTextAreaElement, { line, from, to }: Failure): HTMLElement[] {
  const context = 30;
  const [before, after] = [area.value.slice(0, from).split("\n").at(-1) ?? "", area.value.slice(to).split("\n")[0] ?? ""];
  if (!line || to > area.value.length) return [];
  const scroll = (): void => {
    const lines = area.value.split("\n");
    const longest = lines.reduce((max, text) => Math.max(max, text.length), 1);
    area.scrollTop = (area.scrollHeight * (line - 0.5)) / lines.length - area.clientHeight / 2;
    area.scrollLeft = (area.scrollWidth * before.length) / longest - area.clientWidth / 2;
  };
  const goThere = (): void => {
    area.focus();
    area.setSelectionRange(from, to);
    scroll();
  };
  // The text must not scroll while someone is typing in it.
  if (document.activeElement !== area) scroll();
  const cut = (text: string, start: number, end?: number): string => [...text].slice(start, end).join("");
  const marked = h("mark", {}, cut(area.value.slice(from, to), 0, 2 * context) || " ");
  return [
    h("p", { class: "quoted ordered" }, cut(before, -context), marked, cut(after, 0, context)),
    button("Go to that place", goThere, { id: `go-${line}` }),
  ];
}
