// The contract of the daemon's operations. The CLI and the MCP server only name an operation and pass its arguments.
import type { Call } from '../daemon/call.ts';

export interface Operation<Args = never> {
  description: string;
  /** A JSON Schema for each argument. Any other argument is refused. */
  args: Record<string, object>;
  required?: string[];
  /** Skips the multi-agent preconditions. */
  isDiagnostic?: boolean;
  /** Validates what the schema cannot express, before any browser work. */
  check?(args: Args, cwd: string): void;
  /** Arguments that only the caller's own process can supply, from its files and environment. */
  prepared?: { adds: string[]; by(args: Args, env: NodeJS.ProcessEnv): Promise<object> };
  run(args: Args, call: Call): Promise<object>;
}

export type Operations = Record<string, Operation>;

export const text = (description: string): object => ({ type: 'string', description });
export const toggle = (description: string): object => ({ type: 'boolean', description });
export const integer = (description: string, minimum: number, maximum: number): object => ({
  type: 'integer',
  minimum,
  maximum,
  description,
});

/** The argument by which an operation takes another tab than the caller's current one. */
export const TAB = { tab: text('Its id. Default: the current') };

export function schemaOf({ args, required }: Operation): { type: 'object' } & Record<string, unknown> {
  return { type: 'object', properties: args, required, additionalProperties: false };
}
