import { refuse } from '../../../model/errors.ts';
import { DEEPEST_NESTING, readJsonFile } from '../../../settings/json-file.ts';
import { didYouMean, isRecord, quote } from '../../../settings/parse-value.ts';
import type { Endpoint } from './endpoints.ts';
import { isNode } from './ref-loader.ts';
import type { Values } from './serialise.ts';

const PLACES = ['path', 'query', 'header', 'cookie'] as const;
const PARTS = [...PLACES, 'headers', 'body'];

export type Seed = Values & { body?: unknown };
export type Seeds = Map<Endpoint, Seed>;

/** The endpoint that a user means by `GET /orders/{id}` or by an operationId. */
export function endpointNamed(written: string, endpoints: readonly Endpoint[], where: string): Endpoint {
  const name = written.trim().replace(/^(\w+)\s+/, (_, method) => `${method.toUpperCase()} `);
  const found = endpoints.find((endpoint) => endpoint.name === name || endpoint.node.operationId === name);
  return (
    found ??
    refuse(
      `${where} names ${quote(written)}, which the spec does not have. ${didYouMean(name, endpoints.map((each) => each.name).slice(0, 2000)).slice(0, 300)}`,
    )
  );
}

function checkValues(value: unknown, entry: string, depth = 1): void {
  if (Number.isInteger(value) && !Number.isSafeInteger(value))
    refuse(`${entry} has an integer too large to read exactly. Put it in quotes.`);
  if (!isNode(value)) return;
  if (depth > DEEPEST_NESTING) refuse(`${entry} is nested more than ${DEEPEST_NESTING} levels deep.`);
  for (const each of Object.values(value)) checkValues(each, entry, depth + 1);
}

/**
 * Matches seed names to the spec's in any letter case, or a made-up value would be sent. Unknown path names are
 * errors.
 */
function underSpecNames(
  values: Record<string, unknown>,
  place: keyof Values,
  { path, parameters }: Endpoint,
  entry: string,
): Record<string, unknown> {
  const names =
    place === 'path'
      ? (path.match(/(?<=\{)[^}]+/g) ?? ([] as string[]))
      : parameters.filter((parameter) => parameter.in === place).map(({ name }) => name);
  const pairs = Object.entries(values).map(([written, value]) => {
    const name = names.includes(written) ? written : names.find((each) => each.toLowerCase() === written.toLowerCase());
    if (!name && place === 'path')
      refuse(`${entry} gives the path value ${quote(written)}, which ${path} does not have.`);
    return [name ?? written, value];
  });
  return Object.fromEntries(pairs);
}

export function seedsOf(content: unknown, endpoints: readonly Endpoint[], where: string): Seeds {
  if (!isRecord(content))
    return refuse(`${where} must be a JSON object of operations, such as {"GET /orders/{id}": {"path": {"id": 1}}}.`);
  return new Map(
    Object.entries(content).map(([name, seed]) => {
      const isSound =
        isRecord(seed) &&
        Object.entries(seed).every(([part, values]) => PARTS.includes(part) && (part === 'body' || isRecord(values)));
      if (!isSound)
        refuse(`${quote(name)} in ${where} must be an object of "path", "query", "headers", "cookie" and "body".`);
      const entry = `${quote(name)} in ${where}`;
      checkValues(seed, entry);
      const endpoint = endpointNamed(name, endpoints, where);
      const { headers, ...given } = seed as Seed & { headers?: Values['header'] };
      if (headers) given.header = { ...headers, ...given.header };
      for (const place of PLACES) given[place] &&= underSpecNames(given[place], place, endpoint, entry);
      return [endpoint, given];
    }),
  );
}

export async function readSeeds(path: string | undefined, endpoints: readonly Endpoint[]): Promise<Seeds> {
  return path ? seedsOf(await readJsonFile(path, 'seed file'), endpoints, `The seed file ${path}`) : new Map();
}

export async function readRoleSeeds(
  path: string | undefined,
  endpoints: readonly Endpoint[],
  roles: readonly (string | undefined)[],
): Promise<Map<string | undefined, Seeds>> {
  const content = path ? await readJsonFile(path, 'role seed file') : {};
  if (!isRecord(content)) return refuse(`The role seed file ${path} must be a JSON object of roles.`);
  return new Map(
    Object.entries(content).map(([role, seeds]) => {
      if (!roles.includes(role))
        refuse(
          `The role seed file ${path} names the role ${quote(role)}, which has no token in COMBER_API_AUTH_PROFILES.`,
        );
      return [role, seedsOf(seeds, endpoints, `The role ${quote(role)} of ${path}`)];
    }),
  );
}
