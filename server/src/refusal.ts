type Status = 400 | 401 | 403 | 404 | 409 | 413 | 422 | 429;

/** Why a request is not granted. It is thrown before anything has changed. */
export class Refusal extends Error {
  readonly status: Status;

  constructor(status: Status, cause: string) {
    super(cause);
    this.status = status;
  }
}

export function refuseUnless(ok: unknown, status: Status, cause: string): asserts ok {
  if (!ok) throw new Refusal(status, cause);
}
