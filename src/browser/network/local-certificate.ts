import { createHash, generateKeyPairSync, sign } from 'node:crypto';
import { createSecureContext, type SecureContext } from 'node:tls';

export interface LocalCertificate {
  context: SecureContext;
  /** For `--ignore-certificate-errors-spki-list`. */
  keyHash: string;
}

const [INTEGER, BIT_STRING, UTF8_STRING, UTC_TIME, SEQUENCE, SET] = [0x02, 0x03, 0x0c, 0x17, 0x30, 0x31];
const ECDSA_WITH_SHA256 = Buffer.from('300a06082a8648ce3d040302', 'hex');
const COMMON_NAME = Buffer.from('0603550403', 'hex');

function der(tag: number, ...parts: Buffer[]): Buffer {
  const content = Buffer.concat(parts);
  const size = content.length;
  const length = size < 128 ? [size] : size < 256 ? [0x81, size] : [0x82, size >> 8, size & 255];
  return Buffer.concat([Buffer.from([tag, ...length]), content]);
}

/**
 * The certificate that the egress proxy shows the browser. Its key is new, and stays in memory. Node can read
 * certificates but not write them, so this encodes the few fields that RFC 5280 requires.
 */
export function createLocalCertificate(): LocalCertificate {
  const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const spki = publicKey.export({ type: 'spki', format: 'der' });
  const name = der(SEQUENCE, der(SET, der(SEQUENCE, COMMON_NAME, der(UTF8_STRING, Buffer.from('Comber')))));
  const validity = der(SEQUENCE, ...['200101000000Z', '491231235959Z'].map((time) => der(UTC_TIME, Buffer.from(time))));
  const fields = der(SEQUENCE, der(INTEGER, Buffer.of(1)), ECDSA_WITH_SHA256, name, validity, name, spki);
  const signature = der(BIT_STRING, Buffer.of(0), sign('sha256', fields, privateKey));
  const encoded = der(SEQUENCE, fields, ECDSA_WITH_SHA256, signature).toString('base64');
  return {
    context: createSecureContext({
      key: privateKey.export({ type: 'pkcs8', format: 'pem' }),
      cert: `-----BEGIN CERTIFICATE-----\n${encoded.replace(/.{64}(?!$)/g, '$&\n')}\n-----END CERTIFICATE-----\n`,
    }),
    keyHash: createHash('sha256').update(spki).digest('base64'),
  };
}
