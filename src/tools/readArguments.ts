import { messageOf } from '../text/messageOf';

/** For a developer's command: a fault in its arguments ends it with the usage, and any later one keeps its stack trace. */
export function readArguments<Arguments>(usage: string, read: () => Arguments): Arguments {
  try {
    return read();
  } catch (error) {
    console.error(`${messageOf(error)}\nUsage: ${usage}`);
    return process.exit(1);
  }
}
