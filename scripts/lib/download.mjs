import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';

const mostRedirects = 5;

/**
 * Saves what is at `address`, and checks it against the `x-sha256` header that VS Code's update
 * server sends with its redirect. A failure's message names the cause.
 */
export async function download(address, file) {
  // Slow to load, and most runs download nothing.
  const { EnvHttpProxyAgent } = await import('undici');
  const seconds = Number(process.env.SIDECADE_DOWNLOAD_TIMEOUT) || 20;
  const dispatcher = new EnvHttpProxyAgent({
    httpProxy: process.env.npm_config_proxy || undefined,
    httpsProxy: process.env.npm_config_https_proxy || undefined,
    connectTimeout: seconds * 1000,
    headersTimeout: seconds * 1000,
    bodyTimeout: seconds * 1000,
  });
  try {
    const { body, sha256 } = await follow(new URL(address), dispatcher);
    const hash = createHash('sha256');
    body.on('data', (chunk) => hash.update(chunk));
    await pipeline(body, createWriteStream(file));
    if (sha256 && sha256.toLowerCase() !== hash.digest('hex')) {
      throw new Error('the file does not match its checksum');
    }
  } catch (error) {
    throw new Error(cause(error, seconds));
  } finally {
    await dispatcher.destroy();
  }
}

async function follow(url, dispatcher) {
  let sha256;
  for (let redirects = 0; redirects <= mostRedirects; redirects++) {
    const { statusCode, headers, body } = await dispatcher.request({
      origin: url.origin,
      path: url.pathname + url.search,
      method: 'GET',
    });
    sha256 ??= headers['x-sha256'];
    if (statusCode === 200) return { body, sha256 };
    await body.dump();
    if (statusCode >= 400 || !headers.location) {
      throw new Error(`${url.host} answered HTTP ${statusCode}`);
    }
    url = new URL(headers.location, url);
  }
  throw new Error(`${url.host} keeps redirecting`);
}

function cause({ code = '', message }, seconds) {
  if (/^UND_ERR_\w+_TIMEOUT$/.test(code)) return `the server sent nothing for ${seconds} s`;
  if (/^(ECONNRESET|UND_ERR_(SOCKET|RES_CONTENT_LENGTH_MISMATCH))$/.test(code)) {
    return 'the connection closed before the end of the file';
  }
  // A host that fails at each of its addresses gives an error with only a code.
  return message || code;
}
