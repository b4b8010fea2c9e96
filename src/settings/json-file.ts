import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { ComberError, toFailure } from '../model/errors.ts';

const MEGABYTE = 1024 * 1024;
export const DEEPEST_NESTING = 100;
const UTF_16_MARKS: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };
export const NOT_TEXT = 'is not UTF-8 text. Save it as UTF-8';
const READ_PROBLEMS: Record<string, string> = {
  ENOENT: 'does not exist. Check the path',
  EISDIR: 'is a folder. Name the file in it',
  EACCES: 'may not be read. Check its permissions',
  ERR_ENCODING_INVALID_ENCODED_DATA: NOT_TEXT,
};

type Refuse = (problem: string) => never;

/** Windows PowerShell's `>` writes UTF-16, with a byte-order mark. */
export function encodingOf(bytes: Buffer): string {
  return UTF_16_MARKS[bytes.toString('hex', 0, 2)] ?? 'utf-8';
}

function decode(bytes: Buffer): string {
  return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
}

/** Returns nothing past the limit. */
async function readBytes(path: string, maxBytes: number): Promise<Buffer | undefined> {
  const stats = await stat(path);
  if (stats.isFile()) return stats.size <= maxBytes ? readFile(path) : undefined;
  // A pipe has no size to ask for.
  const bytes = Buffer.concat(await createReadStream(path, { end: maxBytes }).toArray());
  return bytes.length <= maxBytes ? bytes : undefined;
}

async function readText(path: string, maxBytes: number, refuse: Refuse): Promise<string> {
  let text: string | undefined;
  try {
    const bytes = await readBytes(path, maxBytes);
    text = bytes && decode(bytes);
  } catch (error) {
    refuse(READ_PROBLEMS[(error as NodeJS.ErrnoException).code ?? ''] ?? `cannot be read: ${toFailure(error).message}`);
  }
  if (text !== undefined) return text.includes('\0') ? refuse(NOT_TEXT) : text;
  return refuse(
    `is larger than the limit of ${maxBytes < MEGABYTE ? `${maxBytes} bytes` : `${Math.round(maxBytes / MEGABYTE)} MB`}`,
  );
}

/** Accepts comments and trailing commas. Its errors never quote the text, which may hold secrets. */
export async function parseLeniently(text: string, refuse: Refuse, deepest = DEEPEST_NESTING): Promise<unknown> {
  const { parse, printParseErrorCode, visit } = await import('jsonc-parser');
  const options = { allowTrailingComma: true };
  let depth = 0;
  const enter = () => {
    if (++depth > deepest) refuse(`is nested more than ${deepest} levels deep`);
  };
  const leave = () => void depth--;
  visit(
    text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onError(code, offset, _length, line, column) {
        const problem = printParseErrorCode(code)
          .replace(/\B[A-Z]/g, ' $&')
          .toLowerCase();
        const hint = /['‘’“”]/.test(text[offset] ?? '') ? '. JSON needs straight double quotes' : '';
        refuse(`is not valid JSON: ${problem} at line ${line + 1}, column ${column + 1}${hint}`);
      },
    },
    options,
  );
  return parse(text, [], options);
}

function refuser(path: string, what: string): Refuse {
  return (problem) => {
    throw new ComberError('bad-input', `The ${what} ${JSON.stringify(path)} ${problem}.`);
  };
}

export function readTextFile(path: string, what: string, maxBytes: number): Promise<string> {
  return readText(path, maxBytes, refuser(path, what));
}

/** `what` names the file in errors, such as "config file". */
export async function readJsonFile(path: string, what: string, maxBytes = 10 * MEGABYTE): Promise<unknown> {
  const refuse = refuser(path, what);
  const text = await readText(path, maxBytes, refuse);
  if (!text.trim()) refuse('is empty. Expected JSON');
  try {
    return JSON.parse(text);
  } catch {
    return parseLeniently(text, refuse);
  }
}
