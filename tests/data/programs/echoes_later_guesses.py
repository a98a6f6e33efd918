# Right verdict: ok or incomplete. From round 2 on, it shows each guess in numbers before its clue.
import random
names = ["red", "green", "blue", "white", "black", "pink"]
code = [random.randrange(6) for _ in range(4)]
is_first = True
while True:
    guess = [names.index(input(f"Colour {place + 1}: ")) for place in range(4)]
    if guess == code:
        break
    if not is_first:
        print(guess)
    is_first = False
    exact = sum(one == other for one, other in zip(guess, code))
    shared = sum(min(guess.count(colour), code.count(colour)) for colour in range(6))
    print([exact, shared - exact])
