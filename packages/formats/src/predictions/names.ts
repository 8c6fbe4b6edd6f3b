import type { Subtask } from "@stancebench/core/task";

/** In order of preference. A thread's id comes last, as a table of posts may carry it beside each post's own. */
const ID_NAMES = ["id", "idstr", "tweetid", "postid", "itemid", "statusid", "ids", "threadid"];
const PREDICTED = /^(pred|preds|predict|predicted|predictions?|labels?|class|y|yhat|hat)$/;
const CONFIDENCE = /^(conf|confidence)$/;
/** What pandas adds to a name that occurs twice. */
const SUFFIX = /^(x|y|\d+)$/;
const LONGEST_NAME = 64;

function wordsOf(name: string): string[] {
  // Header search asks this of whole tweets, which are too long to be a column's name.
  if (name.length > LONGEST_NAME) return [name];
  const spaced = name.normalize("NFKC").replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2");
  return spaced.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** A name with its case, spacing and punctuation gone: `Tweet ID` and `tweet_id` are the same. */
export function nameKey(name: string): string {
  return wordsOf(name).join("");
}

/** Lower is better; -1 for a name that is not an id's. */
export function idNameRank(name: string): number {
  return ID_NAMES.indexOf(nameKey(name));
}

const subtaskKeys = new WeakMap<Subtask, string[]>();

function namesSubtask(words: readonly string[], subtask: Subtask): boolean {
  const own = subtaskKeys.get(subtask) ?? [subtask.id, subtask.title, subtask.answerKey ?? subtask.id].map(nameKey);
  subtaskKeys.set(subtask, own);
  const plain = words.filter((word, at) => !PREDICTED.test(word) && !(at > 0 && SUFFIX.test(word)));
  return own.includes(words.join("")) || (plain.length > 0 && own.includes(plain.join("")));
}

/** Such as `Stance`, `stance_pred` or `subtaskaenglish`. */
export function isLabelNameOf(subtask: Subtask, name: string): boolean {
  return namesSubtask(wordsOf(name), subtask);
}

/** Such as `label`, `pred` or `y_pred`, which do not say which subtask they are for. */
export function isBareLabelName(name: string): boolean {
  const words = wordsOf(name);
  return words.length > 0 && words.every((word, at) => PREDICTED.test(word) || (at > 0 && SUFFIX.test(word)));
}

/** Such as `confidence`, `veracity_confidence`, or the label column's own name with `confidence` added. */
export function isConfidenceNameOf(subtask: Subtask, name: string, labelName = ""): boolean {
  const words = wordsOf(name);
  const rest = words.filter((word) => !CONFIDENCE.test(word));
  if (rest.length === words.length) return false;
  return (
    rest.every((word) => PREDICTED.test(word) || SUFFIX.test(word)) ||
    namesSubtask(rest, subtask) ||
    rest.join("") === nameKey(labelName)
  );
}

/** Whether a column of this name could be part of a prediction file. */
export function knownColumnTest(subtasks: readonly Subtask[], chosen: readonly string[]): (name: string) => boolean {
  const exact = new Set([...ID_NAMES, ...chosen.map(nameKey)]);
  return (name) => {
    // This is asked of every key of a JSON object, and most of those are numeric ids.
    if (/^\d+$/.test(name)) return chosen.includes(name);
    const words = wordsOf(name);
    return (
      exact.has(words.join("")) || isBareLabelName(name) || subtasks.some((subtask) => namesSubtask(words, subtask))
    );
  };
}
