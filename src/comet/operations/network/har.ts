// http://www.softwareishard.com/blog/har-12-spec/
import { isUtf8 } from 'node:buffer';
import type { Content, Cookie, Entry, Har, Header, Timings } from 'har-format';
import { VERSION } from '../../../model/version.ts';
import { maskField } from '../../../safety/audit-masks.ts';
import { Redactor } from '../../../safety/redact.ts';
import { isSecretName, REDACTED } from '../../../safety/secret-patterns.ts';
import type { Exchange } from './recording.ts';

const HTTP_VERSIONS: Record<string, string> = { h2: 'HTTP/2', h3: 'HTTP/3' };
const FORM_PART = /(name="([^"\r\n]*)"[^\r\n]*\r\n(?:[^\r\n]+\r\n)*\r\n)[\s\S]*?(?=\r\n--)/g;

type Mask = Pick<Redactor, 'text' | 'deep'>;

const isSecretField = (name: string): boolean => isSecretName(name) || maskField(name, name) !== undefined;

function headersOf(headers: Record<string, string> = {}): Header[] {
  return Object.entries(headers).flatMap(([name, lines]) => lines.split('\n').map((value) => ({ name, value })));
}

function valuesOf(headers: Header[], wanted: string): string[] {
  return headers.flatMap(({ name, value }) => (name.toLowerCase() === wanted ? value : []));
}

function cookieOf(pair: string): Cookie {
  const [, name = '', value = ''] = /^\s*(?:([^=;]*)=)?([^;]*)/.exec(pair) ?? [];
  return { name, value };
}

function timingsOf({ sent, response, endedAt = sent.timestamp }: Exchange): Timings {
  const { timing } = response ?? {};
  const span = (from: number, to: number): number => Math.round(Math.max(0, to - from) * 1000) / 1000;
  if (!timing || timing.sendStart < 0)
    return { send: 0, wait: span(sent.timestamp * 1000, endedAt * 1000), receive: 0 };
  const phase = (from: number, to: number): number => (from < 0 ? -1 : span(from, to));
  const first = [timing.dnsStart, timing.connectStart, timing.sendStart].find((start) => start >= 0) ?? 0;
  return {
    blocked: span(sent.timestamp * 1000, timing.requestTime * 1000 + first),
    dns: phase(timing.dnsStart, timing.dnsEnd),
    connect: phase(timing.connectStart, timing.connectEnd),
    ssl: phase(timing.sslStart, timing.sslEnd),
    send: span(timing.sendStart, timing.sendEnd),
    wait: span(timing.sendEnd, timing.receiveHeadersEnd),
    receive: span(timing.requestTime * 1000 + timing.receiveHeadersEnd, endedAt * 1000),
  };
}

/** The browser also base64-encodes text of an unknown type, which would hide secrets from the redactor. */
function textOf(body: Exchange['body']): Pick<Content, 'text' | 'encoding'> {
  if (!body?.base64Encoded) return { text: body?.body };
  const bytes = Buffer.from(body.body, 'base64');
  return isUtf8(bytes) ? { text: bytes.toString() } : { text: body.body, encoding: 'base64' };
}

function entryOf(exchange: Exchange): Entry {
  const { sent, response, wire, body, error, endedAt } = exchange;
  const { method, url, postData } = sent.request;
  const requestHeaders = headersOf(wire.request ?? sent.request.headers);
  const responseHeaders = headersOf(wire.response ?? response?.headers);
  const httpVersion = HTTP_VERSIONS[response?.protocol ?? ''] ?? response?.protocol?.toUpperCase() ?? '';
  const timings = timingsOf(exchange);
  const { blocked = 0, dns = 0, connect = 0, send = 0, wait, receive } = timings;
  return {
    startedDateTime: new Date(sent.wallTime * 1000).toISOString(),
    time: [blocked, dns, connect, send, wait, receive].reduce((sum, part) => sum + Math.max(part, 0), 0),
    request: {
      method,
      url,
      httpVersion,
      cookies: valuesOf(requestHeaders, 'cookie').flatMap((line) => line.split(';').map(cookieOf)),
      headers: requestHeaders,
      queryString: queryOf(url),
      postData: postData ? { mimeType: valuesOf(requestHeaders, 'content-type')[0] ?? '', text: postData } : undefined,
      headersSize: -1,
      bodySize: postData ? Buffer.byteLength(postData) : sent.request.hasPostData ? -1 : 0,
    },
    response: {
      status: response?.status ?? 0,
      statusText: response?.statusText ?? '',
      httpVersion,
      cookies: valuesOf(responseHeaders, 'set-cookie').map(cookieOf),
      headers: responseHeaders,
      content: {
        size: exchange.size,
        mimeType: response?.mimeType ?? 'x-unknown',
        ...textOf(body),
      },
      redirectURL: valuesOf(responseHeaders, 'location')[0] ?? '',
      headersSize: -1,
      bodySize: -1,
      _transferSize: exchange.bytes,
    },
    cache: {},
    timings,
    serverIPAddress: response?.remoteIPAddress || undefined,
    comment: error ?? (endedAt ? undefined : 'It had not ended.'),
  };
}

function queryOf(url: string): Header[] {
  return [...(URL.parse(url)?.searchParams ?? [])].map(([name, value]) => ({ name, value }));
}

function maskBody(text: string, type: string, redactor: Mask): string {
  if (type.startsWith('multipart/'))
    return redactor.text(text.replace(FORM_PART, (part, head, name) => (isSecretField(name) ? head + REDACTED : part)));
  if (type.includes('urlencoded'))
    return redactor.text(
      text.replace(/([^&=]+)=[^&]*/g, (pair, name) => (isSecretField(name) ? `${name}=${REDACTED}` : pair)),
    );
  try {
    const hide = (name: string, value: unknown): unknown =>
      value && typeof value !== 'boolean' && isSecretField(name) ? REDACTED : value;
    return JSON.stringify(redactor.deep(JSON.parse(text, hide)));
  } catch {
    return redactor.text(text);
  }
}

/** Cookie values go to a redactor for this file only: many are plain words, which the daemon's must not go on masking. */
function mask(entries: Entry[], known: Redactor): void {
  const messages = entries.flatMap(({ request, response }) => [request, response]);
  const credentials = new Redactor(
    new Set(
      messages.flatMap(({ cookies, headers }) => [
        ...cookies.map(({ value }) => value),
        ...headers.flatMap(({ name, value }) => (isSecretName(name) ? value.replace(/^\w+ /, '') : [])),
      ]),
    ),
    { secretsOnly: true },
  );
  const redactor: Mask = {
    text: (text) => credentials.text(known.text(text)),
    deep: (data) => credentials.deep(known.deep(data)),
  };
  for (const message of messages) {
    for (const cookie of message.cookies) cookie.value = REDACTED;
    for (const header of message.headers)
      header.value = isSecretField(header.name) ? REDACTED : redactor.text(header.value);
  }
  for (const { request, response } of entries) {
    request.url = redactor.text(request.url);
    request.queryString = queryOf(request.url);
    response.redirectURL = redactor.text(response.redirectURL);
    for (const body of [request.postData, response.content.encoding ? undefined : response.content])
      if (body?.text) body.text = maskBody(body.text, body.mimeType, redactor);
  }
}

/** Without a redactor, nothing is masked. */
export function harOf(exchanges: readonly Exchange[], redactor?: Redactor): Har {
  const entries = exchanges.map(entryOf);
  if (redactor) mask(entries, redactor);
  return { log: { version: '1.2', creator: { name: 'comet', version: VERSION }, entries } };
}
