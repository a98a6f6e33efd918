# Right verdict: wrong. A guess that passes its own checks indexes a list with a letter.
import random
colours = ["R", "G", "B", "Y"]
code = [random.choice(colours) for _ in range(4)]
while True:
    guess = input("Guess: ").split(" ")
    if len(guess) == 4 and all(colour in colours for colour in guess):
        print(sum(code[colour] == colour for colour in guess), "exact")
