import type { Context } from 'aws-lambda';
import type { InvocationRequest, Reply } from '../src/fleet/lambda/protocol.ts';
import { handleInvocation } from '../src/fleet/lambda/worker.ts';

export async function handler(order: InvocationRequest, context: Context): Promise<Reply> {
  return handleInvocation(order, {
    memoryMb: Number(context.memoryLimitInMB),
    remainingMs: () => context.getRemainingTimeInMillis(),
  });
}
