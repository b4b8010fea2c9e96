import { execFile } from 'node:child_process';
import { hash } from 'node:crypto';
import { relative, sep } from 'node:path';
import { promisify } from 'node:util';
import { repositoryRoot } from '../settings/repository-root.ts';
import { Files, walk } from './file-index.ts';
import type { Original } from './source-map.ts';
import { endsWithPath, isLibrary } from './source-path.ts';

/** `foreign`: the repository has no such file. `unsure`: it has several, or one that is not what was deployed. */
export type Match = { path: string } | 'foreign' | 'unsure';

async function trackedFiles(top: string): Promise<string[]> {
  const { stdout } = await promisify(execFile)('git', ['ls-files', '-z'], { cwd: top, maxBuffer: 256 * 1024 * 1024 });
  return stdout.split('\0').filter(Boolean);
}

export function linesOf(text: string): string[] {
  return text.replace(/^\uFEFF/, '').split(/\r?\n/);
}

function digestOf(text: string): string {
  return hash('sha1', linesOf(text).join('\n'));
}

/** The checkout that a deploy's files are looked for in. */
export class Repository {
  /** A monorepo has thousands of files of one name, so what is learnt of them is kept. */
  private readonly fitting = new Map<string, string[]>();
  private readonly digests = new Map<string, Promise<string | undefined>>();

  private constructor(
    readonly files: Files,
    /** The working folder's path, where that is not the root. */
    private readonly app: string,
    private readonly signal: AbortSignal,
  ) {}

  /** A CI image may have no git, and then the files on disk stand for the tracked ones. */
  static async around(folder: string, signal: AbortSignal): Promise<Repository> {
    const top = repositoryRoot(folder);
    const paths = (await trackedFiles(top).catch(() => walk(top))).filter((path) => !isLibrary(path));
    return new Repository(new Files(top, paths), relative(top, folder).replaceAll(sep, '/'), signal);
  }

  /** The file that a source map names, if it has that line as it was built. */
  async findSource({ path, line, content }: Original): Promise<Match> {
    const near = this.filesNamed(path, content !== undefined);
    if (!near.length) return 'foreign';
    const [file, rival] = near.length > 1 && content !== undefined ? await this.holding(near, content) : near;
    const text = file && !rival ? await this.files.read(file) : undefined;
    const actual = text === undefined ? undefined : linesOf(text)[line - 1];
    if (!file || !actual?.trim()) return 'unsure';
    return content === undefined || linesOf(content)[line - 1]?.trim() === actual.trim() ? { path: file } : 'unsure';
  }

  /** The file that is served, unchanged, at a path. */
  async findServed(path: string, text: string): Promise<Match> {
    const [file, rival] = this.nearest(await this.holding(this.files.namesakes(path), text));
    if (!file) return 'foreign';
    return rival ? 'unsure' : { path: file };
  }

  private filesNamed(path: string, hasContent: boolean): string[] {
    // The build machine's own folders may come first, and then a bare file name proves nothing.
    const isTail = (file: string) =>
      endsWithPath(path, file) && (hasContent || (path.startsWith('/') && file.includes('/')));
    const key = `${hasContent} ${path}`;
    const files =
      this.fitting.get(key) ??
      this.nearest(this.files.namesakes(path).filter((file) => endsWithPath(file, path) || isTail(file)));
    this.fitting.set(key, files);
    return files;
  }

  private nearest(files: string[]): string[] {
    const inApp = files.filter((file) => file.startsWith(`${this.app}/`));
    return inApp.length ? inApp : files;
  }

  private async holding(files: string[], text: string): Promise<string[]> {
    const equal: string[] = [];
    const wanted = digestOf(text);
    for (const file of files) {
      this.signal.throwIfAborted();
      if (!this.digests.has(file))
        this.digests.set(
          file,
          this.files.read(file).then((held) => (held === undefined ? undefined : digestOf(held))),
        );
      if ((await this.digests.get(file)) === wanted) equal.push(file);
    }
    return equal;
  }
}
