const HAS_SCHEME = /^[a-z][a-z\d+.-]*:\/\//i;
const LOCAL_NAME = /^[\d.]+$|^\[|^[^.]+$|\.(?:localhost|local|test|internal)$/;

function toUrl(text: string): URL | undefined {
  return URL.canParse(text) ? new URL(text) : undefined;
}

/** Development servers speak http, and public sites https. */
function withLikelyScheme(text: string): URL | undefined {
  const url = /^[\w[\p{L}]/u.test(text) ? toUrl(`http://${text}`) : undefined;
  if (!url) return undefined;
  const hasPort = /^[^/?#]*:\d+(?:[/?#]|$)/.test(text);
  // One word or number is more likely a mistyped command or a port than a host.
  const isOneWord = !/^[^/?#]*[.[]/.test(text) && url.hostname !== 'localhost';
  if (isOneWord && !hasPort) return undefined;
  const isSecure = hasPort ? url.port.endsWith('443') : !LOCAL_NAME.test(url.hostname);
  return isSecure ? toUrl(`https://${text}`) : url;
}

export function parseHttpUrl(text: string): string | undefined {
  const url = HAS_SCHEME.test(text) || /^(?:mailto|tel):/i.test(text) ? toUrl(text) : withLikelyScheme(text);
  return url && /^https?:$/.test(url.protocol) && url.port !== '0' ? url.href : undefined;
}

/** Returns `host` or `host:port`. A pasted origin is taken too. */
export function parseHost(text: string): string | undefined {
  const hasScheme = HAS_SCHEME.test(text);
  const url = toUrl(hasScheme ? text.replace(/^ws/i, 'http') : `http://${text}`);
  if (!url || url.href !== `${url.origin}/` || /[*,]/.test(url.hostname) || /^\d+$/.test(text)) return undefined;
  if (!hasScheme && !/:\d+\/?$/.test(text)) return url.hostname;
  return `${url.hostname}:${url.port || (url.protocol === 'https:' ? 443 : 80)}`;
}

export function parseRequestPattern(text: string): string | undefined {
  const [, method, target = ''] = /^(GET|HEAD|OPTIONS|POST|PUT|PATCH|DELETE|QUERY|WS)\s+(\S+)$/i.exec(text) ?? [];
  const origin = /^(?:https?|wss?):\/\/[^/?#]+/i.exec(target)?.[0];
  const isValid = origin ? parseHost(origin) : /^\/(?!\/)/.test(target);
  return method && isValid ? `${method.toUpperCase()} ${target}` : undefined;
}

/** A request pattern whose method can read, or `ACTION` and the name of a Next.js server action. */
export function parseReadPattern(text: string): string | undefined {
  const action = /^ACTION\s+([\w$]+)$/i.exec(text)?.[1];
  if (action) return `ACTION ${action}`;
  return /^(?:GET|HEAD|POST|QUERY)\s/i.test(text) ? parseRequestPattern(text) : undefined;
}

/** Tells a spec's URL from its path. */
export function isUrl(source: string | undefined): boolean {
  return /^https?:\/\//i.test(source ?? '');
}

export function withoutLogin(target: string): string {
  return Object.assign(new URL(target), { username: '', password: '' }).href;
}
