"""Luck for Python, which loads this before the program: `random` follows the seed, its first draws are
steered, and sleeps return at once. The clock and the system's entropy come from the preloaded library."""
import os
import random
import time

seed, choices, *draws = map(int, os.environ["GLASSBOX_LUCK"].split())
unsteered_below = random.Random._randbelow
unsteered_fraction = random.Random.random


def below(generator, bound):
    return draws.pop(0) % bound if draws else unsteered_below(generator, bound)


def fraction(generator):
    return (draws.pop(0) % choices + 0.5) / choices if draws else unsteered_fraction(generator)


random.seed(seed)
random.Random._randbelow = random.SystemRandom._randbelow = below
random.Random.random = fraction
random.random = random._inst.random
time.sleep = lambda seconds: None
