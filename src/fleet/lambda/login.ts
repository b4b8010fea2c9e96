// The coordinator logs in. Workers get the session, never the password.

import type { Credentials } from '../../drivers/credentials.ts';
import { unlessAborted } from '../../model/deadline.ts';
import type { Worker } from '../../model/worker.ts';
import type { Redactor } from '../../safety/redact.ts';
import { secretsIn } from '../../settings/login.ts';
import type { OpenDeploy } from '../open-deploy.ts';
import type { Invoke } from './protocol.ts';

type Login = NonNullable<OpenDeploy['login']>;

/** After this many lost logins the crawl runs locally, where the control that logs out can be found and skipped. */
const MAX_RENEWALS = 4;

export function withoutPassword({ login, secrets, ...rest }: Credentials): Credentials {
  const kept = secretsIn(login);
  return { ...rest, secrets: secrets.filter((secret) => !kept.includes(secret)) };
}

/** Why a worker cannot take the lead-in's steps. */
export function leadInObstacle({ leadIn, login }: Credentials): string | undefined {
  if (leadIn?.file.steps.some((step) => 'files' in step && step.files))
    return 'the step file uploads files of this machine';
  const isShared = secretsIn(leadIn).some((secret) => secretsIn(login).includes(secret));
  return isShared ? "the step file uses the login's password, which workers never get" : undefined;
}

/** A worker that has lost the login reports nothing, so its tasks are simply sent again with a new one. */
export function withLoginRenewal(invoke: Invoke, login: Login): Invoke {
  return async (invocation, signal) => {
    const serial = await login.ready();
    const answer = await invoke(invocation, signal);
    if (!('reply' in answer) || answer.reply.failure?.code !== 'login-lost' || serial > MAX_RENEWALS) return answer;
    return (await login.renewIfLost(serial)) ? { reply: { ...answer.reply, failure: undefined } } : answer;
  };
}

/** Holds tasks back until there is a login, and redacts what a worker could not know to be secret. */
export function afterLogin(worker: Worker, login: Login, redactor: Redactor): Worker {
  return {
    close: () => worker.close(),
    async run(assignment, supervisor) {
      const { signal } = supervisor;
      await unlessAborted(login.ready(), signal).catch((error) => {
        if (!signal.aborted) throw error;
      });
      return worker.run(assignment, {
        ...supervisor,
        report({ ledger, occurrences, visits, missing, ...rest }) {
          supervisor.report({ ...rest, ...redactor.deep({ ledger, occurrences, visits, missing }) });
        },
      });
    },
  };
}
