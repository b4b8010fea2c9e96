// Writes gitlab-ci-template.yml and gitlab-ci-matrix.yml from the CI inputs.
// Usage: node scripts/generate-gitlab-template.mjs [OUT_DIR]
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));
const modules = ['settings/ci-inputs.ts', 'ci/gitlab/template.ts', 'model/version.ts', 'settings/device-schema.ts'];
const { outputFiles } = await build({
  stdin: { contents: modules.map((path) => `export * from './src/${path}';`).join(''), resolveDir: root },
  bundle: true,
  format: 'esm',
  platform: 'node',
  write: false,
});
const shared = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
const { INPUTS, MATRIX_INPUTS, VERSION, BASE_BRANCH_FAILED, DEFAULT_OUT, REPORTS, ID_TOKENS } = shared;
const { MATRIX_VARIABLES, PIPELINE_FILE, scriptOf, triggerOf, variableOf } = shared;

const JOB_INPUTS = [
  { name: 'name', description: "The job's name. Each name has a note and a baseline of its own", default: 'comber' },
  { name: 'stage', description: "The job's stage, which has to come after the deploy", default: 'test' },
  { name: 'image', description: 'An image with git and Node 20.19 or later', default: 'node:24-bookworm' },
];
const SCRIPT_INPUTS = [
  { name: 'comber-url', description: 'The git URL of Comber' },
  { name: 'comber-ref', description: 'The tag or full commit hash of Comber to run', default: `v${VERSION}` },
  { name: 'working-directory', description: "The app's folder, where its config is", default: '.' },
  { name: 'out', description: "The folder that is kept as an artifact, from the project's root", default: DEFAULT_OUT },
];
const SET_BY_THE_JOB = ['name', 'out', 'junit', 'code-quality'];
const blank = (inputs, leftOut) =>
  inputs.filter(({ name }) => !leftOut.includes(name)).map((input) => ({ ...input, default: '' }));
const ofOneJob = [...SCRIPT_INPUTS, ...blank(INPUTS, SET_BY_THE_JOB)];
// The plan has to know each target's kind, so a matrix takes its apps from the config.
const OF_ONE_TARGET = ['profile', ...Object.keys(shared.DEVICE_SETTINGS).map(shared.inputName)];
const ofMatrix = [...SCRIPT_INPUTS, ...blank([...MATRIX_INPUTS, ...INPUTS], [...SET_BY_THE_JOB, ...OF_ONE_TARGET])];

const declare = ({ name, ...fields }) =>
  [`    ${name}:`, ...Object.entries(fields).map(([key, value]) => `      ${key}: ${JSON.stringify(value)}`)].join(
    '\n',
  );
const variables = (inputs) => inputs.map(({ name }) => `    ${variableOf(name)}: "$[[ inputs.${name} ]]"`).join('\n');
const script = (options) => `  script:\n    - |\n${scriptOf(options).replace(/^/gm, '      ')}`;

const header = (inputs) => `# Written by scripts/generate-gitlab-template.mjs. See docs/gitlab.md.
# Every input is a string, so quote numbers and switches: strict: "true".
spec:
  inputs:
${[...JOB_INPUTS, ...inputs].map(declare).join('\n')}
---`;

const WHEN = `  stage: $[[ inputs.stage ]]
  interruptible: true
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
    - if: $CI_COMMIT_BRANCH && $CI_COMMIT_REF_PROTECTED == "true"`;
const WHERE = `  image: $[[ inputs.image ]]
  inherit:
    default: [tags, timeout]`;

const oneJob = `${header(ofOneJob)}
"$[[ inputs.name ]]":
${WHEN}
${WHERE}
  # A strict failure on a branch that stores baselines: only a pipeline that passes hands on its artifacts.
  allow_failure:
    exit_codes: [${BASE_BRANCH_FAILED}]
  id_tokens: ${JSON.stringify(ID_TOKENS)}
  variables:
${variables(ofOneJob)}
${script({ needsBrowser: true })}
  artifacts:
    when: always
    paths:
      - $[[ inputs.out ]]
    reports:
      junit: $[[ inputs.out ]]/${REPORTS.junit}
      codequality: $[[ inputs.out ]]/${REPORTS.codeQuality}
`;

const passedOn = variables([{ name: 'name' }, { name: 'image' }, ...ofMatrix]);
const matrix = `${header(ofMatrix)}
# GitLab fixes parallel and tags when it creates a pipeline, so the plan writes a child pipeline from the config.
"$[[ inputs.name ]]-plan":
${WHEN}
${WHERE}
  variables:
    ${MATRIX_VARIABLES.step}: plan
${passedOn}
${script({ needsBrowser: false })}
  artifacts:
    paths:
      - ${PIPELINE_FILE}

"${triggerOf('$[[ inputs.name ]]')}":
${WHEN}
  needs: ["$[[ inputs.name ]]-plan"]
  variables:
${passedOn}
  trigger:
    strategy: depend
    include:
      - artifact: ${PIPELINE_FILE}
        job: "$[[ inputs.name ]]-plan"
`;
writeFileSync(join(process.argv[2] ?? root, 'gitlab-ci-template.yml'), oneJob);
writeFileSync(join(process.argv[2] ?? root, 'gitlab-ci-matrix.yml'), matrix);
