import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/settings/urls.ts
var HAS_SCHEME = /^[a-z][a-z\d+.-]*:\/\//i;
var LOCAL_NAME = /^[\d.]+$|^\[|^[^.]+$|\.(?:localhost|local|test|internal)$/;
function toUrl(text) {
  return URL.canParse(text) ? new URL(text) : void 0;
}
function withLikelyScheme(text) {
  const url = /^[\w[\p{L}]/u.test(text) ? toUrl(`http://${text}`) : void 0;
  if (!url) return void 0;
  const hasPort = /^[^/?#]*:\d+(?:[/?#]|$)/.test(text);
  const isOneWord = !/^[^/?#]*[.[]/.test(text) && url.hostname !== "localhost";
  if (isOneWord && !hasPort) return void 0;
  const isSecure = hasPort ? url.port.endsWith("443") : !LOCAL_NAME.test(url.hostname);
  return isSecure ? toUrl(`https://${text}`) : url;
}
function parseHttpUrl(text) {
  const url = HAS_SCHEME.test(text) || /^(?:mailto|tel):/i.test(text) ? toUrl(text) : withLikelyScheme(text);
  return url && /^https?:$/.test(url.protocol) && url.port !== "0" ? url.href : void 0;
}
function parseHost(text) {
  const hasScheme = HAS_SCHEME.test(text);
  const url = toUrl(hasScheme ? text.replace(/^ws/i, "http") : `http://${text}`);
  if (!url || url.href !== `${url.origin}/` || /[*,]/.test(url.hostname) || /^\d+$/.test(text)) return void 0;
  if (!hasScheme && !/:\d+\/?$/.test(text)) return url.hostname;
  return `${url.hostname}:${url.port || (url.protocol === "https:" ? 443 : 80)}`;
}
function parseRequestPattern(text) {
  const [, method, target = ""] = /^(GET|HEAD|OPTIONS|POST|PUT|PATCH|DELETE|QUERY|WS)\s+(\S+)$/i.exec(text) ?? [];
  const origin = /^(?:https?|wss?):\/\/[^/?#]+/i.exec(target)?.[0];
  const isValid = origin ? parseHost(origin) : /^\/(?!\/)/.test(target);
  return method && isValid ? `${method.toUpperCase()} ${target}` : void 0;
}
function parseReadPattern(text) {
  const action = /^ACTION\s+([\w$]+)$/i.exec(text)?.[1];
  if (action) return `ACTION ${action}`;
  return /^(?:GET|HEAD|POST|QUERY)\s/i.test(text) ? parseRequestPattern(text) : void 0;
}
function isUrl(source) {
  return /^https?:\/\//i.test(source ?? "");
}
function withoutLogin(target) {
  return Object.assign(new URL(target), { username: "", password: "" }).href;
}

export {
  parseHttpUrl,
  parseHost,
  parseRequestPattern,
  parseReadPattern,
  isUrl,
  withoutLogin
};
