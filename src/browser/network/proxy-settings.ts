// The proxy that the machine's environment names, by the conventions of curl.
import ipaddr from 'ipaddr.js';
import { refuse } from '../../model/errors.ts';
import { hostAndPort, isLoopback, withoutBrackets } from '../../safety/hosts.ts';

function variable(name: string, env: NodeJS.ProcessEnv): string {
  return (env[name.toLowerCase()] || env[name] || '').trim();
}

function proxyIn(name: string, env: NodeJS.ProcessEnv): URL | undefined {
  const value = variable(name, env);
  if (!value) return undefined;
  const proxy = URL.parse(value.includes('://') ? value : `http://${value}`);
  if (proxy && /^https?:$/.test(proxy.protocol)) return proxy;
  // The value is not quoted, as it may hold a password.
  return refuse(`${name} cannot be used. Expected an http or https URL, such as http://proxy.example.com:3128.`);
}

function isExempt(url: URL, entry: string): boolean {
  const host = withoutBrackets(url.hostname);
  if (ipaddr.isValidCIDR(entry)) {
    const [range, bits] = ipaddr.parseCIDR(entry);
    const address = ipaddr.isValid(host) ? ipaddr.parse(host) : undefined;
    return address?.kind() === range.kind() && address.match(range, bits);
  }
  const name = entry.replace(/^\*?\./, '');
  const forms = [host, url.hostname, hostAndPort(url)];
  return entry === '*' || forms.some((form) => form === name || form.endsWith(`.${name}`));
}

export function hasProxy(env = process.env): boolean {
  return !!(variable('HTTPS_PROXY', env) || variable('HTTP_PROXY', env));
}

/** The proxy for an http or https URL. Loopback never has one: there it would mean the proxy's own machine. */
export function proxyFor(url: URL, env = process.env): URL | undefined {
  if (!hasProxy(env) || isLoopback(url.hostname)) return undefined;
  const exemptions =
    variable('NO_PROXY', env)
      .toLowerCase()
      .match(/[^\s,]+/g) ?? [];
  if (exemptions.some((entry) => isExempt(url, entry))) return undefined;
  return proxyIn(url.protocol === 'https:' ? 'HTTPS_PROXY' : 'HTTP_PROXY', env);
}
