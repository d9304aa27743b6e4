"""Writes the Dialogue sample's wordless voices. It needs ffmpeg: python3 voices.py ../files/voices.ogg"""

import array
import math
import random
import subprocess
import sys

RATE = 16000
# The second at which each line starts, how long it lasts, and the speaker's pitch in hertz.
LINES = [(1.2, 1.0, 215), (4.3, 2.8, 215), (7.8, 2.6, 120), (11.4, 1.2, 215), (13.6, 1.0, 120)]
# The first two formants of five vowels, in hertz.
VOWELS = [(730, 1090), (530, 1840), (300, 2200), (570, 840), (320, 870)]


def syllable(seconds: float, pitch: float, formants: tuple[int, int]) -> list[float]:
    harmonics = [(number, sum(1 / (1 + ((number * pitch - formant) / 110) ** 2) for formant in formants) / number ** .5)
                 for number in range(1, 20)]
    loudest = sum(level for _, level in harmonics)
    count = int(seconds * RATE)
    return [math.sin(math.pi * index / count) / loudest
            * sum(level * math.sin(math.tau * number * pitch * index / RATE * (1 - 0.04 * index / count))
                  for number, level in harmonics)
            for index in range(count)]


def voices() -> list[float]:
    chance = random.Random(1)
    samples: list[float] = []
    for start, seconds, pitch in LINES:
        samples += [0.0] * (int(start * RATE) - len(samples))
        while len(samples) < (start + seconds) * RATE:
            samples += syllable(chance.uniform(0.12, 0.26), pitch * chance.uniform(0.9, 1.15), chance.choice(VOWELS))
            samples += [0.0] * int(RATE * chance.choice([0, 0, 0.02, 0.12]))
    return samples


if __name__ == "__main__":
    subprocess.run(["ffmpeg", "-y", "-loglevel", "error", "-f", "f32le", "-ar", str(RATE), "-i", "-",
                    "-af", "volume=0.6", "-bitexact", sys.argv[1]],
                   input=array.array("f", voices()).tobytes(), check=True)
