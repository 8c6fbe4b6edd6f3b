/** Characters that XML forbids or that reorder the text around them. Tabs and line breaks are not among them. */
const UNPRINTABLE = /[^\P{Cc}\t\n\r]|[\p{Cs}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;

export function withoutControls(text: string): string {
  return text.replace(UNPRINTABLE, "\ufffd");
}

export function oneLine(text: string): string {
  return withoutControls(text).replace(/\s+/g, " ").trim();
}
