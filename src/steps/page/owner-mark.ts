/** A tab's title without the mark by which `comet` shows its owner. */
export function withoutOwnerMark(title: string): string {
  return title.replace(/^\[comet-agent:[^\]]*\] ?/, '');
}
