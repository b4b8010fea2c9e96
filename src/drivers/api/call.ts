// An API request, its response and the result of checking them, as plain data.

import type { IncomingHttpHeaders } from 'node:http';
import type { Observation } from '../../model/driver.ts';
import type { Signal } from '../../model/finding.ts';
import type { Refusal } from '../../model/ledger.ts';
import type { CallRecord, Fault, FieldRecord } from '../../model/operation-records.ts';

/** A credential. `shown` is the shell variable that replaces it in a printed command. */
export interface Secret {
  in: 'header' | 'query';
  name: string;
  value: string;
  shown: string;
}

export interface Call {
  method: string;
  url: string;
  headers: Record<string, string>;
  body?: string;
  secrets: Secret[];
  /** A POST that changes nothing, and so may be sent again. */
  isRead?: boolean;
}

/** A request, with what the spec or capture says about it. */
export interface DescribedCall extends Call {
  /** Its parts without the private values that came from a capture or a response. */
  printed?(): Partial<Pick<Call, 'url' | 'headers' | 'body'>>;
  /** `open`: the spec demands a login elsewhere, but not here. `denied`: the capture was denied too. */
  access?: 'open' | 'denied';
  /** It repeats a read with other parameters, so it says nothing more about the credentials. */
  isVaried?: boolean;
}

export interface Answer {
  status: number;
  type: string;
  location?: string;
  headers?: IncomingHttpHeaders;
  /** The time until its headers. */
  ms?: number;
  text: string;
  /** Why the body was not read to its end, such as "is larger than the limit of 16 MB". The text is then empty. */
  cut?: string;
}

export type Reply = { answer: Answer } | { error: string } | { refusal: Refusal };

export interface Limits {
  deadlineMs?: number;
  largestBody?: number;
  /** Follows redirects within the origin. */
  follows?: (status: number) => boolean;
}

export interface Sent {
  call: DescribedCall;
  reply: Reply;
  /** Some value was made up, so a 4xx may be our fault. */
  isGuess: boolean;
}

export interface OperationSignal extends Signal {
  /** Present on a warning that is a regression where the baseline did not break these rules. */
  faults?: Fault[];
}

export interface LoggedCall extends CallRecord {
  call: DescribedCall;
}

/** The result of testing an operation. */
export interface Attempt extends Pick<Observation, 'untested'> {
  signals: OperationSignal[];
  /** Why it does not count as tested. */
  refusal?: Refusal;
  calls?: LoggedCall[];
  fields?: FieldRecord[];
}

/** The first is that of the plain request, and the others add to it. */
export function joinAttempts(plain: Attempt, ...others: Partial<Attempt>[]): Attempt {
  const all = [plain, ...others];
  return {
    refusal: plain.refusal,
    fields: all.find(({ fields }) => fields)?.fields,
    signals: all.flatMap(({ signals = [] }) => signals),
    calls: all.flatMap(({ calls = [] }) => calls),
    untested: all.flatMap(({ untested = [] }) => untested),
  };
}

export function statusOf(reply: Reply): number {
  return 'answer' in reply ? reply.answer.status : 0;
}

export function isSuccess(reply: Reply): reply is { answer: Answer } {
  return 'answer' in reply && reply.answer.status >= 200 && reply.answer.status < 300;
}

export function gap(reason: Refusal['reason'], detail?: string): Attempt {
  return { signals: [], refusal: { reason, detail } };
}
