// Ends the process on a Node.js that is too old. This file and those that import it must parse on Node.js 12, so they
// use no `?.`, no `??` and no top-level `await`, and they load everything else with `import()`.

const REQUIRED = 26;

if (parseInt(process.versions.node, 10) < REQUIRED) {
  console.error(`Plunk needs Node.js ${REQUIRED} or later, and this is ${process.versions.node}: https://nodejs.org`);
  process.exit(1);
}
