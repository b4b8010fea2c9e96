// Unpacks the Brotli archives of @sparticuz/chromium.
import { spawnSync } from 'node:child_process';
import { createWriteStream, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createBrotliDecompress } from 'node:zlib';
import { unpackTar } from 'modern-tar/fs';

/** Gives a file of the package's `bin` folder. */
export type ReadArchive = (name: string) => Promise<Uint8Array>;

/** Large, so that decompression goes on while the main thread is busy. */
const CHUNK_BYTES = 2 ** 23;

async function inflate(read: ReadArchive, name: string, open: () => NodeJS.WritableStream): Promise<void> {
  const archive = await read(name);
  await pipeline(createBrotliDecompress({ chunkSize: CHUNK_BYTES }).end(archive), open());
}

function unpackLibraries(read: ReadArchive, folder: string): Promise<void> {
  return inflate(read, 'al2023.tar.br', () => unpackTar(join(folder, 'al2023')));
}

/** The libraries are those that Amazon Linux lacks. */
export async function unpackBrowser(
  read: ReadArchive,
  folder: string,
  libraries: 'always' | 'if-needed',
): Promise<void> {
  const executable = join(folder, 'chromium');
  await Promise.all([
    inflate(read, 'chromium.br', () => createWriteStream(executable, { mode: 0o755 })),
    inflate(read, 'fonts.tar.br', () => unpackTar(join(folder, 'fonts'))),
    inflate(read, 'swiftshader.tar.br', () => unpackTar(folder)),
  ]);
  if (libraries === 'always' || spawnSync(executable, ['--version']).status !== 0) await unpackLibraries(read, folder);
  // On a machine without fonts, text has no width and links cannot be clicked.
  writeFileSync(
    join(folder, 'fonts', 'fonts.conf'),
    `<fontconfig><include ignore_missing="yes">/etc/fonts/fonts.conf</include><dir prefix="relative">.</dir><cachedir prefix="xdg">fontconfig</cachedir></fontconfig>`,
  );
}
