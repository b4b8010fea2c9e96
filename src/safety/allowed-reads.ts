// The requests that the user has declared to be reads, and the option that would declare one.
import { committingName, committingWord } from './committing-urls.ts';
import { destructiveWord } from './destructive-urls.ts';
import { bodyHoldsMutation } from './graphql.ts';
import { shellQuote } from './shell.ts';
import { patternFor, RequestPattern } from './url-patterns.ts';
import { readingsOf } from './vocabulary.ts';

const ACTION = 'ACTION ';
/** Rails, Laravel and others take the real method from a form's field. */
const METHOD_FIELD = /(?:^|&)_method=(?!get|post)|name="_method"\s+(?!get|post)\w|"_method"\s*:\s*"(?!get|post)/i;
const WRITING_VERB = /^(?:create|update|save|add|set|insert|upsert|edit|upload|submit|new|login|register|signup)$/;

export interface ReadCandidate {
  method: string;
  url: URL;
  isTrusted: boolean;
  body?: string;
  contentType?: string;
  /** Present for a call of a Next.js server action. Its name is known only if the app's scripts give it. */
  serverAction?: { name?: string };
}

/** The patterns of `--allow-read`. */
export class AllowedReads {
  private readonly actions: string[];
  private readonly patterns: RequestPattern[];

  constructor(patterns: readonly string[]) {
    this.actions = patterns.filter((each) => each.startsWith(ACTION)).map((each) => each.slice(ACTION.length));
    this.patterns = patterns.filter((each) => !each.startsWith(ACTION)).map((each) => new RequestPattern(each));
  }

  /** A wildcard never stands for "approve": the pattern has to spell it out. */
  patternsFor(method: string, url: URL, isTrusted: boolean): RequestPattern[] {
    const matching = this.patterns.filter((pattern) => pattern.matches(method, url, isTrusted));
    const commits = matching.length > 0 && committingWord(url.pathname + url.search);
    return commits ? matching.filter(({ namesCommit }) => namesCommit) : matching;
  }

  /** A pattern does not cover a request that shows itself to be a write. */
  async covers({ method, url, isTrusted, body = '', contentType, serverAction }: ReadCandidate): Promise<boolean> {
    const action = serverAction?.name;
    if (action && isTrusted && method === 'POST' && this.actions.includes(action)) return true;
    if (!this.patternsFor(method, url, isTrusted).length || (action && namesWrite(action))) return false;
    return !METHOD_FIELD.test(body) && !(await bodyHoldsMutation(body, contentType));
  }
}

function namesWrite(name: string): boolean {
  const [verb = ''] = readingsOf(name).at(-1) ?? [];
  return WRITING_VERB.test(verb) || !!(destructiveWord(`/${name}`) ?? committingName(name));
}

/** The `--allow-read` for a refused request. None is offered for what looks like a write, as it would reach the base deploy. */
export async function allowReadFlag(request: ReadCandidate): Promise<string | undefined> {
  const { method, url, isTrusted, serverAction } = request;
  if (!/^(?:POST|QUERY)$/.test(method)) return undefined;
  // A path would cover all the server actions of its page.
  if (serverAction && !(serverAction.name && isTrusted)) return undefined;
  const name = serverAction?.name ?? url.pathname.split(/[/.]/).findLast(Boolean) ?? '';
  if (namesWrite(name) || (!serverAction && committingWord(url.pathname + url.search))) return undefined;
  const pattern = serverAction ? ACTION + name : patternFor(method, url, isTrusted);
  return (await new AllowedReads([pattern]).covers(request)) ? `--allow-read ${shellQuote(pattern)}` : undefined;
}
