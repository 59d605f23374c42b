// The script of a worker: it does each job that the host sends, and asks the host for files.

import { buffersIn, type Failure, type FromWorker, type Services, type ToWorker } from '../jobs';
import { nodeThreads } from '../nodeThreads';
import { describeFailure, doJob } from './doJob';

const send = connect((message) => {
  if (message.type === 'answer') return awaited?.(message.value, message.failure);
  doJob(message.job, services, (share) => send({ type: 'progress', share })).then(
    (output) => send({ type: 'done', output }),
    (error: unknown) => send({ type: 'failed', message: describeFailure(message.job, error) }),
  );
});

/** A job asks for one thing at a time. */
let awaited: ((value: unknown, failure: Failure | undefined) => void) | undefined;

const services: Services = {
  list: (path = '') => ask('list', path),
  path: () => ask('path', ''),
  size: (name) => ask('size', name),
  read: (name) => ask('read', name),
  readBuiltFile: (name) => ask('readBuiltFile', name),
};

function ask<Value>(service: keyof Services, name: string): Promise<Value> {
  return new Promise((resolve, reject) => {
    awaited = (value, failure) =>
      failure ? reject(Object.assign(new Error(), failure)) : resolve(value as Value);
    send({ type: 'ask', service, name });
  });
}

function connect(receive: (message: ToWorker) => void): (message: FromWorker) => void {
  if (typeof importScripts === 'function') {
    self.onmessage = ({ data }: MessageEvent<ToWorker>) => receive(data);
    return (message) => self.postMessage(message, { transfer: buffersIn(message) });
  }
  const { parentPort } = nodeThreads();
  parentPort.on('message', (message) => receive(message as ToWorker));
  return (message) => parentPort.postMessage(message, buffersIn(message));
}
