// Each tool's fewest calls for the parts of a job, with no script run in the page.
// `open` and `act` end with a look at the page. `until` is a text that the look must show, for tools that do not wait.
import { chmodSync } from 'node:fs';

const PHONE = { width: 375, height: 812 };

function comet(call) {
  const KINDS = { click: 'click', fill: 'fill', select: 'selectOption', upload: 'setInputFiles' };
  return {
    refIn: (line) => /^(?:\+ )?(e\d+) /.exec(line)?.[1],
    open: (url, { isPhone }) => call('comet_navigate', { url, viewport: isPhone ? 'mobile' : undefined }),
    act: (actions) =>
      call('comet_act', {
        actions: actions.map(({ kind, ref, value }) => ({
          action: KINDS[kind],
          ref,
          ...(kind === 'upload' ? { files: [value] } : { value }),
        })),
      }),
    // The action's answer has said why.
    explain: () => '',
    reset: () => call('comet_navigate', { viewport: 'window' }),
  };
}

function playwright(call) {
  async function look(until) {
    const seen = await call('browser_snapshot', {});
    if (!until || seen.includes(until)) return seen;
    await call('browser_wait_for', { text: until });
    return call('browser_snapshot', {});
  }
  return {
    refIn: (line) => /ref=(\w+)/.exec(line)?.[1],
    async open(url, { isPhone, until }) {
      if (isPhone) await call('browser_resize', PHONE);
      await call('browser_navigate', { url });
      return look(until);
    },
    async act(actions, until) {
      const fields = actions
        .filter(({ kind }) => kind === 'fill' || kind === 'select')
        .map(({ kind, ref, name, value }) => ({
          target: ref,
          name,
          value,
          type: kind === 'fill' ? 'textbox' : 'combobox',
        }));
      if (fields.length) await call('browser_fill_form', { fields });
      for (const { kind, ref, value } of actions) {
        if (kind === 'click' || kind === 'upload') await call('browser_click', { target: ref });
        if (kind === 'upload') await call('browser_file_upload', { paths: [value] });
      }
      return until ? look(until) : '';
    },
    async explain() {
      const [, index] = /(\d+)\. \[POST/.exec(await call('browser_network_requests', { static: false }));
      await call('browser_network_request', { index: Number(index), part: 'response-body' });
      await call('browser_console_messages', { level: 'error' });
    },
    reset: () => call('browser_resize', { width: 1280, height: 720 }),
  };
}

function devtools(callTool) {
  const call = (name, args) => callTool(name, { pageId: 1, ...args });
  const orWait = (seen, until) => (!until || seen.includes(until) ? seen : call('wait_for', { text: [until] }));
  return {
    refIn: (line) => /uid=(\S+) (?!StaticText|heading)/.exec(line)?.[1],
    async open(url, { isPhone, until }) {
      if (isPhone) await call('emulate', { viewport: `${PHONE.width}x${PHONE.height}x1,mobile,touch` });
      await call('navigate_page', { url });
      return orWait(await call('take_snapshot'), until);
    },
    async act(actions, until) {
      const fields = actions.filter(({ kind }) => kind === 'fill' || kind === 'select');
      if (fields.length) await call('fill_form', { elements: fields.map(({ ref, value }) => ({ uid: ref, value })) });
      for (const { kind, ref, value } of actions)
        if (kind === 'upload') await call('upload_file', { uid: ref, filePaths: [value] });
      return orWait(await call('click', { uid: actions.at(-1).ref, includeSnapshot: !!until }), until);
    },
    async explain() {
      const [, id] = /reqid=(\d+) POST/.exec(await call('list_network_requests', { resourceTypes: ['fetch'] }));
      await call('get_network_request', { reqid: Number(id) });
      await call('list_console_messages', { types: ['error'] });
    },
    reset: () => call('emulate', {}),
  };
}

function agentBrowser(command) {
  const batch = (commands) =>
    command('batch', '--bail', ...commands.map((words) => words.map((word) => JSON.stringify(word)).join(' ')));
  const look = (until) => [...(until ? [['wait', '--text', until]] : []), ['snapshot', '-c']];
  return {
    refIn: (line) => /ref=(\w+)/.exec(line)?.[1],
    open: (url, { isPhone, until }) =>
      batch([
        ...(isPhone ? [['set', 'viewport', `${PHONE.width}`, `${PHONE.height}`]] : []),
        ['open', url],
        ...look(until),
      ]),
    act: (actions, until) =>
      batch([
        ...actions.map(({ kind, ref, value }) => [kind, `@${ref}`, ...(value ? [value] : [])]),
        ...(until ? look(until) : []),
      ]),
    async explain() {
      // Its click does not wait, and asking again is quicker than its wait for an idle network.
      let id;
      while (!id)
        id = /\[([\w.]+)\] POST.* 500/.exec(await command('network', 'requests', '--filter', '/api/profile'))?.[1];
      await command('batch', '--json', `network request ${id}`, 'errors', 'errors --clear', 'network requests --clear');
    },
    reset: () => batch([['set', 'viewport', '1280', '720']]),
  };
}

/** `onAnswer` gets the text of each call's answer. */
export async function jobTools({ servers, connect, program, agentBrowserPath }, onAnswer) {
  const noted =
    (call) =>
    (...args) =>
      call(...args).then((answer) => onAnswer(answer) ?? answer);
  const over = async (args, script) => {
    const { call, close } = await connect(args);
    return { ...script(noted(call)), close };
  };
  // Its install script, which npm may skip, would do this.
  chmodSync(agentBrowserPath, 0o755);
  const command = (...args) => program(agentBrowserPath, args);
  return {
    '`comet mcp`': await over(servers.comet, comet),
    '@playwright/mcp': await over(servers.playwright, playwright),
    '@playwright/mcp, tuned': await over(servers.tunedPlaywright, playwright),
    'chrome-devtools-mcp': await over(servers.devtools, devtools),
    'agent-browser': { ...agentBrowser(noted(command)), close: () => command('close') },
  };
}
