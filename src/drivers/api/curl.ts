import { REDACTED } from '../../safety/secret-patterns.ts';
import { shellQuote } from '../../safety/shell.ts';
import type { DescribedCall } from './call.ts';

/** A command that repeats a call. Its credentials are variables, which the shell fills in. */
export function curlFor(call: DescribedCall): string {
  const { method, url, headers, body, secrets } = { ...call, ...call.printed?.() };
  const words = [
    'curl',
    '-i',
    '-g',
    ...(method === 'GET' ? [] : method === 'HEAD' ? ['-I'] : ['-X', shellQuote(method)]),
    shellQuote(new URL(url).href.replaceAll(encodeURIComponent(REDACTED), REDACTED)),
  ];
  const { cookie, ...plain } = headers;
  let cookies = cookie ? shellQuote(cookie) : '';
  for (const [name, value] of Object.entries(plain))
    if (!secrets.some((secret) => secret.name === name)) words.push('-H', shellQuote(`${name}: ${value}`));
  for (const { in: place, name, shown } of secrets) {
    const plainName = name.replace(/[^\w.-]/g, '');
    if (shown.startsWith('-')) words.push(shown);
    else if (place === 'query') words.push('--url-query', `"${plainName}=${shown}"`);
    else if (name === 'cookie') cookies += `"${cookies && '; '}${shown}"`;
    else words.push('-H', `"${plainName}: ${shown}"`);
  }
  if (cookies) words.push('-b', cookies);
  if (body !== undefined) words.push('--data-raw', shellQuote(body));
  return words.join(' ');
}
