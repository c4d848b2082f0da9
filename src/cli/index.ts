import { commandsUsage, runCommand, withUsage } from './commands.ts';

const USAGE = `Usage:
${commandsUsage((command) => `npm run -s ${command} --`)}

The record is described in docs/record-format.md.`;

await withUsage(USAGE, runCommand);
