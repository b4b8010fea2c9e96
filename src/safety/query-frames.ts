// Runs in pages, so it imports nothing.

/** tRPC names the kind of each call in its frame, and its server refuses a call of another kind. */
function isQuery(call: { method?: unknown; params?: { path?: unknown } } | null): boolean {
  const hasOnlyKnown = Object.keys(call ?? {}).every((member) => /^(?:id|jsonrpc|method|params)$/.test(member));
  return hasOnlyKnown && call?.method === 'query' && typeof call.params?.path === 'string';
}

/** Whether a socket frame holds nothing but tRPC queries. */
export function isQueryFrame(frame: unknown): boolean {
  if (typeof frame !== 'string' || !frame.includes('"query"')) return false;
  try {
    return [JSON.parse(frame)].flat().every(isQuery);
  } catch {
    return false;
  }
}
