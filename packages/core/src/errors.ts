/** A failure that the user can act on. Its message gives the cause and the fix, and is shown with no stack trace. */
export class Failure extends Error {
  override name = "Failure";
}

/** A wrong call: an unknown task, a missing option, a value out of range. */
export class UsageError extends Failure {
  override name = "UsageError";
}
