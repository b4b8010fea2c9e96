// Validates with ajv the keywords that apply to one value and do not descend into it.
import { Ajv2020, type ValidateFunction } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { lenientRegExp } from './parsed-schemas.ts';
import type { Node } from './ref-loader.ts';

const TYPES = ['null', 'boolean', 'object', 'array', 'number', 'integer', 'string'];
const NUMBERS = [
  'minimum',
  'maximum',
  'multipleOf',
  'minLength',
  'maxLength',
  'minItems',
  'maxItems',
  'minProperties',
  'maxProperties',
];
const BOUNDS = { exclusiveMinimum: 'minimum', exclusiveMaximum: 'maximum' };

export type Validators = (written: Node) => ValidateFunction;

/** Each dialect's rules, as JSON Schema 2020-12. What is malformed is left out. */
function rulesOf(written: Node): Node {
  const rules: Node = {};
  const types = [written.type].flat().map((type) => (type === null ? 'null' : type));
  if (types.length && types.every((type) => TYPES.includes(type))) rules.type = types;
  for (const name of NUMBERS) if (typeof written[name] === 'number') rules[name] = written[name];
  for (const name of ['pattern', 'format']) if (typeof written[name] === 'string') rules[name] = written[name];
  if (Array.isArray(written.enum) && written.enum.length) rules.enum = written.enum;
  if ('const' in written) rules.const = written.const;
  for (const [exclusive, bound] of Object.entries(BOUNDS)) {
    const limit = written[exclusive] === true ? written[bound] : written[exclusive];
    if (typeof limit === 'number') rules[exclusive] = limit;
  }
  return rules;
}

/** A spec has thousands of schemas but few different sets of rules, and each set is compiled once. */
export function createValidators(): Validators {
  const ajv = new Ajv2020({
    strict: false,
    logger: false,
    allErrors: true,
    meta: false,
    validateSchema: false,
    // 19.99 is a multiple of 0.01, though not in binary.
    multipleOfPrecision: 6,
    code: { optimize: false, regExp: Object.assign(lenientRegExp, { code: 'lenientRegExp' }) },
  });
  addFormats(ajv, { keywords: false });
  const compiled = new Map<string, ValidateFunction>();
  return (written) => {
    const rules = rulesOf(written);
    const key = JSON.stringify(rules);
    const validate = compiled.get(key) ?? ajv.compile(rules);
    compiled.set(key, validate);
    return validate;
  };
}
