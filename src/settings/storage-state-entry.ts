import { isRecord } from './parse-value.ts';

type Fields = Record<string, unknown>;

/** Reads one object of a storage state. Its errors name the place and never the value. */
export class Entry {
  constructor(
    private readonly fields: Fields,
    private readonly jsonPath: string,
    private readonly refuse: (problem: string) => never,
  ) {}

  /** A script that saves .NET's cookie objects writes `HttpOnly` and `SameSite`. */
  field(name: string): unknown {
    return (
      this.fields[name] ?? Object.entries(this.fields).find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1]
    );
  }

  wrong(name: string, expected: string): never {
    return this.refuse(`is malformed: ${this.jsonPath}${name} must be ${expected}`);
  }

  text(name: string, fallback?: string): string {
    const value = this.field(name) ?? fallback;
    return typeof value === 'string' ? value : this.wrong(name, 'a string');
  }

  number(name: string, fallback: number): number {
    const value = this.field(name) ?? fallback;
    return typeof value === 'number' ? value : this.wrong(name, 'a number');
  }

  toggle(name: string): boolean {
    const value = this.field(name) ?? false;
    return typeof value === 'boolean' ? value : this.wrong(name, 'true or false');
  }

  list(name: string): Entry[] {
    const value = this.field(name) ?? [];
    if (!Array.isArray(value) || !value.every(isRecord)) this.wrong(name, 'a list of objects');
    return value.map((fields, index) => new Entry(fields, `${this.jsonPath}${name}[${index}].`, this.refuse));
  }
}
