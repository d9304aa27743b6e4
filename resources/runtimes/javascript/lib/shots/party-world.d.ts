/**
 * Returns a level with a conversation's party standing in it, which a blend to or from the conversation has to go
 * round. A line of sight passes through the party, because it ends at one of their heads.
 * @type {(level: Obstacles, party: Figure[]) => Obstacles}
 */
export const withParty: (level: Obstacles, party: Figure[]) => Obstacles;
import type { Obstacles } from "../world.js";
import type { Figure } from "./figure.js";
