// Talks to a running server.c. Its pipes are named ones, because Node can wait on those without promises.
import { spawn } from 'node:child_process';
import { closeSync, openSync, readFileSync, readSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run, temporaryFolder } from '../../support/install.mjs';
import { sanitizerEnvironment } from './compiler.mjs';

function openPipe(path) {
  run('mkfifo', [path]);
  const both = openSync(path, 'r+'); // or else opening one end would wait for the other
  const ends = { read: openSync(path, 'r'), write: openSync(path, 'w') };
  closeSync(both);
  return ends;
}

const words = (...values) => new Uint8Array(BigUint64Array.from(values, BigInt).buffer);

export class Connection {
  #requests;
  #answers;
  #log;
  #failure;

  /** When it is closed, the program writes its coverage counts to `profile`. */
  constructor(program, profile) {
    const folder = temporaryFolder();
    const [requests, answers] = ['requests', 'answers'].map((name) => openPipe(join(folder, name)));
    this.#log = join(folder, 'log');
    const stdio = [requests.read, answers.write, openSync(this.#log, 'w')];
    spawn(program, [], { stdio, env: { ...sanitizerEnvironment, LLVM_PROFILE_FILE: profile } }).unref();
    stdio.forEach((descriptor) => void closeSync(descriptor));
    this.#requests = requests.write;
    this.#answers = answers.read;
  }

  read(size) {
    const bytes = new Uint8Array(size);
    for (let done = 0; done < size; ) {
      const count = readSync(this.#answers, bytes, done, size - done);
      if (count === 0) {
        this.#failure =
          readFileSync(this.#log, 'utf8') || 'no report: the call ran out of time, or was killed';
        throw new Error(`the core stopped\n${this.#failure}`);
      }
      done += count;
    }
    return bytes;
  }

  /** An argument is an address or bytes. Views of one buffer overlap in C as they do here, and are updated. */
  call(index, args) {
    if (this.#failure) throw new Error('the core stopped in an earlier test');
    const buffers = [...new Set(args.flatMap((arg) => arg.buffer ?? []))];
    const blocks = buffers.map((buffer) => new Uint8Array(buffer));
    const places = args.flatMap((arg) =>
      arg.buffer ? [buffers.indexOf(arg.buffer), arg.byteOffset] : [buffers.length, arg],
    );
    const contents = blocks.flatMap((block) => [words(block.length), block]);
    writeFileSync(
      this.#requests,
      Buffer.concat([words(index, blocks.length), ...contents, words(args.length, ...places)]),
    );

    const answer = this.read(blocks.reduce((size, block) => size + block.length, 1));
    let start = 1;
    for (const block of blocks) {
      block.set(answer.subarray(start, start + block.length));
      start += block.length;
    }
  }

  /** Returns once the program has ended. */
  close() {
    closeSync(this.#requests);
    readFileSync(this.#answers);
    closeSync(this.#answers);
  }
}
