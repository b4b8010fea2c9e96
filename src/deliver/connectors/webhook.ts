import type { Prepare } from './context.ts';
import { endpoint, endpointIn, textSetting, variable } from './context.ts';
import { postJson } from './post-json.ts';

export const prepare: Prepare = ({ settings, env, signal }) => {
  const address = textSetting(settings, 'url');
  const url = address ? endpoint(address, '"url"') : endpointIn(env, 'COMBER_WEBHOOK_URL');
  // The token belongs to the environment's address, where there is one.
  const isElsewhere =
    address && variable(env, 'COMBER_WEBHOOK_URL') && endpointIn(env, 'COMBER_WEBHOOK_URL').origin !== url.origin;
  const token = isElsewhere ? undefined : variable(env, 'COMBER_WEBHOOK_TOKEN');
  return async (record) => {
    await postJson(url, record, signal, { authorization: token && `Bearer ${token}` });
  };
};
