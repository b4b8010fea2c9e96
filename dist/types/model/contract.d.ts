import type { OperationName } from './operation-address.ts';
export declare const LOWER_BOUNDS: readonly ['minimum', 'exclusiveMinimum', 'minLength', 'minItems', 'minProperties'];
export declare const UPPER_BOUNDS: readonly ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems', 'maxProperties'];
export type Bound = (typeof LOWER_BOUNDS)[number] | (typeof UPPER_BOUNDS)[number];
/** An index into a contract's `schemas`, as they refer to each other in circles. */
export type SchemaIndex = number;
/** A field of an object, a parameter or a header. */
export interface ContractField {
    name: string;
    schema: SchemaIndex;
    isRequired?: true;
    isDeprecated?: true;
    /** It occurs in one direction only. */
    only?: 'request' | 'response';
    /** The named schema that declares it, where that is one which its object extends. */
    owner?: string;
}
/** A schema of any dialect, with its references followed and its `allOf` merged. */
export interface ContractSchema {
    name?: string;
    /** Without null. Absent if any will do. */
    types?: string[];
    isNullable?: true;
    /** The allowed values, as JSON. */
    values?: string[];
    /** A hash, as is `pattern`. */
    default?: string;
    format?: string;
    pattern?: string;
    bounds?: Partial<Record<Bound, number>>;
    fields?: ContractField[];
    /** Fields that it does not name are forbidden. */
    isClosed?: true;
    /** The items of a list, or the values of a map. */
    items?: SchemaIndex;
    choices?: SchemaIndex[];
    /** A hash of the keywords that are not compared one by one. */
    otherRules?: string;
}
/** Schemas by media type. */
export type ContractContent = [type: string, schema: SchemaIndex][];
export interface ContractResponse {
    /** A 2xx status or `2XX`. */
    status: string;
    content: ContractContent;
    headers?: ContractField[];
}
export interface ContractOperation extends OperationName {
    isDeprecated?: true;
    /** Its part of the spec is broken, so nothing is known of it. */
    isUnreadable?: true;
    /** Named as `query page`. Those of the path are named by their place in it, as `path 1`. */
    parameters: ContractField[];
    body?: {
        content: ContractContent;
        isRequired?: true;
    };
    responses: ContractResponse[];
    /** The ways to log in, each with its scopes. Empty if none is needed. */
    security: {
        schemes: string;
        scopes: string[];
    }[];
}
export interface OpenApiContract {
    kind: 'openapi';
    operations: ContractOperation[];
    schemas: ContractSchema[];
}
export type Contract = OpenApiContract | {
    kind: 'graphql';
    path: string;
    sdl: string;
};
/** A part of a contract, for its line in the spec. */
export interface ContractPart {
    /** An operation's key. */
    operation: string;
    schema?: SchemaIndex;
    field?: string;
}
