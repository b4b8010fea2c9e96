/** Both count from 1. */
export interface LineAndColumn {
  line: number;
  column: number;
}

export interface ScriptPosition extends LineAndColumn {
  script: string;
}

/** The frames whose file has an HTTP URL, innermost first. */
export function framesOf(stack: string): ScriptPosition[] {
  return stack.split('\n').flatMap((text) => {
    // A function's name may hold spaces and a URL may hold brackets, but a URL holds no space.
    const place = text.slice(text.lastIndexOf(' ') + 1);
    const [, script, line, column] = /^\(?(https?:.+):(\d{1,9}):(\d{1,9})\)?$/.exec(place) ?? [];
    return script && URL.canParse(script) ? { script, line: Number(line), column: Number(column) } : [];
  });
}

/** Shorter names are a minifier's, and change with every build. */
const MIN_STABLE_NAME = 4;

/** A function's name if it is the same in every build, else nothing. */
export function stableName(functionName: string): string {
  const name = functionName.split('.').at(-1) ?? '';
  return name.length >= MIN_STABLE_NAME && !/^on[a-z]+$/.test(name) ? name : '';
}

/** The stable name of the innermost function. */
export function throwerOf(stack = ''): string {
  return stableName(/^\s*at (.+?) ?\(/.exec(stack)?.[1] ?? '');
}
