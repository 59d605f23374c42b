// Where the project's files are public, which the pictures and links of the extension's page need.

const FORGES = {
  'github.com': { path: /^\/[^/]+\/[^/]+$/, files: '' },
  'gitlab.com': { path: /^(\/(?!-(\/|$))[^/]+){2,}$/, files: '/-' },
};

/** Of `--repository`: a repository on GitHub or GitLab, or else a folder that serves the files. */
export function addressFromOption(option) {
  const url = httpsUrl(option);
  if (!url) {
    throw new Error(
      `--repository needs an https address without a password, query or fragment, not "${option}".`,
    );
  }
  if (!FORGES[url.host]) {
    const folder = url.href.replace(/\/+$/, '');
    return { links: folder, pictures: folder };
  }
  const address = addressOnForge(url);
  if (address) return address;
  throw new Error(
    `--repository needs the repository's own address, https://${url.host}/OWNER/NAME.`,
  );
}

/** Of package.json's `repository`, in any of npm's forms. Undefined unless on GitHub or GitLab. */
export function addressFromManifest({ repository }) {
  const url = httpsUrl(
    (repository?.url ?? repository ?? '')
      .replace(/^[\w-]+\/[\w.-]+$/, 'github:$&')
      .replace(/^(github|gitlab):/, 'https://$1.com/')
      .replace(/^git@([^:]+):/, 'https://$1/')
      .replace(/^(git\+)?(https|ssh|git):\/\/(git@)?/, 'https://'),
  );
  return url && addressOnForge(url);
}

function addressOnForge({ host, origin, pathname }) {
  const path = pathname.replace(/(\.git)?\/*$/, '');
  if (!FORGES[host]?.path.test(path)) return undefined;
  const repository = origin + path;
  const files = repository + FORGES[host].files;
  return { repository, links: `${files}/blob/HEAD`, pictures: `${files}/raw/HEAD` };
}

function httpsUrl(text) {
  if (!URL.canParse(text)) return undefined;
  const url = new URL(text);
  const isPlain = !(url.username || url.password || /[?#]/.test(text));
  return url.protocol === 'https:' && isPlain ? url : undefined;
}
