// Chooses which part of a tree of any size to show, and where. The cost depends on the room, not on the tree.
//
// The view follows one branch down, with each node's siblings folded, until it meets a subtree that fits whole.
// Nodes still to come keep their places, so that subtree grows without moving.

import type { Tree } from "../tree";

/** How many pitches apart nodes stand when there is room. */
const looseness = 2.2;
/** A small family spreads over this many places, which leaves room for words in its nodes. */
const leastColumns = 5.5;

export interface Spot {
  node: number;
  x: number;
  parent?: Spot;
  /** Its children, if it has any, are shown. */
  unfolded?: boolean;
}

export interface Room {
  width: number;
  /** The least distance between nodes that reads well. */
  pitch: number;
  levels: number;
}

/** The positions nearest to the ascending `wanted` that lie `gap` apart within `width` (pool adjacent violators). */
function spread(wanted: number[], gap: number, width: number): number[] {
  const pools: { mean: number; size: number }[] = [];
  wanted.forEach((x, i) => {
    let pool = { mean: x - i * gap, size: 1 };
    for (let last = pools.at(-1); last && last.mean > pool.mean; last = pools.at(-1)) {
      const size = last.size + pool.size;
      pool = { mean: (last.mean * last.size + pool.mean * pool.size) / size, size };
      pools.pop();
    }
    pools.push(pool);
  });
  const highest = width - (wanted.length - 0.5) * gap;
  return pools
    .flatMap(({ mean, size }) => Array<number>(size).fill(Math.min(Math.max(mean, gap / 2), highest)))
    .map((x, i) => x + i * gap);
}

/** The number of nodes in each of the `levels` under `node`, or undefined if one is too wide for the room. */
function widths(tree: Tree, node: number, levels: number, room: Room): number[] | undefined {
  const counts: number[] = [];
  for (let nodes = [node]; counts.length < levels; counts.push(nodes.length)) {
    nodes = nodes.flatMap((parent) => tree.children(parent));
    if (nodes.length * room.pitch > room.width) return undefined;
  }
  return counts;
}

/** The children of `parents`, each family as near under its parent as `columns` of room allow. */
function unfold(tree: Tree, parents: Spot[], columns: number, room: Room): Spot[] {
  const families = parents.map(({ node }) => tree.children(node));
  const count = families.flat().length;
  const gap = Math.min(room.width, looseness * room.pitch * Math.max(columns, count, leastColumns)) / count;
  const spots = parents.flatMap((parent, i) => {
    parent.unfolded = true;
    const middle = (families[i].length - 1) / 2;
    return families[i].map((node, place) => ({ node, parent, x: parent.x + (place - middle) * gap }));
  });
  const wanted = spots.map(({ x }) => x);
  return spread(wanted, gap, room.width).map((x, i) => ({ ...spots[i], x }));
}

/** The levels of the tree from the first node of `branch` down. */
export function layOut(tree: Tree, branch: number[], room: Room): Spot[][] {
  const levels: Spot[][] = [[{ node: branch[0], x: room.width / 2 }]];
  for (const node of branch) {
    let parents = levels[levels.length - 1].filter((spot) => spot.node === node);
    const counts = widths(tree, node, room.levels - levels.length, room);
    // A level spreads as wide as the widest one below it needs.
    for (const level of (counts ?? [0]).keys()) {
      parents = unfold(tree, parents, Math.max(0, ...(counts ?? []).slice(level)), room);
      levels.push(parents);
    }
    if (counts) break;
  }
  return levels;
}
