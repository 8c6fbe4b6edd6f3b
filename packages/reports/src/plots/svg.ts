import { type Attributes, type Child, element, type Markup } from "../markup";
import { oneLine } from "../plain-text";

export const WIDTH = 640;
/** A plot of this width is legible on a phone. */
export const NARROW_WIDTH = 340;
const FONT_SIZE = 12;

/** Draws a plot as SVG, at `WIDTH` unless it is told otherwise. */
export type Drawer = (width?: number) => string;

/** The numbered colours keep 3:1 contrast on white and on near-black. A page may set `--plot-NAME` for any of them. */
const COLOURS = {
  ink: "currentColor",
  muted: "#6b7280",
  grid: "#d9dde3",
  1: "#2f7bd9",
  2: "#d9661f",
  3: "#199473",
  4: "#b05cc6",
  5: "#a08500",
  6: "#d6456f",
} as const;

export type Colour = keyof typeof COLOURS;

export const SERIES: readonly Colour[] = [1, 2, 3, 4, 5, 6];

/** The attribute serves converters that know no CSS variables, and the style lets a page's theme take over. */
export function paint(colours: { fill?: Colour; stroke?: Colour }): Attributes {
  const used = Object.entries(colours);
  return {
    fill: "none",
    ...Object.fromEntries(used.map(([property, colour]) => [property, COLOURS[colour]])),
    style: used.map(([property, colour]) => `${property}:var(--plot-${colour},${COLOURS[colour]})`).join(";"),
  };
}

export interface TextStyle {
  anchor?: "start" | "middle" | "end";
  colour?: Colour;
  bold?: boolean;
  /** Turned to read upwards. */
  upright?: boolean;
  /** Longer text is cut short, and kept whole as a tooltip. */
  maxWidth?: number;
}

function characterWidth(character: string): number {
  if (character.codePointAt(0)! > 0x2e7f || /[MWmw@%]/.test(character)) return FONT_SIZE;
  if (/[ijlft.,:;'|![\]() ]/.test(character)) return 0.35 * FONT_SIZE;
  return (/\p{Lu}/u.test(character) ? 0.74 : 0.6) * FONT_SIZE;
}

/** A generous guess, as the font is the reader's. */
export function textWidth(content: string): number {
  return [...content].reduce((width, character) => width + characterWidth(character), 0);
}

export function widest(contents: readonly string[]): number {
  return contents.reduce((width, content) => Math.max(width, textWidth(content)), 0);
}

function fitted(content: string, maxWidth: number): string {
  if (textWidth(content) <= maxWidth) return content;
  let kept = "";
  for (const character of content) {
    if (textWidth(`${kept}${character}…`) > maxWidth) break;
    kept += character;
  }
  return `${kept}…`;
}

export function tooltip(content: string): Markup {
  return element("title", {}, content);
}

/** `y` is the middle of the line. */
export function text(x: number, y: number, content: string, style: TextStyle = {}): Markup {
  const whole = oneLine(content);
  const shown = fitted(whole, style.maxWidth ?? Number.POSITIVE_INFINITY);
  const attributes = {
    x,
    y: y + 0.35 * FONT_SIZE,
    "text-anchor": style.anchor,
    "font-weight": style.bold ? 600 : undefined,
    transform: style.upright ? `rotate(-90 ${x} ${y})` : undefined,
    ...paint({ fill: style.colour ?? "ink" }),
  };
  return element("text", attributes, shown, shown !== whole && tooltip(whole));
}

export type Point = readonly [x: number, y: number];

export function line(points: readonly Point[], stroke: Colour, attributes: Attributes = {}): Markup {
  const path = points.map(([x, y]) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");
  const ends = { "stroke-linecap": "round", "stroke-linejoin": "round" };
  return element("polyline", { points: path, ...ends, ...paint({ stroke }), ...attributes });
}

export const DASHED: Attributes = { "stroke-dasharray": "3 4" };

export function dot([cx, cy]: Point, fill: Colour, attributes: Attributes = {}, tip?: string): Markup {
  return element("circle", { cx, cy, r: 4, ...paint({ fill }), ...attributes }, tip && tooltip(tip));
}

/** Hollow, so that it differs from a dot without colour. */
export function ring([cx, cy]: Point, stroke: Colour): Markup {
  return element("circle", { cx, cy, r: 3.5, "stroke-width": 1.5, ...paint({ stroke }) });
}

interface Figure {
  title: string;
  /** What a reader who cannot see the plot is told. */
  description: string;
  height: number;
  width?: number;
  /** An image's parts are hidden from screen readers, so a plot with links is a group. */
  linked?: boolean;
}

/** A whole SVG, which serves as a file and inside a page. It has no script, style sheet or id. */
export function figure({ title, description, height, width = WIDTH, linked }: Figure, ...children: Child[]): string {
  const attributes = {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: `0 0 ${Math.ceil(width)} ${Math.ceil(height)}`,
    width: Math.ceil(width),
    height: Math.ceil(height),
    role: linked ? "group" : "img",
    "aria-label": title,
    "font-family": "Helvetica, Arial, sans-serif",
    "font-size": FONT_SIZE,
  };
  return element("svg", attributes, tooltip(title), element("desc", {}, description), children).source;
}

export function emptyFigure(title: string, message: string, width = WIDTH): string {
  const note = text(width / 2, 30, message, { anchor: "middle", colour: "muted" });
  return figure({ title, description: message, width, height: 60 }, note);
}

export const NOTE_HEIGHT = 17;

/** Breaks lines between words, to fit a width. */
export function wrapped(lines: readonly string[], width: number): string[] {
  return lines.flatMap((whole) => {
    const [first = "", ...words] = whole.split(" ");
    const parts = [first];
    for (const word of words) {
      const longer = `${parts.at(-1)} ${word}`;
      if (textWidth(longer) > width) parts.push(word);
      else parts[parts.length - 1] = longer;
    }
    return parts;
  });
}

/** Lines of small print, from `top` down. */
export function notes(top: number, lines: readonly string[]): Markup[] {
  return lines.map((note, at) => text(1, top + (at + 0.5) * NOTE_HEIGHT, note, { colour: "muted" }));
}
