#!/bin/sh
# usage: measure.sh PUZZLEBENCH FOLDER LOG
# Reads each picture in FOLDER with `convert`, and compares the grid with NAME.in.
# A picture without NAME.in shows no grid. Prints a table with a row for each sort,
# which is the start of a name like SORT-0012, and writes each outcome to LOG.
set -eu
puzzlebench=$1 folder=$2 log=$3
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# outcome PICTURE prints right, wrong, none or failed. A reading that was not sure adds -warned.
outcome() {
	status=0
	env time -q -o "$scratch/cost" -f '%e %M' \
		"$puzzlebench" convert slink "$1" --to puzzlink >"$scratch/read" 2>"$scratch/warnings" || status=$?
	truth=${1%.*}.in
	warned=
	# Such a reading is on standard error, after the line that says so.
	if sed '1,/^This is what was read/d' "$scratch/warnings" | grep . >"$scratch/unsure"; then
		warned=-warned status=0
		"$puzzlebench" convert slink "$scratch/unsure" --to puzzlink >"$scratch/read"
	fi
	if [ $status = 1 ]; then
		echo none
	elif [ $status != 0 ]; then
		echo failed
	elif [ -f "$truth" ] && "$puzzlebench" convert slink "$truth" --to puzzlink | cmp -s - "$scratch/read"; then
		echo right$warned
	else
		echo wrong$warned
	fi
}

for picture in "$folder"/*.png "$folder"/*.jpg "$folder"/*.gif; do
	[ -f "$picture" ] || continue
	case ${picture##*/} in
	*-[0-9][0-9][0-9][0-9].*) sort=$(basename "${picture%-*}") ;;
	*) sort=grid ;;
	esac
	[ -f "${picture%.*}.in" ] || sort=nogrid
	result=$(outcome "$picture")
	echo "$sort $result $(cat "$scratch/cost") $picture"
done >"$log"

echo '| Sort | Pictures | Every cell right | Of those, not sure | Wrong, not sure | Wrong and sure | No grid found | Mean time | Longest | Peak memory |'
echo '|---|---|---|---|---|---|---|---|---|---|'
awk '{
	all[$1]++; count[$1, $2]++; seconds[$1] += $3
	if ($3 > longest[$1]) longest[$1] = $3
	if ($4 > kilobytes[$1]) kilobytes[$1] = $4
}
END {
	for (s in all) {
		right = count[s, "right"] + count[s, "right-warned"]
		share = s == "nogrid" ? "" : sprintf("%d (%.0f%%)", right, 100 * right / all[s])
		printf "| %s | %d | %s | %d | %d | %d | %d | %.2f s | %.2f s | %.0f MB |\n", s, all[s], share,
			count[s, "right-warned"], count[s, "wrong-warned"], count[s, "wrong"], count[s, "none"],
			seconds[s] / all[s], longest[s], kilobytes[s] / 1024
	}
}' "$log" | sort

# A crash is no outcome to count, so it fails the run.
! grep '^[^ ]* failed ' "$log"
