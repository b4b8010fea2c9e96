import { ComberError } from '../model/errors.ts';
import type { Recheck, Visit } from '../model/outcome.ts';
import type { Plan } from '../model/plan.ts';
import { FORMAT_VERSION, type Result } from '../model/result.ts';
import type { Route } from '../model/step.ts';
import type { ReplayTask } from '../model/task.ts';
import { REDACTED } from '../safety/secret-patterns.ts';

export function planOf(
  { target, findings }: Pick<Result, 'target' | 'findings'>,
  visits: readonly Visit[],
  viewport: Plan['viewport'],
): Plan {
  return {
    formatVersion: FORMAT_VERSION,
    target,
    viewport,
    visits: visits.map(({ route, auditAfter }) => ({ steps: route, auditAfter })),
    findings: findings.map(
      ({ signature, steps, confirmation, note, kind, message, places, before, after, expected }) => ({
        signature,
        steps,
        confirmed: confirmation === 'confirmed',
        note,
        regression: before && { kind, message, places: places.slice(0, 1), before, after, expected },
      }),
    ),
  };
}

/**
 * Moves a URL from one deploy to another. A bare origin changes only the origin;
 * a URL with a path also moves the folder, as for previews at /pr-12/ and /pr-13/.
 * `isStart`: `to` is known to be the page that `from` is, so the folder moves even to the root.
 */
export function rebase(address: string, from: string, to: string, isStart = false): string {
  const target = new URL(to);
  const isBare = target.pathname === '/' && !target.hash && !isStart;
  if (address === from && !isBare) return to;
  if (address === from && target.search) return new URL(new URL(from).pathname + target.search, to).href;
  // The start URL's secrets belong to its own deploy.
  if (address === from && address.includes(REDACTED))
    return withoutRedacted(new URL(rootOf(to) + address.slice(rootOf(from).length)));
  const bases = isBare ? [rootOf] : [folderAt, (url: string) => new URL('.', url).href, rootOf];
  const base = bases.find((baseOf) => address.startsWith(baseOf(from)));
  return base ? base(to) + address.slice(base(from).length) : address;
}

function withoutRedacted(url: URL): string {
  for (const [name, value] of [...url.searchParams]) if (value.includes(REDACTED)) url.searchParams.delete(name);
  return url.href;
}

/** The folders in which two deploys' start URLs differ, such as `/pr-12/` and `/main/`. The root is left out. */
export function foldersOf(first: string, second: string): string[] {
  if (!first.startsWith('http') || !second.startsWith('http')) return [];
  const [a = [], b = []] = [first, second].map((url) => new URL(folderAt(url)).pathname.split('/').filter(Boolean));
  while (a.length && a.at(-1) === b.at(-1)) {
    a.pop();
    b.pop();
  }
  const folders = [a, b].flatMap((segments) => (segments.length ? `/${segments.join('/')}/` : []));
  // One may lie inside the other.
  return folders.sort((x, y) => y.length - x.length);
}

function rootOf(url: string): string {
  return new URL('/', url).href;
}

/** People leave out a folder's last slash. */
function folderAt(url: string): string {
  return new URL(new URL(url).pathname.replace(/\/[^/]*\.\w{2,4}$|\/?$/, '/'), url).href;
}

export function moveRoute([start, ...actions]: Route, from: string, to: string, isStart?: boolean): Route {
  const via = start.via && moveRoute(start.via, from, to, isStart);
  return [{ type: 'navigate', url: rebase(start.url, from, to, isStart), ...(via && { via }) }, ...actions];
}

/** Moves routes from one deploy's start URL to another's. */
export function moverOf(from: string, to: string): (route: Route) => Route {
  const isInFolder = foldersOf(from, to).length > 0;
  return (route) => moveRoute(route, from, to, isInFolder);
}

/** A fail that the crawl confirmed needs no second confirmation when a replay meets it again. */
export function pastRechecks({ findings, target }: Plan, address: string): Recheck[] {
  const confirmed = findings.filter((finding) => finding.confirmed);
  return confirmed.map(({ signature, steps }) => ({
    task: 'plan',
    signature,
    reproducedBy: moveRoute(steps, target.address, address),
  }));
}

/** The tasks that repeat a plan, or one of its findings, on the deploy at `address`. */
export function replayTasks(plan: Plan, address: string, signature?: string): ReplayTask[] {
  const from = plan.target.address;
  if (signature === undefined) {
    // The longest go first, so that the workers finish together.
    const visits = plan.visits.toSorted((a, b) => b.steps.length - a.steps.length);
    return visits.map(({ steps, auditAfter }, index) => {
      return {
        kind: 'replay',
        id: `visit ${index}`,
        route: moveRoute(steps, from, address),
        auditAfter,
        start: steps[0].url === from,
        realClock: false,
      };
    });
  }
  const finding = plan.findings.find((each) => each.signature === signature.trim().toLowerCase());
  if (!finding) {
    throw new ComberError(
      'bad-input',
      `The plan has no finding ${JSON.stringify(signature)}. Take the signature from the same run's report.`,
    );
  }
  const { steps } = finding;
  return [
    {
      kind: 'replay',
      id: 'finding',
      route: moveRoute(steps, from, address),
      auditAfter: steps.length,
      start: steps[0].url === from,
      realClock: true,
    },
  ];
}
