#!/bin/sh
# usage: measure.sh PUZZLEBENCH
# Prints the time and peak memory of writing large PDFs, beside those of only solving.
set -eu
program=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

for grids in '--size 10x10 --count 1000' '--size 500x500'; do
	"$program" generate slink --seed 1 $grids > "$scratch/grids.in" 2> /dev/null
	for work in 'solve' 'convert --to pdf' 'convert --to pdf --solution'; do
		env time -f "$grids, $work: %e s, %M KB" "$program" $work slink "$scratch/grids.in" > /dev/null
	done
done
