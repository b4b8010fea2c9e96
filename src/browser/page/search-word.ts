import type { ControlPosition } from './control-position.ts';

/** Finds a word that a search of the page's records should match: the first in its longest list. */
export class SearchWord {
  private readonly lists = new Map<string, { word?: string; texts: number }>();

  /** Call with each text of a row, in the order of the document. */
  add(text: string, { row, region, frame, caption }: ControlPosition): void {
    if (region) return;
    // A row that holds only text has no position of its own.
    const name = row?.list ?? frame + caption;
    const list = this.lists.get(name) ?? { texts: 0 };
    this.lists.set(name, list);
    list.texts++;
    list.word ??= /\p{L}{3,20}(?!\p{L})/u.exec(text)?.[0];
  }

  get word(): string | undefined {
    const lists = [...this.lists.values()].filter(({ word, texts }) => word && texts > 1);
    return lists.sort((a, b) => b.texts - a.texts)[0]?.word;
  }
}
