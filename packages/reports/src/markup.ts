import { withoutControls } from "./plain-text";

/** SVG or HTML that is safe to write out. Anything else that goes into an element is text, and is escaped. */
export class Markup {
  constructor(readonly source: string) {}
}

export type Child = Markup | string | false | undefined | readonly Child[];
export type Attributes = Record<string, string | number | undefined>;

function escaped(text: string): string {
  return withoutControls(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function sourceOf(child: Child): string {
  if (!child) return "";
  if (typeof child === "string") return escaped(child);
  return child instanceof Markup ? child.source : child.map(sourceOf).join("");
}

export function element(name: string, attributes: Attributes, ...children: Child[]): Markup {
  const written = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined) return "";
    return ` ${key}="${typeof value === "number" ? Math.round(value * 100) / 100 : escaped(value)}"`;
  });
  return new Markup(`<${name}${written.join("")}>${sourceOf(children)}</${name}>`);
}
