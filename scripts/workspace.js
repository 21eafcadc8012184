// Installs the workspace, then runs the turbo tasks given as arguments. It is the first thing to run in a fresh clone,
// so it can use nothing but Node and npm.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const { packageManager } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));
const tasks = process.argv.slice(2);

// Every task needs the dev dependencies, whatever NODE_ENV says. A node_modules that npm made is replaced unasked.
npx(
  `--yes ${packageManager} install --frozen-lockfile --prod=false --config.confirmModulesPurge=false --loglevel=warn`,
);
if (tasks.length > 0) npx(`--no -- turbo run ${tasks.join(' ')}`);

function npx(command) {
  // Through a shell, because on Windows npx is a batch file.
  const { status } = spawnSync(`npx ${command}`, {
    cwd: root,
    shell: true,
    stdio: 'inherit',
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: '1' },
  });
  if (status !== 0) process.exit(status ?? 1);
}
