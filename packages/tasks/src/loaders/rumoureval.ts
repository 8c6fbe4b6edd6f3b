import type { LabelledItem } from "@stancebench/core/item";
import { unzipSync } from "fflate";
import { withDerivedFields } from "./derived-fields";
import { bytesOf, type Files, type Splits, textOf } from "./loader";

interface Key {
  subtaskaenglish: Record<string, string>;
  subtaskbenglish: Record<string, string>;
}

/** Replies by id. A leaf is an empty list. */
interface Structure {
  [id: string]: Structure;
}

/** A tweet, a Reddit reply, a Reddit `more` stub with no body, or the listing that holds a Reddit source post. */
interface Post {
  text?: string;
  in_reply_to_status_id_str?: string | null;
  data?: { body?: string; children?: { data?: { title: string; selftext: string } }[] };
}

interface Thread {
  platform: string;
  event: string;
  structure: Structure;
  /** By file name, as a tweet's own `id` does not fit a number. */
  posts: Map<string, Post>;
}

const THREAD_FILE =
  /^[^/]+\/(?:twitter-[^/]+\/([^/]+)|reddit-[^/]+)\/(\w+)\/(?:structure|(?:source-tweet|replies)\/(\w+))\.json$/;
const KEY_FILE = /^[^/]+\/(train|dev)-key\.json$/;

function readZip(files: Files, name: string): Files {
  const filter = (file: { name: string }): boolean => THREAD_FILE.test(file.name) || KEY_FILE.test(file.name);
  return new Map(Object.entries(unzipSync(bytesOf(files, name), { filter })));
}

function readThreads(files: Files): Map<string, Thread> {
  const threads = new Map<string, Thread>();
  for (const path of files.keys()) {
    const [, event, threadId, postId] = THREAD_FILE.exec(path) ?? [];
    if (!threadId) continue;
    const platform = event ? "twitter" : "reddit";
    const thread = threads.get(threadId) ?? { platform, event: event ?? platform, structure: {}, posts: new Map() };
    threads.set(threadId, thread);
    if (postId) thread.posts.set(postId, JSON.parse(textOf(files, path)));
    else thread.structure = JSON.parse(textOf(files, path));
  }
  return threads;
}

function postText({ text, data }: Post): string {
  const source = data?.children?.[0]?.data;
  return text ?? data?.body ?? [source?.title, source?.selftext].filter(Boolean).join("\n\n");
}

/** Each reply's parent: its nearest ancestor that has a file, or else the source post. */
function parentsOf(source: string, { structure, posts }: Thread): Map<string, string> {
  const parents = new Map<string, string>();
  function walk(replies: Structure, ancestor: string): void {
    for (const [id, below] of Object.entries(replies)) {
      const post = posts.get(id);
      // The test trees are flattened, but each tweet still says what it answers.
      const answered = post?.in_reply_to_status_id_str;
      if (post && id !== source) parents.set(id, answered && posts.has(answered) ? answered : ancestor);
      walk(below, post ? id : ancestor);
    }
  }
  walk(structure, source);
  return parents;
}

/** Depth first, so a post follows its parent. Sorting makes the order the same however the archive was packed. */
function threadItems(source: string, thread: Thread, key: Key): LabelledItem[] {
  const { platform, event, posts } = thread;
  const parents = parentsOf(source, thread);
  const replies = [...parents.keys()].sort();
  function from(id: string): LabelledItem[] {
    const parent = parents.get(id);
    const stance = key.subtaskaenglish[id];
    const item = {
      id,
      text: postText(posts.get(id)!),
      fields: { thread: source, ...(parent && { parent }), platform, event },
      labels: parent ? { stance } : { stance, veracity: key.subtaskbenglish[id] },
    };
    return [item, ...replies.filter((reply) => parents.get(reply) === id).flatMap(from)];
  }
  return from(source);
}

export function loadRumourEval(downloaded: Files): Splits {
  const files = new Map([
    ...downloaded,
    ...readZip(downloaded, "rumoureval-2019-training-data.zip"),
    ...readZip(downloaded, "rumoureval-2019-test-data.zip"),
  ]);
  const threads = readThreads(files);
  // Train and dev tweets share their folders: only the keys tell them apart.
  function split(keyFile: string): LabelledItem[] {
    const key: Key = JSON.parse(textOf(files, keyFile));
    const sources = Object.keys(key.subtaskbenglish).filter((source) => threads.has(source));
    return withDerivedFields(sources.sort().flatMap((source) => threadItems(source, threads.get(source)!, key)));
  }
  return {
    train: split("rumoureval-2019-training-data/train-key.json"),
    dev: split("rumoureval-2019-training-data/dev-key.json"),
    test: split("final-eval-key.json"),
  };
}
