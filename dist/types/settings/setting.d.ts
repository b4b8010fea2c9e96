import type { DeviceKind } from '../model/app-url.ts';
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
    /** Takes a flag's text or a typed value. Returns undefined for a bad one. */
    parse(value: unknown): T | undefined;
    /** What is wrong inside a value that is too large to quote. */
    explain?(value: unknown): string | undefined;
    /** The value as a user would write it, where `String` does not give that. */
    show?(value: T): string;
}
export interface Setting<T = unknown> {
    kind: Kind<T>;
    description: string;
    default?: T;
    /** Where it is not the key in kebab case. `false`: it has no flag. */
    flag?: string | false;
    /** Other names for it in a config file. */
    aliases?: string[];
    env?: string;
    /** The commands that have its flag, where not all do. */
    only?: DeviceKind[];
}
