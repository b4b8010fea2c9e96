// Puts deafen.js into a page, and lets it past the page's security policy.
import { createHash } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const entryPoints = [fileURLToPath(new URL('deafen.js', import.meta.url))];
const [{ text: bundle }] = (await build({ entryPoints, bundle: true, minify: true, write: false })).outputFiles;

/** Without a locator the script does nothing. It is still sent, so that two runs differ only in the fault. */
export function scriptFor(locator = null) {
  // As ASCII, it has one hash in every encoding, and cannot close its tag.
  return `{const LOCATOR=JSON.parse(decodeURIComponent("${encodeURIComponent(JSON.stringify(locator))}"));${bundle}}`;
}

export function policyAllowing(script, policy) {
  const hash = `'sha256-${createHash('sha256').update(script).digest('base64')}'`;
  return policy.replace(/(?:default-src|script-src(?:-elem)?)\s[^;,"]*/gi, (directive) => {
    // A hash would switch 'unsafe-inline' off for the app's own scripts.
    const allowsInline = /'unsafe-inline'/.test(directive) && !/'(?:nonce-|sha\d|strict-dynamic)/.test(directive);
    return allowsInline ? directive : `${directive.replace("'none'", '')} ${hash}`;
  });
}

/** It goes before any policy in a `<meta>`, which binds only what follows. A fragment of a page is left alone. */
export function pageWith(script, html) {
  const start = /<head(?:\s[^>]*)?>/i.exec(html) ?? /<html[^>]*>/i.exec(html) ?? /<!doctype[^>]*>/i.exec(html);
  if (!start) return html;
  const end = start.index + start[0].length;
  return `${html.slice(0, end)}<script>${script}</script>${html.slice(end)}`;
}
