import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/safety/graphql.ts
var LARGEST_BODY = 1e6;
var MEMBERS = /* @__PURE__ */ new Set(["query", "variables", "operationName", "extensions"]);
async function operationsIn(document) {
  const { parse } = await import("./graphql-parser-TO7Y3I3X.js");
  try {
    return parse(document, { noLocation: true }).definitions.flatMap((definition) => {
      if (definition.kind === "FragmentDefinition") return [];
      return definition.kind === "OperationDefinition" ? definition.operation : definition.kind;
    });
  } catch {
    return [];
  }
}
function documentOf(request) {
  if (typeof request !== "object" || request === null || !("query" in request)) return void 0;
  return Object.keys(request).every((member) => MEMBERS.has(member)) ? request.query : void 0;
}
function documentsIn(body, contentType, read = documentOf) {
  if (/^application\/graphql\s*(?:;|$)/i.test(contentType)) return [body];
  try {
    return [JSON.parse(body)].flat().map(read);
  } catch {
    return [];
  }
}
async function holdsOnlyQueries(body = "", contentType = "") {
  const documents = body.length > LARGEST_BODY ? [] : documentsIn(body, contentType);
  for (const document of documents) {
    if (typeof document !== "string" || !document.includes("{")) return false;
    const operations = await operationsIn(document);
    if (!operations.length || operations.some((operation) => operation !== "query")) return false;
  }
  return documents.length > 0;
}
async function hasMutation(documents) {
  for (const document of documents) {
    if (typeof document !== "string" || !document.includes("mutation")) continue;
    if ((await operationsIn(document)).includes("mutation")) return true;
  }
  return false;
}
function carriesMutation(url) {
  return hasMutation(url.searchParams.getAll("query"));
}
function bodyHoldsMutation(body, contentType = "") {
  return hasMutation(documentsIn(body, contentType, (request) => request?.query));
}

export {
  holdsOnlyQueries,
  carriesMutation,
  bodyHoldsMutation
};
