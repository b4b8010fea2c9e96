import type { Context } from 'aws-lambda';
import type { InvocationRequest, InvocationResponse } from '../src/fleet/lambda/protocol.ts';
import { handleInvocation } from '../src/fleet/lambda/worker.ts';

export async function handler(request: InvocationRequest, context: Context): Promise<InvocationResponse> {
  return handleInvocation(request, {
    memoryMb: Number(context.memoryLimitInMB),
    remainingMs: () => context.getRemainingTimeInMillis(),
  });
}
