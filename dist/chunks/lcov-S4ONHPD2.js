import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import "./chunk-6DG7BXTN.js";

// src/report/lcov.ts
function renderLcov({ changedCode }) {
  const records = (changedCode?.files ?? []).map(({ path, run, notRun }) => {
    const counts = [...run.map((line) => [line, 1]), ...notRun.map((line) => [line, 0])];
    const lines = counts.sort(([a], [b]) => a - b).map((count) => `DA:${count}
`);
    return `TN:
SF:${path.replace(/[\r\n]/g, " ")}
${lines.join("")}LF:${counts.length}
LH:${run.length}
end_of_record
`;
  });
  return records.join("");
}
export {
  renderLcov
};
