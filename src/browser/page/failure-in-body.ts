// Some servers answer a refused write with 200, and say in the body that it failed.

/** A longer answer is data. */
const MAX_LENGTH = 20_000;

interface Envelope {
  type?: unknown;
  status?: unknown;
  ok?: unknown;
  success?: unknown;
  errors?: unknown;
  data?: unknown;
}

const { parse } = JSON;

function envelopeOf(body: unknown): Envelope {
  if (typeof body !== 'string') return body ?? {};
  try {
    return body.length <= MAX_LENGTH && body.startsWith('{') ? parse(body) : {};
  } catch {
    return {};
  }
}

/** `body` is parsed, or text. It knows SvelteKit's form actions, GraphQL, and the common `ok` and `success` flags. */
export function saysFailure(body: unknown): boolean {
  const { type, status, ok, success, errors, data } = envelopeOf(body);
  if (ok === false || success === false) return true;
  if (type === 'failure') return Number(status) >= 400;
  return Array.isArray(errors) && errors.length > 0 && Object.values(data ?? {}).every((value) => value === null);
}
