#!/bin/sh
# Every match of docs/computer.md, one after another on one core. The seeds were not used in training or tuning.
set -eu
cd "$(dirname "$0")/.."
export OMP_NUM_THREADS=1
arena() { ./run python -m benchmarks.arena "$@"; }

arena expert greedy --players 2 --deals 1500 --seed 101
arena expert greedy --players 3 --deals 1500 --seed 102
arena expert greedy --players 4 --deals 1500 --seed 103
arena expert ismcts --deals 400 --seed 104
arena expert greedy --players 4 --rules standard --deals 1500 --seed 105
arena normal greedy --deals 300 --seed 106
arena easy greedy --deals 200 --seed 107
arena expert normal --deals 150 --seed 108
arena normal easy --deals 150 --seed 109
arena expert random --deals 50 --seed 110
arena expert openspiel --deals 40 --seed 111
arena all-seeing greedy --deals 200 --seed 112
arena hurried greedy --deals 2500 --seed 113 --no-luck
arena ismcts greedy --deals 150 --seed 114
arena normal easy --players 4 --rules standard --deals 900 --seed 115
