import { InvokeCommand, LambdaClient } from '@aws-sdk/client-lambda';
import { ComberError, toFailure } from '../../model/errors.ts';
import { VERSION } from '../../model/version.ts';
import {
  type InvocationRequest,
  type InvocationResult,
  type Invoke,
  LARGEST_PAYLOAD,
  type TargetAccess,
} from './protocol.ts';

const CONNECT_MS = 5000;
/** From this offset on, the SDK reports every failure as clock skew, even after correcting for it. */
const SKEW_MS = 240_000;
const THROTTLED =
  /^(?:TooManyRequests|EC2Throttled|ENILimitReached|\w+NotReady|ResourceConflict|CodeArtifactUserPending)/;
/** Configuration errors that a retry cannot fix, though most of them come as a 502. */
const BROKEN =
  /^(?:KMS|EC2AccessDenied|Invalid(?:Runtime|SecurityGroupID|SubnetID|ZipFile)|\w+MountFailure|CodeArtifactUser|Runtime\w+Deleted)/;

interface ServiceError extends Error {
  $metadata?: { httpStatusCode?: number; clockSkewCorrected?: boolean; credentialsInvalidated?: boolean };
}

function read(name: string, text: string, functionError: string | undefined): InvocationResult {
  const body = text.startsWith('{') ? JSON.parse(text) : {};
  if (functionError) return { died: String(body.errorMessage ?? body.errorType ?? functionError).slice(0, 300) };
  if (body.comberVersion === VERSION) return { reply: body };
  const runs = body.comberVersion ? `runs Comber ${body.comberVersion}` : 'is not a Comber worker';
  throw new ComberError(
    'bad-input',
    `The Lambda function ${name} ${runs}, and this is Comber ${VERSION}. Deploy this version's zip to it.`,
  );
}

function explain(name: string, error: ServiceError, mayBeSkew: boolean): InvocationResult {
  const status = error.$metadata?.httpStatusCode ?? 0;
  // After a clock-skew error the SDK has corrected its offset from the response, so a retry will work.
  if (THROTTLED.test(error.name) || (mayBeSkew && error.$metadata?.clockSkewCorrected))
    return { throttled: error.message };
  if (BROKEN.test(error.name)) return { unusable: `the function cannot start (${error.name}: ${error.message})` };
  if (error.name === 'CredentialsProviderError')
    return { unusable: `the AWS credentials have run out (${error.message})` };
  if (![400, 403, 404].includes(status)) return { dropped: error.message || error.name };
  const fix =
    status === 403
      ? 'Check that the credentials are current and allow lambda:InvokeFunction on it.'
      : 'Check --lambda and AWS_REGION.';
  throw new ComberError(
    'bad-input',
    `The Lambda function ${name} cannot be invoked (${error.name}: ${error.message}). ${fix}`,
  );
}

/**
 * Invokes a function with the credentials and region that the AWS SDK finds. `targetAccess` is read for each request.
 */
export function connectLambda(name: string, targetAccess: () => TargetAccess): { invoke: Invoke; close(): void } {
  // The SDK's notice about Node 20 speaks of later releases than the one that is bundled.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';
  const agent = { keepAlive: true, maxSockets: Infinity };
  const client = new LambdaClient({
    region: /^arn:[^:]+:lambda:([^:]+):/.exec(name)?.[1],
    // The SDK's own retries would run a task twice without the fleet knowing.
    maxAttempts: 1,
    requestHandler: { connectionTimeout: CONNECT_MS, httpAgent: agent, httpsAgent: agent },
  });
  let checked: Promise<InvocationResult | undefined> | undefined;
  let hasReplied = false;

  async function checkAccess(): Promise<InvocationResult | undefined> {
    try {
      await client.config.credentials();
    } catch (error) {
      return { unusable: `there are no AWS credentials (${toFailure(error).message.replace(/\.$/, '')})` };
    }
    await client.config.region().catch(() => {
      throw new ComberError(
        'bad-input',
        `The region of ${name} is not known. Set AWS_REGION, or give --lambda the function's ARN.`,
      );
    });
    return undefined;
  }

  const invoke: Invoke = async (invocation, abortSignal) => {
    checked ??= checkAccess();
    const obstacle = await checked;
    if (obstacle) return obstacle;
    const request: InvocationRequest = { comberVersion: VERSION, ...targetAccess(), ...invocation };
    let payload = Buffer.from(JSON.stringify(request));
    // Drop tasks until the payload fits. Tasks with no report are queued again.
    while (payload.length > LARGEST_PAYLOAD && request.assignments.length > 1) {
      request.assignments = request.assignments.slice(0, request.assignments.length >> 1);
      payload = Buffer.from(JSON.stringify(request));
    }
    if (payload.length > LARGEST_PAYLOAD)
      return { unusable: "a task, with the login and the API's files, is larger than Lambda's limit of 6 MB" };
    const mayBeSkew = Math.abs(client.config.systemClockOffset) < SKEW_MS;
    const send = () => client.send(new InvokeCommand({ FunctionName: name, Payload: payload }), { abortSignal });
    try {
      const answer = await send()
        // The SDK has dropped credentials that were refused as expired, and now asks their source for new ones.
        .catch((error: ServiceError) => (error.$metadata?.credentialsInvalidated ? send() : Promise.reject(error)))
        .then(
          ({ Payload, FunctionError }) => read(name, Payload?.transformToString() ?? '', FunctionError),
          (error) => explain(name, error, mayBeSkew),
        );
      hasReplied ||= 'reply' in answer;
      return answer;
    } catch (error) {
      // Expired credentials or a deploy in mid-run are no mistake in the settings, and must not cost the verdict.
      if (!hasReplied) throw error;
      return { unusable: toFailure(error).message.replace(/^The/, 'the').replace(/\.$/, '') };
    }
  };
  return { invoke, close: () => client.destroy() };
}
