/**
 * Adds fading to a standard or a PBR material of Babylon.js, and returns a function that takes it out again.
 * @param {Material} material
 * @param {FadeOf} fadeOf
 */
export function patchBabylonMaterial(material: Material, fadeOf: FadeOf): () => void;
import type { Material } from "@babylonjs/core/Materials/material.js";
import type { FadeOf } from "./fader.js";
