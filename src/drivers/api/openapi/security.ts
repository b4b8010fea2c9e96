import type { ContractOperation } from '../../../model/contract.ts';
import type { Secret } from '../call.ts';
import { bearer, type Login, type Logins, withPreviewSecrets } from '../logins.ts';
import type { Endpoint } from './endpoints.ts';
import type { Documents, Node } from './ref-loader.ts';

/** Where a token is sent by preference, when an operation offers a choice. A query ends up in logs. */
const PLACES = ['authorization', 'header', 'cookie', 'query'];

/** How the spec says that operations are authenticated. */
export class Security {
  constructor(
    private readonly documents: Documents,
    private readonly logins: Logins,
  ) {}

  /** Whether an endpoint demands a login, and if so whether it says so itself. */
  demandOf(endpoint: Endpoint): 'own' | 'inherited' | undefined {
    const choices = this.choicesOf(endpoint);
    if (!choices.length || choices.some((schemes) => !schemes.length)) return undefined;
    return endpoint.node.security ? 'own' : 'inherited';
  }

  /** The ways to log in, named by what a client sends and not by the spec's own names. */
  waysOf(endpoint: Endpoint): ContractOperation['security'] {
    const describe = ({ type, scheme, in: place, name }: Node): string => {
      if (type === 'apiKey') return `the ${place} "${String(name).toLowerCase()}"`;
      return type === 'basic' || /^basic$/i.test(scheme) ? 'a password' : 'a bearer token';
    };
    return (this.demandOf(endpoint) ? this.choicesOf(endpoint) : []).map((schemes) => ({
      schemes: schemes.map(describe).sort().join(' and '),
      scopes: schemes.flatMap(({ wanted }) => (Array.isArray(wanted) ? wanted.map(String) : [])),
    }));
  }

  /** Whether the spec knows of logins, and demands none for an endpoint. */
  isOpen(endpoint: Endpoint): boolean {
    return Object.keys(this.schemes).length > 0 && !this.demandOf(endpoint);
  }

  secretsFor(endpoint: Endpoint, login: Login | undefined): Secret[] {
    const { logins } = this;
    const choices = this.choicesOf(endpoint).filter((schemes) => schemes.length);
    const filled = choices.map((schemes) => schemes.map((scheme) => this.secretFor(scheme, login)));
    const rank = (secrets: Secret[]): number =>
      Math.max(...secrets.map(({ in: place, name }) => PLACES.indexOf(PLACES.includes(name) ? name : place)));
    const [best] = filled
      .filter((secrets): secrets is Secret[] => secrets.every(Boolean))
      .sort((a, b) => rank(a) - rank(b));
    // Many specs declare no security although the server requires a token.
    return withPreviewSecrets(logins, best ?? (login ? [bearer(login)] : []));
  }

  /** The preview's headers that remain when the operation's own credentials are left out. */
  withoutLogin(endpoint: Endpoint): Secret[] {
    const names = this.choicesOf(endpoint)
      .flat()
      .map((scheme) =>
        scheme.type !== 'apiKey'
          ? 'authorization'
          : scheme.in === 'cookie'
            ? 'cookie'
            : String(scheme.name).toLowerCase(),
      );
    return this.logins.previewSecrets.filter(({ name }) => !names.includes(name));
  }

  private get schemes(): Node {
    const { root } = this.documents.main;
    return root.components?.securitySchemes ?? root.securityDefinitions ?? {};
  }

  private choicesOf({ node }: Endpoint): Node[][] {
    const { schemes } = this;
    const choices = node.security ?? this.documents.main.root.security;
    return (Array.isArray(choices) ? choices : []).map((choice) =>
      Object.keys(choice ?? {}).map((name) => ({
        id: name,
        wanted: choice[name],
        ...this.documents.resolve(schemes[name]),
      })),
    );
  }

  private secretFor(scheme: Node, login: Login | undefined): Secret | undefined {
    if (scheme.type === 'basic' || /^basic$/i.test(scheme.scheme)) {
      if (!login?.token.includes(':')) return undefined;
      return { in: 'header', name: 'authorization', value: `Basic ${btoa(login.token)}`, shown: `-u "${login.shown}"` };
    }
    if (scheme.type !== 'apiKey') return login && bearer(login);
    const key = login?.role ? login : (this.logins.key ?? login);
    if (!key) return undefined;
    const { token, shown } = key;
    const name = String(scheme.name);
    if (scheme.in === 'query') return { in: 'query', name, value: token, shown };
    if (scheme.in === 'cookie')
      return {
        in: 'header',
        name: 'cookie',
        value: `${name}=${token}`,
        shown: `${name.replace(/[^\w.-]/g, '')}=${shown}`,
      };
    // Swagger 2.0 has no bearer scheme, and writes one as a key in this header.
    const isBearer = /^authorization$/i.test(name) && /bearer|jwt|token/i.test(`${scheme.id} ${scheme.description}`);
    return isBearer ? bearer(key) : { in: 'header', name: name.toLowerCase(), value: token, shown };
  }
}
