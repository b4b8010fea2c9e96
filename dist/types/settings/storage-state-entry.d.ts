type Fields = Record<string, unknown>;
/** Reads one object of a storage state. Its errors name the place and never the value. */
export declare class Entry {
    private readonly fields;
    private readonly jsonPath;
    private readonly refuse;
    constructor(fields: Fields, jsonPath: string, refuse: (problem: string) => never);
    /** A script that saves .NET's cookie objects writes `HttpOnly` and `SameSite`. */
    field(name: string): unknown;
    wrong(name: string, expected: string): never;
    text(name: string, fallback?: string): string;
    number(name: string, fallback: number): number;
    toggle(name: string): boolean;
    list(name: string): Entry[];
}
export {};
