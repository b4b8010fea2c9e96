import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  indexOfInvalidStep,
  isAction
} from "./chunk-ZZKCYOAG.js";
import {
  OTHER_EFFECTS
} from "./chunk-UPJUQGOQ.js";
import {
  REASONS
} from "./chunk-FP4I26RI.js";
import {
  isRecord
} from "./chunk-C6NQXAS7.js";

// src/settings/stored-shapes.ts
var isText = (value) => typeof value === "string";
var isNumber = (value) => typeof value === "number";
var isFlag = (value) => typeof value === "boolean";
var isRoute = (value) => indexOfInvalidStep(value) < 0;
var optional = (test) => (value) => value === void 0 || test(value);
var listOf = (test) => (value) => Array.isArray(value) && value.every(test);
var oneOf = (choices) => (value) => choices.includes(value);
var indexIn = (list) => (value) => Array.isArray(list) && Number.isInteger(value) && list[value] !== void 0;
var isSizes = (value) => isRecord(value) && Object.values(value).every(isNumber);
function shaped(tests) {
  const entries = Object.entries(tests);
  return (value) => isRecord(value) && entries.every(([name, test]) => test(value[name]));
}
var EXPECTATIONS = {
  text: shaped({ text: isText, isShown: isFlag }),
  control: shaped({ role: isText, name: isText, isShown: isFlag }),
  state: shaped({ role: isText, name: isText, state: isText, isOn: isFlag }),
  request: shaped({ method: isText, path: isText }),
  destination: shaped({ path: isText }),
  "any-effect": isRecord,
  usable: isRecord,
  operation: isRecord,
  styles: shaped({ rules: isNumber }),
  controls: shaped({ count: isNumber })
};
var isExpectation = (value) => Object.entries(EXPECTATIONS).some(([type, test]) => isRecord(value) && value.type === type && test(value));
var isPlace = shaped({ unit: isText, address: isText });
var OUTCOME = { kind: isText, before: listOf(isText), after: listOf(isText), expected: optional(isExpectation) };
function isEntry(entry) {
  return isRecord(entry) && typeof entry.id === "string" && typeof entry.address === "string" && Object.hasOwn(REASONS, String(entry.reason));
}
var isPlannedRegression = optional(shaped({ ...OUTCOME, message: isText, places: listOf(isPlace) }));
var isChangedCode = optional(
  shaped({
    files: listOf(
      shaped({
        path: isText,
        run: listOf(isNumber),
        notRun: listOf(isNumber),
        lines: listOf(shaped({ line: isNumber, text: isText, units: optional(listOf(isText)) }))
      })
    ),
    notMeasured: listOf(isText),
    note: optional(isText)
  })
);
var isBehaviour = optional(
  shaped({
    differences: listOf(
      shaped({ ...OUTCOME, cause: isText, summary: isText, page: isText, place: isPlace, steps: isRoute })
    ),
    recorded: listOf(isText),
    compared: listOf(isText),
    unconfirmed: isNumber
  })
);
var isItem = shaped({
  text: isText,
  role: optional(isText),
  list: optional(isText),
  path: optional(isText),
  state: optional(isText)
});
var isOperation = shaped({
  key: isText,
  calls: listOf(shaped({ label: isText, status: isNumber })),
  fields: optional(listOf(shaped({ path: isText, types: isText }))),
  faults: optional(listOf(listOf(shaped({ call: isText, rule: isText }))))
});
function isContract(contract) {
  if (!isRecord(contract)) return false;
  if (contract.kind === "graphql") return isText(contract.sdl) && isText(contract.path);
  const isSchema = indexIn(contract.schemas);
  const areFields = listOf(shaped({ name: isText, schema: isSchema }));
  const isContent = listOf((pair) => Array.isArray(pair) && isText(pair[0]) && isSchema(pair[1]));
  const operation = shaped({
    method: isText,
    path: isText,
    parameters: areFields,
    body: optional(shaped({ content: isContent })),
    responses: listOf(shaped({ status: isText, content: isContent, headers: optional(areFields) })),
    security: listOf(shaped({ schemes: isText, scopes: listOf(isText) }))
  });
  const schema = shaped({
    types: optional(listOf(isText)),
    values: optional(listOf(isText)),
    bounds: optional(isSizes),
    fields: optional(areFields),
    items: optional(isSchema),
    choices: optional(listOf(isSchema))
  });
  return shaped({ kind: oneOf(["openapi"]), operations: listOf(operation), schemas: listOf(schema) })(contract);
}
function visitTest({ lists, fileLists }) {
  const isStep = shaped({
    action: optional(isAction),
    unit: optional(isText),
    destination: optional(isText),
    handOvers: optional(isNumber),
    added: optional(indexIn(lists)),
    removed: optional(indexIn(lists)),
    files: optional(indexIn(fileLists)),
    requests: optional(
      listOf(shaped({ method: isText, path: isText, status: optional(isNumber), fields: optional(listOf(isText)) }))
    ),
    operation: optional(isOperation),
    others: optional(listOf(oneOf(OTHER_EFFECTS))),
    signals: optional(listOf(shaped({ kind: isText, signature: isText }))),
    page: optional(
      shaped({
        rules: isSizes,
        scripts: isSizes,
        serverMs: isNumber,
        overflow: isNumber,
        overlap: optional(listOf(isText))
      })
    )
  });
  return shaped({
    id: isText,
    route: isRoute,
    address: (address) => isText(address) && URL.canParse(address),
    branch: isText,
    steps: (steps) => listOf(isStep)(steps) && steps.length > 0
  });
}
function damageInRecords(records) {
  if (!isRecord(records)) return "";
  if (!shaped({ isSignedIn: isFlag, allowsWrites: isFlag })(records.conditions)) return ".conditions";
  if (!optional(isContract)(records.contract)) return ".contract";
  const { sourceFiles, fileLists } = records;
  if (!optional(shaped({ named: listOf(isText), common: listOf(isText) }))(sourceFiles)) return ".sourceFiles";
  if (!optional(listOf(listOf(indexIn(isRecord(sourceFiles) && sourceFiles.named))))(fileLists)) return ".fileLists";
  const tests = { items: isItem, lists: listOf(indexIn(records.items)), visits: visitTest(records) };
  for (const [name, test] of Object.entries(tests)) {
    const list = records[name];
    if (!Array.isArray(list)) return `.${name}`;
    const index = list.findIndex((each) => !test(each));
    if (index >= 0) return `.${name}[${index}]`;
  }
  return void 0;
}

export {
  isText,
  isNumber,
  optional,
  listOf,
  oneOf,
  shaped,
  isPlace,
  isEntry,
  isPlannedRegression,
  isChangedCode,
  isBehaviour,
  damageInRecords
};
