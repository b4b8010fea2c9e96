// What a GraphQL schema promised in the baseline and no longer does.
import { type GraphQLNamedType, getNamedType, isEnumType, isUnionType } from 'graphql/type/definition.js';
import type { GraphQLSchema } from 'graphql/type/schema.js';
import { buildSchema } from 'graphql/utilities/buildASTSchema.js';
import { findBreakingChanges, findDangerousChanges } from 'graphql/utilities/findBreakingChanges.js';
import type { OperationName } from '../../model/operation-address.ts';
import type { ApiDifference } from './api-difference.ts';

const KINDS: [RegExp, ApiDifference['kind']][] = [
  [/^DIRECTIVE_/, 'changed-spec'],
  [/^REQUIRED_/, 'newly-required'],
  [/_CHANGED_KIND$/, 'type-changed'],
  [/^(?:ARG_REMOVED|VALUE_REMOVED)/, 'request-refused'],
  [/./, 'field-removed'],
];

interface Member {
  name: string;
  type: Parameters<typeof getNamedType>[0];
  args?: readonly Member[];
  deprecationReason?: string | null;
}

function fieldsOf(type: GraphQLNamedType | null | undefined): Member[] {
  return type && 'getFields' in type ? Object.values(type.getFields()) : [];
}

/** Finds the root fields that are nearest to a type. */
function rootsFinder(schema: GraphQLSchema, path: string): (type: string, field?: string) => OperationName[] {
  const methods = new Map([
    [schema.getQueryType()?.name, 'query'],
    [schema.getMutationType()?.name, 'mutation'],
  ]);
  const users = new Map<string | undefined, [type: string, field?: string][]>();
  const note = (used: GraphQLNamedType | undefined, user: [string, string?]): void => {
    if (!users.get(used?.name)?.push(user)) users.set(used?.name, [user]);
  };
  for (const type of Object.values(schema.getTypeMap())) {
    for (const field of fieldsOf(type))
      for (const each of [field, ...(field.args ?? [])]) note(getNamedType(each.type), [type.name, field.name]);
    for (const member of isUnionType(type) ? type.getTypes() : []) note(member, [type.name]);
  }
  return (type, field) => {
    const seen = new Set([type]);
    for (let level: [string, string?][] = [[type, field]]; level.length; ) {
      const roots = level.flatMap(([owner, variant]) =>
        methods.has(owner) && variant ? { method: methods.get(owner) as string, path, variant } : [],
      );
      if (roots.length) return roots;
      level = level
        .flatMap(([owner]) => users.get(owner) ?? [])
        .filter(([owner]) => methods.has(owner) || (!seen.has(owner) && seen.add(owner)));
    }
    return [{ method: 'query', path, variant: '__schema' }];
  };
}

export function compareGraphql(beforeSdl: string, afterSdl: string, path: string): ApiDifference[] {
  const [before, after] = [beforeSdl, afterSdl].map((sdl) =>
    buildSchema(sdl, { assumeValid: true, noLocation: true }),
  ) as [GraphQLSchema, GraphQLSchema];
  const rootsIn = new Map([before, after].map((schema) => [schema, rootsFinder(schema, path)]));
  function tell(kind: ApiDifference['kind'], description: string, schema = before): ApiDifference {
    // The library names the place only in its sentence.
    const words = description.match(/\w+(?:\.\w+)?/g) ?? [];
    const [type = '', field] = (
      words.find((word) => word.includes('.')) ??
      words.findLast((word) => schema.getType(word)) ??
      ''
    ).split('.');
    const what = description.replace(/\.$/, '');
    return {
      kind,
      what,
      cause: what,
      fields: field ? [field] : [],
      operations: rootsIn.get(schema)?.(type, field) ?? [],
    };
  }

  const breaking = findBreakingChanges(before, after).flatMap(({ type, description }) => {
    // Whatever used a removed type has changed too, and is told.
    if (type === 'TYPE_REMOVED')
      return description.startsWith('Standard scalar') ? [] : tell('changed-spec', description);
    const [, owner = '', name] = /^(\w+)\.(\w+) was removed/.exec(description) ?? [];
    const [, value = '', enumName = ''] = /^(\w+) was removed from enum type (\w+)/.exec(description) ?? [];
    const holder = before.getType(enumName);
    const removed = isEnumType(holder)
      ? holder.getValue(value)
      : fieldsOf(before.getType(owner)).find((each) => each.name === name);
    if (removed?.deprecationReason)
      return tell('changed-spec', description.replace('was removed', 'was deprecated, and was removed'));
    const isRoot = [before.getQueryType(), before.getMutationType()].some((root) => root?.name === owner);
    return tell(
      isRoot ? 'operation-removed' : (KINDS.find(([pattern]) => pattern.test(type))?.[1] ?? 'changed-spec'),
      description,
    );
  });
  const dangerous = findDangerousChanges(before, after).map(({ type, description }) =>
    tell(type.startsWith('OPTIONAL_') ? 'spec-addition' : 'changed-spec', description),
  );
  const added = Object.values(after.getTypeMap()).flatMap((type) => {
    const old = new Set(fieldsOf(before.getType(type.name)).map(({ name }) => name));
    const fresh = old.size ? fieldsOf(type).filter(({ name, args }) => args && !old.has(name)) : [];
    return fresh.map(({ name }) => tell('spec-addition', `${type.name}.${name} is new`, after));
  });
  return [...breaking, ...dangerous, ...added];
}
