// The far end of HostLink. It listens on nothing: each new extension host calls the test process.
const { connect } = require('node:net');
const { createInterface } = require('node:readline');
const vscode = require('vscode');

exports.activate = (context) => {
  const { port, secret } = JSON.parse(process.env.SIDECADE_DRIVER);
  const socket = connect({ port, host: '127.0.0.1', noDelay: true });
  const send = (message) => socket.write(`${JSON.stringify(message)}\n`);
  send({ secret, pid: process.pid });

  const lines = createInterface({ input: socket });
  lines.on('error', () => socket.destroy());
  lines.on('line', async (line) => {
    const { id, source, argument } = JSON.parse(line);
    try {
      // tsx wraps named functions in calls to __name.
      const action = new Function('__name', 'require', `return ${source}`)((fn) => fn, require);
      send({ id, result: await action(vscode, argument) });
    } catch (error) {
      send({ id, error: error?.message ?? String(error) });
    }
  });

  const report = (error) => send({ unhandled: error?.stack ?? String(error) });
  process.on('unhandledRejection', report);
  process.on('uncaughtException', report);

  let token;
  context.subscriptions.push(
    vscode.commands.registerCommand('driver.setToken', (value) => (token = value)),
    vscode.commands.registerCommand('driver.getToken', () => token),
  );
};
