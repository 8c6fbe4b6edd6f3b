import anyAscii from "any-ascii";
import { decodeHTMLStrict } from "entities";

/** Stand-ins for what is not a word. Text cannot spell one, since `tokenise` splits off angle brackets. */
export const MARKERS = {
  unknown: "<unk>",
  link: "<link>",
  source: "<source>",
  reply: "<reply>",
  paragraph: "<p>",
} as const;

const LINK = /\b(?:https?:\/\/|www\.)\S+/i;
const MENTION = /(?<!\w)(?:@\w+|\/?u\/[\w-]+)/g;
// The Penn Treebank's splits, which GloVe's vocabulary follows: "don't" is "do" and "n't".
const WORD = /n't\b|'(?:s|re|ve|ll|d|m)\b|\d+(?:[.,:]\d+)+|[a-z0-9]+?(?=n't\b)|[a-z0-9]+|\.\.\.|[^\s]/g;

function plainWords(text: string): string[] {
  return anyAscii(text.replace(MENTION, " ")).toLowerCase().match(WORD) ?? [];
}

/** Lower-case ASCII words and punctuation, without mentions. Never empty: a text with no words is ".". */
export function tokenise(text: string, links: "drop" | "mark" = "drop"): string[] {
  const words = decodeHTMLStrict(text)
    .split(LINK)
    .flatMap((part, index) => (index > 0 && links === "mark" ? [MARKERS.link, ...plainWords(part)] : plainWords(part)));
  return words.length > 0 ? words : ["."];
}
