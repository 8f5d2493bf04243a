#!/bin/sh
# usage: xvfb-run capture.sh PUZZLEBENCH FIRST_SEED COUNT FOLDER
# Adds to FOLDER what real programs draw: for each seed, one picture of
# Puzzlebench's and one of Loopy's, each with its grid in NAME.in.
set -eu
puzzlebench=$1 first=$2 count=$3 folder=$4
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir -p "$folder"

# choose NUMBER WORD... prints one of the words, taking them in turn.
choose() {
	shift $((1 + $1 % ($# - 1)))
	echo "$1"
}

# screenshot PICTURE PROGRAM [ARGS...] saves the program's window.
screenshot() {
	picture=$1
	shift
	HOME=$(mktemp -d -p "$scratch") XDG_CONFIG_HOME='' "$@" 2>"$scratch/log" &
	window=$(timeout 30 xdotool search --sync --onlyvisible --pid $! | tail -n 1)
	sleep 2 # nothing tells when a window has finished drawing
	import -window "$window" "$picture"
	kill $!
	wait $! 2>/dev/null || true
}

# print_page PICTURE DOTS_PER_INCH PAGE renders a page of the PostScript or PDF in $scratch/pages.
print_page() {
	gs -q -sDEVICE=png16m -r"$2" -dTextAlphaBits=4 -dGraphicsAlphaBits=4 -o "$scratch/page%d.png" "$scratch/pages"
	mv "$scratch/page$3.png" "$1"
}

for seed in $(seq "$first" $((first + count - 1))); do
	ours=$folder/painter-$(printf %04d "$seed")
	loopy=$folder/loopy-$(printf %04d "$seed")
	size=$(choose "$seed" 5x5 7x7 10x10 6x9 15x15 12x8 20x20)
	resolution=$(choose "$seed" 75 100 150)
	# The warning that a contest input has no blanks does not matter here.
	"$puzzlebench" generate slink --level easy --size "$size" --seed "$seed" >"$ours.in" 2>"$scratch/log"
	cp "$ours.in" "$loopy.in"

	case $(choose "$seed" plain solved page window) in
	plain) "$puzzlebench" convert slink "$ours.in" --to png >"$ours.png" ;;
	solved) "$puzzlebench" convert slink "$ours.in" --to png --solution >"$ours.png" ;;
	page)
		"$puzzlebench" convert slink "$ours.in" --to pdf >"$scratch/pages"
		print_page "$ours.png" "$resolution" 1
		;;
	window) screenshot "$ours.png" "$puzzlebench" "$ours.in" ;;
	esac

	game=$("$puzzlebench" convert slink "$loopy.in" --to loopy)
	echo "$game" | sgt-loopy --print 1x1 --with-solutions >"$scratch/pages"
	case $(choose "$seed" window plain window solved) in
	plain) print_page "$loopy.png" "$resolution" 1 ;;
	solved) print_page "$loopy.png" "$resolution" 2 ;;
	window) screenshot "$loopy.png" env LOOPY_TILESIZE="$(choose "$seed" 20 32 44)" sgt-loopy "$game" ;;
	esac
done
