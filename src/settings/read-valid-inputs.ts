import { type Inputs, readInputs } from './ci-inputs.ts';

/** The inputs that are valid, and the error of the first that is not. A job needs the valid ones to report that error. */
export function readValidInputs(get: (name: string) => string | undefined): { inputs: Inputs; badInput?: unknown } {
  let badInput: unknown;
  const inputs = readInputs((name) => {
    try {
      readInputs((each) => (each === name ? get(name) : undefined));
      return get(name);
    } catch (error) {
      badInput ??= error;
      return undefined;
    }
  });
  return { inputs, badInput };
}
