/** Runs a command for people who write no code: a failure is one line and exit status 1, never a stack trace. */
export async function runCommand(usage: string, command: () => Promise<void>): Promise<void> {
  try {
    await command();
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    const misused = 'code' in error && String(error.code).startsWith('ERR_PARSE_ARGS');
    console.error(misused ? `${error.message.split('. ')[0]}.\nUsage: ${usage}` : error.message);
    process.exitCode = 1;
  }
}
