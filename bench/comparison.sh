#!/bin/sh
# Prints the tables in docs/comparison.md. Needs satpuzzle on the PATH.
set -eu
cd "$(mktemp -d)"
trap 'rm -r "$PWD"' EXIT

# board NAME makes a file such as 6x6-5: a size and a number of letters.
board() { satpuzzle generate jigsaw --size "${1%-*}" --letters "${1#*-}" -o "$1"; }

# table leaves out the summary, which follows a blank line, and the column of versions.
table() {
    satpuzzle compare "$@" -o result
    sed -E '/^$/q; s/ +(version|satpuzzle .*)$//' result
}

four_ways() { table "$@" --solver naive,backtrack,gophersat --encoding textbook,auto --timeout 5 --repeat 3; }

encodings() { table "$@" --all --solver gophersat --timeout 20 --repeat 3; }

for name in 6x6-5 10x10-3 10x10-15 20x20-4; do board "$name"; done
four_ways jigsaw 6x6-5 10x10-3 10x10-15 20x20-4
four_ways primes '11 1' '23 7'
four_ways alphametic SEND+MORE=MONEY DONALD+GERALD=ROBERT 'TWO*TWO=SQUARE' --all
four_ways alphametic BLACKSMITH+JUMPSIGH=WORDPLAY01 --base 36

encodings primes '17 1' --encoding all
encodings alphametic DONALD+GERALD=ROBERT 'TWO*TWO=SQUARE' --encoding all

modifiers=auto,auto+unpruned,auto+minimal,auto+pairwise,auto+ladder,auto+product,textbook
board 7x7-8
encodings jigsaw 7x7-8 --encoding $modifiers
encodings primes '17 1' --encoding $modifiers
encodings alphametic SATURN+URANUS+NEPTUNE+PLUTO=PLANETS --encoding $modifiers
