// node netron_layout.mjs DAGRE.mjs GRAPH.json: prints the seconds that Netron's layout takes, with Netron's settings.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const dagre = await import(pathToFileURL(process.argv[2]));
const graph = JSON.parse(readFileSync(process.argv[3], 'utf8'));
const nodes = graph.boxes.map(([width, height], index) => ({ v: `${index}`, width, height }));
const edges = graph.edges.map(([from, to]) => ({
    v: `${from}`, w: `${to}`, minlen: 1, weight: 1, width: 0, height: 0, labeloffset: 10, labelpos: 'r',
}));
const settings = { nodesep: 20, ranksep: 20, ...(nodes.length > 3000 ? { ranker: 'longest-path' } : {}) };

const start = performance.now();
dagre.layout(nodes, edges, settings, {});
const wall = (performance.now() - start) / 1e3;
const { user, system } = process.cpuUsage();
// Waiting for a busy machine must not count against Netron.
console.log(Math.min(wall, (user + system) / 1e6));
