/** Each string or number in an object of the document. `field` is its path, such as `.orders[].total`. */
export function* fieldsOf(node, path = '') {
  if (Array.isArray(node)) for (const each of node) yield* fieldsOf(each, `${path}[]`);
  else if (node && typeof node === 'object')
    for (const [key, value] of Object.entries(node)) {
      const field = `${path}.${key}`;
      if (typeof value === 'string' || typeof value === 'number') yield { field, value, owner: node, key };
      else yield* fieldsOf(value, field);
    }
}

export function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Drops the field from every row that has it. */
export function withoutField(text, dropped) {
  const document = parseJson(text);
  const found = [...fieldsOf(document)].filter(({ field }) => field === dropped);
  for (const { owner, key } of found) delete owner[key];
  return found.length ? JSON.stringify(document) : text;
}
