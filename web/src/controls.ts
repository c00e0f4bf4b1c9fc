// Labelled controls that show a value and report changes.

import { h } from "./dom";
import { listOf } from "./link";
import type { Field } from "./protocol";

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
  const input = lines > 1 ? textArea({ rows: lines, placeholder: sample }) : h("input", { ...verbatim, placeholder: sample });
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
export function optionForm(fields: Field[], onChange: (flags: string) => void): Control {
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
    show: (value) => {
      flags = listOf(value, " ").filter(Boolean);
      fields.forEach((field, i) => {
        controls[i]?.show(flags.filter((flag) => isOf(field, flag)).map((flag) => flag.slice(field.name.length + 1)));
      });
    },
  };
}
