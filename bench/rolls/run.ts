// What a roll costs, beside the same game on other servers that store nothing.
import { BEETLE } from '../lib/beetle.ts';
import { judge } from '../lib/figures.ts';
import { installPeers } from '../lib/peers.ts';
import { standardTrial } from '../lib/standard.ts';
import { compare } from '../lib/trials.ts';

const { ws, syncingWs, colyseus, boardgame } = await installPeers();
const of = await compare([BEETLE, colyseus, boardgame, ws, syncingWs], standardTrial);

const [cpu, speed, p99] = ['CPU µs per roll', 'Rolls/s flat out', 'p99 ms'] as const;
judge('CPU per roll against Colyseus', of(BEETLE, cpu) / of(colyseus, cpu), { most: 1.15 });
judge('CPU per roll against boardgame.io', of(BEETLE, cpu) / of(boardgame, cpu), { most: 0.4 });
judge('flat out against Colyseus', of(BEETLE, speed) / of(colyseus, speed), { least: 0.75 });
judge('flat out against boardgame.io', of(BEETLE, speed) / of(boardgame, speed), { least: 4 });
judge('p99 above Colyseus, ms', of(BEETLE, p99) - of(colyseus, p99), { most: 5 });
