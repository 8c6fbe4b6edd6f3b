import type { Viewer } from "@stancebench/competition/viewer";
import { refresh } from "next/cache";
import { viewer } from "@/server/session";
import { attempt, type FormAction, textOf } from "./form-state";

export interface Posted {
  asking: Viewer;
  form: FormData;
  text: (name: string) => string;
  task: string;
}

/** The action of a form that changes something, and then shows its page afresh. */
export function change(apply: (posted: Posted) => Promise<unknown>, done?: string): FormAction {
  return async (_, form) =>
    attempt(async () => {
      await apply({ asking: await viewer(), form, text: (name) => textOf(form, name), task: textOf(form, "task") });
      refresh();
      return { done };
    });
}
