#!/bin/sh
# Prints the tables in docs/comparison.md, each under its command. Needs satpuzzle on the PATH.
set -eu
cd "$(mktemp -d)"
trap 'rm -r "$PWD"' EXIT

# board NAME makes a file such as 6x6-5: a size and a number of letters.
board() { satpuzzle generate jigsaw --size "${1%-*}" --letters "${1#*-}" -o "$1"; }

# table takes the arguments as they are typed. It leaves out the summary, which follows a blank line.
table() {
    echo "\$ satpuzzle compare $1"
    eval "satpuzzle compare $1 -o result"
    sed '/^$/q' result
}

both='--solver naive,backtrack,gophersat --encoding textbook,auto --timeout 5 --repeat 3'
every='--all --solver gophersat --timeout 20 --repeat 3'
modifiers=auto,auto+unpruned,auto+minimal,auto+pairwise,auto+ladder,auto+product,textbook

for name in 6x6-5 10x10-3 10x10-15 20x20-4 7x7-8; do board "$name"; done
table "jigsaw 6x6-5 10x10-3 10x10-15 20x20-4 $both"
table "primes '11 1' '23 7' $both"
table "alphametic SEND+MORE=MONEY DONALD+GERALD=ROBERT 'TWO*TWO=SQUARE' --all $both"
table "alphametic BLACKSMITH+JUMPSIGH=WORDPLAY01 --base 36 $both"
table "primes '17 1' --encoding all $every"
table "alphametic DONALD+GERALD=ROBERT 'TWO*TWO=SQUARE' --encoding all $every"
table "jigsaw 7x7-8 --encoding $modifiers $every"
table "alphametic SATURN+URANUS+NEPTUNE+PLUTO=PLANETS --encoding $modifiers $every"
