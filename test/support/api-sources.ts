// Small GraphQL servers and HAR captures.
import { buildSchema, graphql } from 'graphql';
import { json } from './api.ts';
import { serve } from './app.ts';

/** A resolver gets its arguments and the request. */
export function graphqlApp(types, rootValue) {
  const schema = buildSchema(types);
  return serve({
    '*': async ({ body, request }) => {
      const { query: source, variables: variableValues } = JSON.parse(body);
      return json(await graphql({ schema, source, rootValue, variableValues, contextValue: request }));
    },
  });
}

/** Each request is a GET, or a POST if it has a body. */
export function harOf(requests) {
  const entries = requests.map(({ path, body, answer = {} }) => ({
    request: {
      method: body ? 'POST' : 'GET',
      url: `https://zoo.invalid${path}`,
      postData: body && { mimeType: 'application/json', text: JSON.stringify(body) },
    },
    response: { status: 200, content: { mimeType: 'application/json', text: JSON.stringify(answer) } },
  }));
  return { log: { entries } };
}
