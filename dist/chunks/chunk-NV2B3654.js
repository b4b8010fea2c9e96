import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  FORMAT_VERSION
} from "./chunk-SMYNR2ZR.js";
import {
  REDACTED
} from "./chunk-QA2XFWSL.js";
import {
  ComberError
} from "./chunk-JJJPUKCH.js";

// src/engine/plan.ts
function planOf({ target, findings }, visits, viewport) {
  return {
    formatVersion: FORMAT_VERSION,
    target,
    viewport,
    visits: visits.map(({ route, auditAfter }) => ({ steps: route, auditAfter })),
    findings: findings.map(
      ({ signature, steps, confirmation, note, kind, message, places, before, after, expected }) => ({
        signature,
        steps,
        confirmed: confirmation === "confirmed",
        note,
        regression: before && { kind, message, places: places.slice(0, 1), before, after, expected }
      })
    )
  };
}
function rebase(address, from, to, isStart = false) {
  const target = new URL(to);
  const isBare = target.pathname === "/" && !target.hash && !isStart;
  if (address === from && !isBare) return to;
  if (address === from && target.search) return new URL(new URL(from).pathname + target.search, to).href;
  if (address === from && address.includes(REDACTED))
    return withoutRedacted(new URL(rootOf(to) + address.slice(rootOf(from).length)));
  const bases = isBare ? [rootOf] : [folderAt, (url) => new URL(".", url).href, rootOf];
  const base = bases.find((baseOf) => address.startsWith(baseOf(from)));
  return base ? base(to) + address.slice(base(from).length) : address;
}
function withoutRedacted(url) {
  for (const [name, value] of [...url.searchParams]) if (value.includes(REDACTED)) url.searchParams.delete(name);
  return url.href;
}
function foldersOf(first, second) {
  if (!first.startsWith("http") || !second.startsWith("http")) return [];
  const [a = [], b = []] = [first, second].map((url) => new URL(folderAt(url)).pathname.split("/").filter(Boolean));
  while (a.length && a.at(-1) === b.at(-1)) {
    a.pop();
    b.pop();
  }
  const folders = [a, b].flatMap((segments) => segments.length ? `/${segments.join("/")}/` : []);
  return folders.sort((x, y) => y.length - x.length);
}
function rootOf(url) {
  return new URL("/", url).href;
}
function folderAt(url) {
  return new URL(new URL(url).pathname.replace(/\/[^/]*\.\w{2,4}$|\/?$/, "/"), url).href;
}
function moveRoute([start, ...actions], from, to, isStart) {
  const via = start.via && moveRoute(start.via, from, to, isStart);
  return [{ type: "navigate", url: rebase(start.url, from, to, isStart), ...via && { via } }, ...actions];
}
function moverOf(from, to) {
  const isInFolder = foldersOf(from, to).length > 0;
  return (route) => moveRoute(route, from, to, isInFolder);
}
function pastRechecks({ findings, target }, address) {
  const confirmed = findings.filter((finding) => finding.confirmed);
  return confirmed.map(({ signature, steps }) => ({
    task: "plan",
    signature,
    reproducedBy: moveRoute(steps, target.address, address)
  }));
}
function replayTasks(plan, address, signature) {
  const from = plan.target.address;
  if (signature === void 0) {
    const visits = plan.visits.toSorted((a, b) => b.steps.length - a.steps.length);
    return visits.map(({ steps: steps2, auditAfter }, index) => {
      return {
        kind: "replay",
        id: `visit ${index}`,
        route: moveRoute(steps2, from, address),
        auditAfter,
        start: steps2[0].url === from,
        realClock: false
      };
    });
  }
  const finding = plan.findings.find((each) => each.signature === signature.trim().toLowerCase());
  if (!finding) {
    throw new ComberError(
      "bad-input",
      `The plan has no finding ${JSON.stringify(signature)}. Take the signature from the same run's report.`
    );
  }
  const { steps } = finding;
  return [
    {
      kind: "replay",
      id: "finding",
      route: moveRoute(steps, from, address),
      auditAfter: steps.length,
      start: steps[0].url === from,
      realClock: true
    }
  ];
}

export {
  planOf,
  rebase,
  foldersOf,
  moveRoute,
  moverOf,
  pastRechecks,
  replayTasks
};
