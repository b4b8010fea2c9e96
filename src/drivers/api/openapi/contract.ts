// What a spec promises of each operation, for the comparison with a baseline.
import type {
  ContractContent,
  ContractField,
  ContractOperation,
  ContractResponse,
  OpenApiContract,
} from '../../../model/contract.ts';
import type { ContractSchemas } from './contract-schemas.ts';
import { bodyOf, type Content, type Endpoint, essenceOf, responseFor } from './endpoints.ts';
import { parameterNamesIn } from './paths.ts';
import { type Documents, isNode, type Node, orUndefined } from './ref-loader.ts';
import type { Security } from './security.ts';

interface Spec {
  documents: Documents;
  schemas: ContractSchemas;
  security: Security;
}

function contentOf(content: Content, { schemas }: Spec): ContractContent {
  return Object.entries(content).map(([type, media]) => [essenceOf(type), schemas.indexOf(media?.schema)]);
}

function parametersOf({ parameters, path }: Endpoint, { schemas }: Spec): ContractField[] {
  const inPath = parameterNamesIn(path);
  return parameters
    .filter(
      (parameter) =>
        /^(?:query|header|cookie)$/.test(parameter.in) || (parameter.in === 'path' && inPath.includes(parameter.name)),
    )
    .map(({ name, in: place, schema, required, isDeprecated }) => ({
      name: `${place} ${place === 'path' ? inPath.indexOf(name) + 1 : place === 'header' ? name.toLowerCase() : name}`,
      schema: schemas.indexOf(schema),
      isRequired: required || undefined,
      isDeprecated: isDeprecated || undefined,
    }));
}

function responsesOf(endpoint: Endpoint, spec: Spec): ContractResponse[] {
  const { documents, schemas } = spec;
  const all = Object.keys(documents.resolve(endpoint.node.responses) ?? {});
  const successes = all.filter((status) => /^2(?:\d\d|XX)$/i.test(status));
  // Some generators describe the success under `default`.
  return (successes.length ? successes : all.filter((status) => status === 'default')).flatMap((status) => {
    const response = responseFor(documents, endpoint, Number(status) || 299);
    if (!response) return [];
    const headers = Object.entries<Node>(response.node.headers ?? {}).map(([name, written]): ContractField => {
      const header = documents.resolve(written) ?? {};
      return {
        name: name.toLowerCase(),
        schema: schemas.indexOf(header.schema),
        isRequired: header.required === true || undefined,
      };
    });
    return {
      status: status.replace('xx', 'XX'),
      content: contentOf(response.content, spec),
      headers: headers.length ? headers : undefined,
    };
  });
}

function operationOf(endpoint: Endpoint, spec: Spec): ContractOperation {
  const { method, path, node, parameters, fault } = endpoint;
  const described = orUndefined(() => {
    const content = contentOf(bodyOf(spec.documents, endpoint), spec);
    const body = spec.documents.resolve(node.requestBody);
    const isRequired = isNode(body)
      ? body.required === true
      : parameters.some((each) => /^(?:body|formData)$/.test(each.in) && each.required);
    return {
      parameters: parametersOf(endpoint, spec),
      body: content.length ? { content, isRequired: isRequired || undefined } : undefined,
      responses: responsesOf(endpoint, spec),
      security: spec.security.waysOf(endpoint),
    };
  });
  return {
    method,
    path,
    isDeprecated: node.deprecated === true || undefined,
    ...((!fault && described) || { isUnreadable: true, parameters: [], responses: [], security: [] }),
  };
}

export function contractOf(endpoints: readonly Endpoint[], spec: Spec): OpenApiContract {
  return { kind: 'openapi', operations: endpoints.map((each) => operationOf(each, spec)), schemas: spec.schemas.list };
}
