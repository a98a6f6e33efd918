"""Python loads this before the program: `random` follows the seed, its draws are counted, and sleeps return at
once. The clock and the system's entropy come from the preloaded library."""
import os
import random
import time

draws = os.open(os.environ["GLASSBOX_DRAWS"], os.O_WRONLY | os.O_APPEND)


def counted(draw):
    def counted_draw(*arguments):
        os.write(draws, b".")
        return draw(*arguments)
    return counted_draw


random.seed(int(os.environ["GLASSBOX_SEED"]))
random.Random._randbelow = counted(random.Random._randbelow)
random.Random.random = counted(random.Random.random)
random.random = random._inst.random
time.sleep = lambda seconds: None
