import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { whySkipped } from '../../../.ci/optional-suites.mjs';

/** Why the tests that start nginx are skipped on this machine, if they are. */
export const NO_NGINX: string | undefined = whySkipped('nginx');

export interface NginxOptions {
  readonly root: string;
  /** `true` only allows other origins; `'expose'` also shows them Content-Range and ETag. Default: off. */
  readonly cors?: boolean | 'expose';
  /** Whether Range is honoured. Default: on. */
  readonly ranges?: boolean;
  /** More lines for the `server` block, such as `expires 1h;`. */
  readonly directives?: string;
}

export interface LoggedRequest {
  readonly method: string;
  readonly path: string;
  readonly status: number;
  /** The Range header; empty if there was none. */
  readonly range: string;
  /** Of the body sent. */
  readonly bytes: number;
}

export interface Nginx {
  /** With no slash at its end. */
  readonly url: string;
  /** The access log, oldest first. */
  requests(): Promise<LoggedRequest[]>;
  stop(): Promise<void>;
}

const PING = '/.ping';

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

function configuration(home: string, port: number, { root, cors, ranges = true, directives }: NginxOptions): string {
  const tempPaths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path "${home}";`);
  return `
    daemon off;
    master_process off;
    pid "${home}/nginx.pid";
    error_log stderr notice;
    events {}
    http {
      ${tempPaths.join('\n')}
      types { text/html html; text/javascript js; text/css css; application/wasm wasm; image/svg+xml svg; }
      default_type application/octet-stream;
      log_format json escape=json
        '{"method":"$request_method","path":"$uri","status":$status,"range":"$http_range","bytes":$body_bytes_sent}';
      access_log "${home}/access.log" json;
      server {
        listen 127.0.0.1:${port};
        root "${root}";
        ${cors ? 'add_header Access-Control-Allow-Origin * always;' : ''}
        ${cors === 'expose' ? 'add_header Access-Control-Expose-Headers "Content-Range, ETag" always;' : ''}
        ${ranges ? '' : 'max_ranges 0;'}
        ${directives ?? ''}
        location = ${PING} { access_log off; return 204; }
      }
    }`;
}

/** Starts the system's nginx on a free loopback port, as one process with its own temporary folder. */
export async function startNginx(options: NginxOptions): Promise<Nginx> {
  const home = await mkdtemp(join(tmpdir(), 'restitch-nginx-'));
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  await writeFile(join(home, 'nginx.conf'), configuration(home, port, options));
  const child = spawn('nginx', ['-p', home, '-e', 'stderr', '-c', join(home, 'nginx.conf')], {
    // Debian installs it outside an ordinary user's PATH.
    env: { ...process.env, PATH: `${process.env.PATH}${delimiter}/usr/sbin` },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = new Promise((resolve) => child.once('close', resolve));
  const stop = async (): Promise<void> => {
    child.kill();
    await exited;
    await rm(home, { recursive: true, force: true });
  };

  await new Promise<void>((resolve, reject) => {
    let log = '';
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      log += text;
      // Logged once the port is bound.
      if (log.includes('event method')) resolve();
    });
    child.once('error', (cause) => reject(new Error('Cannot start nginx. Is it installed?', { cause })));
    exited.then(() => reject(new Error(`nginx stopped while starting:\n${log}`)));
  }).catch(async (error: unknown) => {
    await stop();
    throw error;
  });

  return {
    url,
    async requests() {
      // nginx logs a request after answering it. Having one thread, it has done so once it answers the next.
      await fetch(url + PING);
      const lines = (await readFile(join(home, 'access.log'), 'utf8')).split('\n');
      return lines.filter(Boolean).map((line) => JSON.parse(line) as LoggedRequest);
    },
    stop,
  };
}
