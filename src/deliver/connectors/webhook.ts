import type { Prepare } from './context.ts';
import { endpoint, endpointIn, textSetting, variable } from './context.ts';
import { postJson } from './post-json.ts';

export const prepare: Prepare = ({ settings, env, signal }) => {
  const configured = textSetting(settings, 'url');
  const url = configured ? endpoint(configured, '"url"') : endpointIn(env, 'COMBER_WEBHOOK_URL');
  // The token belongs to the environment's URL, where there is one.
  const isOtherOrigin =
    configured && variable(env, 'COMBER_WEBHOOK_URL') && endpointIn(env, 'COMBER_WEBHOOK_URL').origin !== url.origin;
  const token = isOtherOrigin ? undefined : variable(env, 'COMBER_WEBHOOK_TOKEN');
  return async (record) => {
    await postJson(url, record, signal, { authorization: token && `Bearer ${token}` });
  };
};
