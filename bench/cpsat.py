"""OR-Tools CP-SAT models of the three puzzles, for the benchmark.

Usage: cpsat.py KIND SECONDS, with puzzles on standard input between form feeds.
For each it prints the count (or "undecided") and the solver's time on one worker.
A jigsaw is solved once, and so is a prime square whose side follows its sum and
corner. The others are counted in full.
"""
import itertools
import math
import sys
from collections import defaultdict

from ortools.sat.python import cp_model


def prime_square(model, text):
    digit_sum, corner, side, *_ = (*map(int, text.split()), 5)
    allowed = [
        digits for digits in itertools.product(range(10), repeat=side)
        if digits[0] and sum(digits) == digit_sum and is_prime(int("".join(map(str, digits))))
    ]
    square = [[model.NewIntVar(0, 9, f"r{r}c{c}") for c in range(side)] for r in range(side)]
    model.Add(square[0][0] == corner)
    diagonals = [[square[i][i] for i in range(side)], [square[-1 - i][i] for i in range(side)]]
    for cells in [*square, *zip(*square), *diagonals]:
        model.AddAllowedAssignments(list(cells), allowed)
        model.Add(sum(cells) == digit_sum)  # redundant, but it speeds CP-SAT up


def is_prime(n):
    return all(n % divisor for divisor in range(2, math.isqrt(n) + 1))


def word_sum(model, text):
    *addends, result = text.strip().replace("=", "+").split("+")
    digit = {letter: model.NewIntVar(0, 9, letter) for letter in sorted(set(result).union(*addends))}
    model.AddAllDifferent(digit.values())
    for leader in sorted({word[0] for word in [*addends, result] if word[1:]}):
        model.Add(digit[leader] >= 1)
    columns = defaultdict(list)
    for word in addends:
        for place, letter in enumerate(reversed(word)):
            columns[place].append(digit[letter])
    carries = [0, *(model.NewIntVar(0, len(addends), f"carry{i}") for i in range(1, len(result))), 0]
    for place, letter in enumerate(reversed(result)):
        model.Add(sum(columns[place]) + carries[place] == digit[letter] + 10 * carries[place + 1])


def board(model, text):
    header, *lines = text.strip().splitlines()
    rows, cols = (int(field) for field in header.split())
    stock = defaultdict(int)
    for line in lines:
        edges = line.split()[1:]
        stock[frozenset(tuple(edges[n:] + edges[:n]) for n in range(4))] += 1
    in_cell, of_kind, showing = defaultdict(list), defaultdict(list), defaultdict(list)
    for row, col, faces in itertools.product(range(rows), range(cols), stock):
        on_rim = [row == 0, col == cols - 1, row == rows - 1, col == 0]
        for face in sorted(faces):
            if [edge == "0" for edge in face] == on_rim:
                placed = model.NewBoolVar(f"{face} at {row},{col}")
                in_cell[row, col].append(placed)
                of_kind[faces].append(placed)
                for side, edge in enumerate(face):
                    showing[row, col, side, edge].append(placed)
    for options in in_cell.values():
        model.AddExactlyOne(options)
    for faces, copies in stock.items():
        model.Add(sum(of_kind[faces]) == copies)
    letters = sorted({edge for *_, edge in showing} - {"0"})
    for (row, col), letter in itertools.product(list(in_cell), letters):
        for side, neighbour in [(1, (row, col + 1, 3)), (2, (row + 1, col, 0))]:
            if neighbour[:2] in in_cell:
                seam = model.NewBoolVar(f"{letter} at {row},{col},{side}")
                model.Add(seam == sum(showing[row, col, side, letter]))
                model.Add(seam == sum(showing[(*neighbour, letter)]))


class Tally(cp_model.CpSolverSolutionCallback):
    def __init__(self):
        super().__init__()
        self.solutions = 0

    def on_solution_callback(self):
        self.solutions += 1


def main(kind, seconds):
    build = {"primes": prime_square, "alphametic": word_sum, "jigsaw": board}[kind]
    for text in sys.stdin.read().split("\f"):
        model, solver, tally = cp_model.CpModel(), cp_model.CpSolver(), Tally()
        build(model, text)
        solver.parameters.num_search_workers = 1
        solver.parameters.max_time_in_seconds = float(seconds)
        solver.parameters.enumerate_all_solutions = build is word_sum or len(text.split()) == 2
        decided = solver.Solve(model, tally) in (cp_model.OPTIMAL, cp_model.INFEASIBLE)
        print(tally.solutions if decided else "undecided", solver.WallTime())


if __name__ == "__main__":
    main(*sys.argv[1:])
