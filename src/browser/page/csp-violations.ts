import { sendNote } from './send-note.ts';

/**
 * Reports the inline scripts and handlers that the page's policy blocks. A blocked URL shows as a failed request, and
 * libraries probe for `eval` on purpose.
 */
export function watchCspViolations(): void {
  addEventListener(
    'securitypolicyviolation',
    ({ isTrusted, disposition, blockedURI, effectiveDirective, target }) => {
      if (!isTrusted || disposition !== 'enforce' || blockedURI !== 'inline') return;
      // A `javascript:void(0)` link is reported too, with no script element, and loses nothing.
      if (effectiveDirective === 'script-src-attr') sendNote({ type: 'csp-violation', what: 'handler' });
      else if (target instanceof HTMLScriptElement) sendNote({ type: 'csp-violation', what: 'script' });
    },
    true,
  );
}
