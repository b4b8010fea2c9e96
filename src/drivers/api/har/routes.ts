import type { Entry } from 'har-format';
import { stableHash } from '../../../model/hash.ts';
import { routeTemplate } from '../../../model/route-template.ts';
import { isSecretName } from '../../../safety/secret-patterns.ts';
import { thirdPartyKind } from '../../../safety/third-parties.ts';
import { isRecord } from '../../../settings/parse-value.ts';
import { isJson, parseJson } from '../replies.ts';

const ASSET = /^(?:image|font|audio|video)\/|css|javascript|wasm/i;

/** The HAR entry that represents a route. */
export interface Recorded {
  name: string;
  method: string;
  path: string;
  variant?: string;
  /** On the deploy. */
  url: string;
  entry: Entry;
  hasBody: boolean;
}

function isCall({ request: { url, method }, response }: Entry): boolean {
  if (!/^https?:/i.test(url) || !URL.canParse(url) || !/^[A-Za-z]+$/.test(method)) return false;
  const { status = 0, content } = response ?? {};
  return status >= 200 && !ASSET.test(content?.mimeType ?? '') && !thirdPartyKind(url);
}

/** A recorded URL on the deploy, without the credentials in its query. */
function deployUrlOf(recorded: URL, base: URL | undefined): string {
  for (const name of [...recorded.searchParams.keys()])
    if (isSecretName(name) || /^(?:key|sig|code)$/i.test(name)) recorded.searchParams.delete(name);
  const folder = base?.pathname.replace(/\/*$/, '') ?? '';
  const prefix = `${recorded.pathname}/`.startsWith(`${folder}/`) ? '' : folder;
  return (base ?? recorded).origin + prefix + recorded.pathname + recorded.search;
}

export function bodyTextOf({ response }: Entry): string {
  const { text, encoding } = response.content ?? {};
  return encoding === 'base64' ? Buffer.from(text ?? '', 'base64').toString() : String(text ?? '');
}

/** GraphQL operations share one URL. */
function variantOf(text = ''): string | undefined {
  const body = /^\s*\{/.test(text) && parseJson(text);
  if (!isRecord(body) || typeof body.query !== 'string') return undefined;
  return /^\s*\w+\s+(\w+)/.exec(body.query)?.[1] ?? stableHash(body.query);
}

/** The routes of a capture, by origin. */
export class Routes {
  private readonly origins = new Map<string, { weight: number; routes: Map<string, Recorded> }>();

  constructor(private readonly base: URL | undefined) {}

  /** Those of the origin that most of the capture's JSON came from. */
  get main(): Recorded[] {
    const [heaviest] = [...this.origins.values()].sort((a, b) => b.weight - a.weight);
    return [...(heaviest?.routes.values() ?? [])];
  }

  /** Keeps a route's first entry, or its first with a body to compare. */
  add(entry: Entry): void {
    if (!isCall(entry)) return;
    const { request, response } = entry;
    response.status = Number(response.status);
    const recorded = new URL(request.url);
    const held = this.origins.get(recorded.origin) ?? { weight: 0, routes: new Map<string, Recorded>() };
    this.origins.set(recorded.origin, held);
    held.weight += isJson(response.content?.mimeType ?? '') ? 1000 : 1;

    const url = deployUrlOf(recorded, this.base);
    const [method, path, variant] = [
      request.method.toUpperCase(),
      routeTemplate(url),
      variantOf(request.postData?.text),
    ];
    const name = [method, path, variant].filter(Boolean).join(' ');
    const hasBody = response.status < 300 && !!response.content?.text;
    const existing = held.routes.get(name);
    if (!existing || (hasBody && !existing.hasBody))
      held.routes.set(name, { name, method, path, variant, url, entry, hasBody });
  }
}
