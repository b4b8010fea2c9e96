import { readFileSync } from 'node:fs';
import { rootCertificates } from 'node:tls';

const compact = (pem: string): string => pem.replace(/\s/g, '');

/** The certificates of NODE_EXTRA_CA_CERTS. It often names a system's whole bundle, so public roots are left out. */
export function extraCertificates(path = process.env.NODE_EXTRA_CA_CERTS): string[] {
  if (!path) return [];
  try {
    const all = readFileSync(path, 'utf8').match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g) ?? [];
    const known = new Set(rootCertificates.map(compact));
    return all.filter((pem) => !known.has(compact(pem)));
  } catch {
    // Node has warned of it at its start.
    return [];
  }
}
