import type { Socket } from 'node:net';
import { type ConnectionOptions, createSecureContext, type SecureContext, TLSSocket } from 'node:tls';
import { startTls } from './connect.ts';
import { extraCertificates } from './extra-certificates.ts';
import { createLocalCertificate, type LocalCertificate } from './local-certificate.ts';

/**
 * Has Node verify a server in the browser's place, and shows the browser a local certificate. Chromium takes no
 * further authorities, and its list of accepted keys checks no signature, name or date. So only our own key is on it.
 */
export class TlsBridge {
  private readonly authorities = extraCertificates();
  private extraContext?: SecureContext;
  private local?: LocalCertificate;
  /** The origins that Node could not verify. The browser checks these itself. */
  private readonly unverified = new Set<string>();

  get hasAuthorities(): boolean {
    return this.authorities.length > 0;
  }

  get certificate(): LocalCertificate {
    this.local ??= createLocalCertificate();
    return this.local;
  }

  /** Whether a connection is worth trying. `mustRead`: we need its plain text, whoever has signed its certificate. */
  applies({ origin }: URL, mustRead: boolean): boolean {
    return mustRead || (this.hasAuthorities && !this.unverified.has(origin));
  }

  /** Both sides in plain text. If the server is not verified, its socket is spent and the client's is untouched. */
  async open(client: Socket, server: Socket, url: URL, options: { isWebSocket?: boolean; mustRead: boolean }) {
    const settings: ConnectionOptions = { ALPNProtocols: options.isWebSocket ? ['http/1.1'] : ['h2', 'http/1.1'] };
    if (!options.mustRead) {
      this.extraContext ??= createSecureContext({ ca: this.authorities });
      settings.secureContext = this.extraContext;
    }
    const verified = await startTls(server, url, settings).catch(({ code = '' }) => {
      if (/CERT|SIGNATURE|ISSUER/.test(code)) this.unverified.add(url.origin);
    });
    if (!verified) return undefined;
    const ALPNProtocols = [verified.alpnProtocol || 'http/1.1'];
    const secureContext = this.certificate.context;
    return { client: new TLSSocket(client, { isServer: true, secureContext, ALPNProtocols }), server: verified };
  }
}
