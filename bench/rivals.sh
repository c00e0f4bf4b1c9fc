#!/bin/sh
# Prints the comparison in docs/comparison.md. Needs satpuzzle on the PATH.
set -eu
cd "$(mktemp -d)"
trap 'rm -r "$PWD"' EXIT
for board in 6x6-5 10x10-3 10x10-15 20x20-4; do
    satpuzzle generate jigsaw --size "${board%-*}" --letters "${board#*-}" -o "$board"
done
satpuzzle compare jigsaw --timeout 5 --repeat 3 -- *
echo
satpuzzle compare primes '23 7' --encoding all --timeout 5 --repeat 3
echo
satpuzzle compare alphametic DONALD+GERALD=ROBERT 'TWO*TWO=SQUARE' --all --encoding all --timeout 5 --repeat 3
echo
satpuzzle compare alphametic BLACKSMITH+JUMPSIGH=WORDPLAY01 --base 36 --timeout 5
