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


def below(generator, bound, usual=random.Random._randbelow):
    """An edge seed makes the first draw the lowest or the highest, unless the program has seeded for itself."""
    is_edge = edge in (0, 1) and generator.getstate() == first_state
    drawn = usual(generator, bound)
    return edge * (bound - 1) if is_edge else drawn


seed = int(os.environ["GLASSBOX_SEED"])
edge = seed - 2_000_000_000
random.seed(seed)
first_state = random.getstate()
random.Random._randbelow = counted(below)
random.Random.random = counted(random.Random.random)
random.random = random._inst.random
time.sleep = lambda seconds: None
