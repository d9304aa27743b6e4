/** The most instances of one mesh that can be faded at once. */
export const mostCopies: 32;
export const uniformNames: string[];
export function fadingVertices(shader: string, findOrigin: string): string;
export function fadingPixels(shader: string): string;
