import { Failure } from "@stancebench/core/errors";
import { isOutOfReach, OUT_OF_REACH_MESSAGE } from "@stancebench/db/client";

export interface FormState {
  error?: string;
  done?: string;
  /** A token or link that is shown this once. */
  secret?: { name: string; value: string };
}

export type FormAction = (previous: FormState, form: FormData) => Promise<FormState>;

export function textOf(form: FormData, name: string): string {
  const value = form.get(name);
  return typeof value === "string" ? value : "";
}

/** Turns a failure that the user can act on into the form's message. Anything else goes to the error page. */
export async function attempt(change: () => Promise<FormState>): Promise<FormState> {
  try {
    return await change();
  } catch (error) {
    if (error instanceof Failure) return { error: error.message };
    // The error page would lose what was typed.
    if (isOutOfReach(error)) return { error: OUT_OF_REACH_MESSAGE };
    throw error;
  }
}

/** Null where the field was left empty. What is no number is passed on as NaN, to be refused by name. */
export function numberOf(form: FormData, name: string): number | null {
  const text = textOf(form, name).trim();
  return text === "" ? null : Number(text);
}
