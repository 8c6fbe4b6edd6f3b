import { Failure } from "@stancebench/core/errors";

/** Also stands for what exists but is not the viewer's to know of. */
export class NotFound extends Failure {
  override name = "NotFound";
}

export class NotSignedIn extends Failure {
  override name = "NotSignedIn";
}

export class Forbidden extends Failure {
  override name = "Forbidden";
}

/** A task whose data the site does not have yet. */
export class Unavailable extends Failure {
  override name = "Unavailable";
}

export class TooManyRequests extends Failure {
  override name = "TooManyRequests";

  constructor(
    message: string,
    readonly retryAfterSeconds: number,
  ) {
    super(message);
  }
}
