/** A type of value: how it is written, checked and described. */
export interface Kind<T> {
    /** Completes "Expected …". */
    expected: string;
    /** Stands for the value after a flag. A switch has none. */
    placeholder?: string;
    repeatable?: boolean;
    /** In a config file it is relative to that file. */
    isPath?: boolean;
    jsonSchema: object;
    /** Takes a flag's text or a typed value. Gives undefined for a bad one. */
    parse(value: unknown): T | undefined;
    /** What is wrong inside a value that is too large to quote. */
    explain?(value: unknown): string | undefined;
    /** The value as a user would write it, where `String` does not give that. */
    show?(value: T): string;
}
export declare const toggle: Kind<boolean>;
export declare function count(minimum: number, maximum?: number): Kind<number>;
export declare const fraction: Kind<number>;
export declare const dollars: Kind<number>;
export declare const countOrAll: Kind<number>;
export declare const size: Kind<{
    width: number;
    height: number;
}>;
export declare const shard: Kind<{
    index: number;
    count: number;
}>;
export declare const name: Kind<string>;
/** No shell expands the `~` of a config file, or of `--out=~/run`. */
export declare const path: Kind<string>;
export declare const address: Kind<string>;
export declare const pathOrAddress: Kind<string>;
export declare const addressOrPath: Kind<string>;
export declare const tokensByRole: Kind<Record<string, string>>;
export declare const host: Kind<string>;
export declare const lambdaFunction: Kind<string>;
export declare const runnerLabel: Kind<string>;
export declare const glob: Kind<string>;
export declare const requestPattern: Kind<string>;
export declare function oneOf<const T extends string>(...choices: T[]): Kind<T>;
/** A single value counts as a list of one. */
export declare function listOf<T>({ expected, placeholder, jsonSchema, parse, explain }: Kind<T>): Kind<T[]>;
