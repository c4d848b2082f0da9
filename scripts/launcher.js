// The entry of the installed `plunk` command. The rest is a chunk of its own, which an old Node.js never has to parse.
import './node-version.js';

void import('./plunk.ts');
