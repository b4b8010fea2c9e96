import { DEFAULT_PAUSE_MS, HttpError, postJson } from './post-json.ts';

const BUDGETS = ['requests', 'endpoint-requests', 'complexity'];

/** A token bucket, which gains `limit` every `duration` milliseconds. */
type Bucket = Record<'requested' | 'remaining' | 'limit' | 'duration', number>;

interface GraphQLResponse<Data> {
  data?: Data;
  errors?: {
    message: string;
    extensions?: { code?: string; userPresentableMessage?: string; meta?: { rateLimitResult?: Bucket } };
  }[];
}

function parseResponse<Data>(text: string): GraphQLResponse<Data> {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {};
  }
}

/** A rate limit is a 400. The reset may be an hour away, while the bucket has enough for one request in seconds. */
function pauseOf(headers: Headers, body: string): number | undefined {
  const limit = parseResponse(body).errors?.find(({ extensions }) => extensions?.code === 'RATELIMITED');
  if (!limit) return undefined;
  const bucket = limit.extensions?.meta?.rateLimitResult;
  const refill = bucket && ((bucket.requested - bucket.remaining) * bucket.duration) / bucket.limit;
  if (refill && refill > 0) return Math.ceil(refill);
  const spent = BUDGETS.filter((name) => headers.get(`x-ratelimit-${name}-remaining`) === '0');
  const resets = spent.map((name) => Number(headers.get(`x-ratelimit-${name}-reset`)) - Date.now());
  return Math.max(0, ...resets) || Number(headers.get('retry-after')) * 1000 || DEFAULT_PAUSE_MS;
}

export type LinearQuery = <Data>(query: string, variables: object) => Promise<Data>;

/** Linear gives its errors with status 200 or 400. Their `message` seldom names the cause. */
export function connectLinear(url: URL, key: string, signal: AbortSignal): LinearQuery {
  return async <Data>(query: string, variables: object) => {
    const text = await postJson(url, { query, variables }, signal, { authorization: key, pauseOf }).catch((error) => {
      if (error instanceof HttpError && parseResponse(error.body).errors?.length) return error.body;
      throw error;
    });
    const { data, errors: [error] = [] } = parseResponse<Data>(text);
    if (error)
      throw new Error(`Linear refused the request: ${error.extensions?.userPresentableMessage ?? error.message}`);
    if (!data) throw new Error("The response was not Linear's. Check COMBER_LINEAR_API_URL.");
    return data;
  };
}
