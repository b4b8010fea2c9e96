import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/model/connection-errors.ts
function connectionFix(error) {
  if (/CERT_(?:DATE_INVALID|HAS_EXPIRED|NOT_YET_VALID)/.test(error)) return "Renew its certificate.";
  if (/CERT_(?:COMMON_NAME|ALTNAME)_INVALID/.test(error)) return "Use a host name that its certificate is for.";
  if (/CERT|UNABLE_TO_VERIFY/.test(error))
    return "Set NODE_EXTRA_CA_CERTS to a PEM file with its certificate, or that of the authority that signed it. The certificate must be in date, and name this host.";
  if (/^the proxy |_PROXY /.test(error)) return "Check HTTPS_PROXY and HTTP_PROXY, or list the host in NO_PROXY.";
  return "Check the URL, and that the server is running.";
}

export {
  connectionFix
};
