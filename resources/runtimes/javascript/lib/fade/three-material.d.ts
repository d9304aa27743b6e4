/**
 * Adds fading to a material of three.js, and returns a function that takes it out again.
 * @param {Material} material
 * @param {FadeOf} fadeOf
 */
export function patchThreeMaterial(material: Material, fadeOf: FadeOf): () => void;
import type { Material } from "three";
import type { FadeOf } from "./fader.js";
