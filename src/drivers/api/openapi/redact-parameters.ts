import { shownValue } from '../private-values.ts';
import type { Endpoint } from './endpoints.ts';
import { madeUp } from './parameter-values.ts';
import { groupsOf } from './paths.ts';
import type { Documents } from './ref-loader.ts';
import type { Values } from './serialise.ts';

/** A request's values without the private ones that responses gave. Those of the seed file and the spec stay. */
export function shownValues(
  documents: Documents,
  endpoint: Endpoint,
  values: Values,
  { seed, harvestedAt }: { seed: Values; harvestedAt: [keyof Values, string][] },
): Values {
  const shown = structuredClone(values);
  const hide = (place: keyof Values, name: string, owner?: string): void => {
    shown[place] = { ...shown[place], [name]: shownValue(name, values[place]?.[name], owner) };
  };
  for (const [place, name] of harvestedAt) hide(place, name);
  for (const { names, collection } of groupsOf(endpoint.path)) {
    for (const name of names) {
      const parameter = endpoint.parameters.find((each) => each.in === 'path' && each.name === name);
      const given = [seed.path?.[name], parameter && madeUp(documents, parameter)];
      if (!given.includes(values.path?.[name])) hide('path', name, collection.replace(/\/$/, ''));
    }
  }
  return shown;
}
