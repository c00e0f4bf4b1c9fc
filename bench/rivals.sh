#!/bin/sh
# Prints the comparison in docs/comparison.md. Needs satpuzzle on the PATH.
set -eu
cd "$(mktemp -d)"
trap 'rm -r "$PWD"' EXIT
for board in 10x10-3 10x10-4 10x10-5 6x6-5 10x10-15 10x10-20 20x20-2 20x20-3; do
    satpuzzle generate jigsaw --size "${board%-*}" --letters "${board#*-}" -o "$board"
done
satpuzzle compare jigsaw ./* --timeout 5 --repeat 3
echo
satpuzzle compare primes '23 7' --encoding all --timeout 5 --repeat 3
echo
satpuzzle compare alphametic DONALD+GERALD=ROBERT 'TWO*TWO=SQUARE' --all --encoding all --timeout 5 --repeat 3
