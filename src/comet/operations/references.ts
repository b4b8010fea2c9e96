export const REF = /^((?:f\d+)*)e(\d+)$/;

/** Takes a reference, such as e7 or f0e3 in a frame, or a selector. */
export function selectorsOf(target: string | undefined): { selectors?: string[]; frame?: number[] } {
  const [, frames, number] = REF.exec(target ?? '') ?? [];
  if (!number) return target ? { selectors: [target] } : {};
  return { selectors: [`ref/${number}`], frame: frames?.match(/\d+/g)?.map(Number) };
}

/** That of a control's line in an outline. */
export function referenceIn(line: string): string | undefined {
  return REF.exec(line.split(' ', 1)[0] as string)?.[0];
}
