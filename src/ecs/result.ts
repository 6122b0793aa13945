export interface Refusal {
  ok: false;
  reason: string;
}

/** The result of reading input that may be bad: the value, or a sentence for the person who gave it. */
export type Result<T> = { ok: true; value: T } | Refusal;

export function accept<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function refuse(reason: string): Refusal {
  return { ok: false, reason };
}

export function orThrow<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.reason);
  return result.value;
}
