// With `--screenshots`, a picture of each regression and change, and the base's beside each fail and change.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Behaviour } from '../model/difference.ts';
import type { Finding } from '../model/finding.ts';
import { type Screenshot, sizeOfPng } from '../model/screenshots.ts';
import type { Reader } from '../model/script.ts';
import { controlOf, type Route } from '../model/step.ts';
import type { RunFolder } from '../report/run-folder.ts';
import { withRaised } from '../verdict/behaviour/apply-behaviour.ts';
import { visitOf } from '../verdict/behaviour/expectations.ts';
import { changesOf, regressionsOf } from '../verdict/behaviour/fold-differences.ts';

const MAX_PICTURED = 40;

type Subject = Pick<Finding, 'signature' | 'steps' | 'places'>;

/** Gives the picture of each subject, where there is one. */
export type Camera = (subjects: readonly Subject[]) => Promise<(string | Buffer | undefined)[]>;

export function liveCamera(read: Reader, move = (steps: Route): Route => steps): Camera {
  return async (subjects) => {
    const requests = subjects.map(({ steps }) => {
      const last = steps.at(-1);
      return { visit: visitOf(move(steps)), picture: controlOf(last)?.key ?? '' };
    });
    return (await read(requests)).map(({ png }) => png);
  };
}

/** A stored baseline has a picture of each page, and of each state that a control brought up. */
export function storedCamera(screenshots: readonly Screenshot[], dir: string): Camera {
  function pictureOf({ places: [place] }: Subject): Buffer | undefined {
    try {
      const { file = '' } = screenshots.find(({ unit, signature }) => unit === place?.unit && !signature) ?? {};
      const png = readFileSync(join(dir, basename(file)));
      return sizeOfPng(png) && png;
    } catch {
      return undefined;
    }
  }
  return async (subjects) => subjects.map(pictureOf);
}

export async function pictureDifferences(
  { differences }: Behaviour,
  findings: readonly Finding[],
  cameras: { preview: Camera; base?: Camera },
  folder: RunFolder,
): Promise<void> {
  const fails = withRaised(findings, differences).filter(({ severity }) => severity === 'fail');
  const subjects = [...regressionsOf(differences), ...fails, ...changesOf(differences)].slice(0, MAX_PICTURED);
  const unpictured = subjects.filter(
    ({ signature }) => !folder.screenshots.some((each) => each.signature === signature),
  );
  const add = async (camera: Camera | undefined, list: readonly Subject[], isBase?: true): Promise<void> => {
    for (const [index, png] of ((await camera?.(list)) ?? []).entries()) {
      const { signature, places } = list[index] as Subject;
      if (png) folder.addScreenshot(png, { unit: places[0]?.unit ?? '', signature, isBase });
    }
  };
  await add(cameras.preview, unpictured);
  await add(cameras.base, subjects, true);
}
