import { execFileSync, spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { createInterface } from 'node:readline';
import { RESTITCH } from './play-process.ts';

/** Things in the order of their coming, which can be waited for. */
export class Heard {
  all = [];
  #events = new EventEmitter().setMaxListeners(0);

  add(item) {
    this.all.push(item);
    this.#events.emit('added');
  }

  /** The first that passes the test, from the index `from` on. */
  async find(test, from = 0) {
    for (let at = from; ; at++) {
      if (at >= this.all.length) await once(this.#events, 'added');
      if (test(this.all[at])) return this.all[at];
    }
  }
}

/** The built `restitch server`, on a free port unless `args` names one. Rejects with what it printed if it exits. */
export async function startServer(folder, ...args) {
  const child = spawn(process.execPath, [RESTITCH, 'server', folder, '--port', '0', ...args]);
  const [output, errors] = [new Heard(), new Heard()];
  createInterface(child.stdout).on('line', (line) => output.add(line));
  createInterface(child.stderr).on('line', (line) => errors.add(line));
  const exited = once(child, 'close').then(([code]) => code);
  const died = exited.then((code) => Promise.reject(new Error(`Exit code ${code}: ${errors.all.join('\n')}`)));
  died.catch(() => {});
  const printed = (text, from = 0) => Promise.race([output.find((line) => line.includes(text), from), died]);

  const operatorUrl = (await printed('?token=')).match(/http\S+/)[0];
  return {
    url: output.all[0],
    operatorUrl,
    token: new URL(operatorUrl).searchParams.get('token'),
    output,
    errors,
    exited,
    printed,
    /** Types a line, and waits for one that holds `expected`. */
    type(line, expected = '') {
      child.stdin.write(`${line}\n`);
      return printed(expected, output.all.length);
    },
    /** What a player has answered to pushed packs, from the line `from` on. */
    answersOf: (name, from = 0) =>
      output.all.slice(from).flatMap((line) => (line.startsWith(`${name}, pack`) ? line.split(': ')[1] : [])),
    /** Writes past this size then fail, as on a full disk. Needs Linux. */
    limitFileSize: (bytes) => execFileSync('prlimit', [`--pid=${child.pid}`, `--fsize=${bytes}:`]),
    kill(signal = 'SIGKILL') {
      child.kill(signal);
      return exited;
    },
  };
}
