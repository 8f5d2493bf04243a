# shellcheck shell=sh disable=SC2034 # the variables are for the script that sources this
# The start of both package and bundle. It reads their arguments, and leaves
# them in a copy of the sources.
fyne=$1 tags=$2 dist=$3

# Fyne's packager rewrites FyneApp.toml and adds files beside it, so it gets a copy.
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir -p "$scratch/puzzlebench" "$dist"
cp -R main.go go.mod go.sum FyneApp.toml app resources solvers widgets "$scratch/puzzlebench"
cp app/internal/core/notices/NOTICES.txt "$dist"
cd "$scratch/puzzlebench" || exit

# build_commands SYSTEM NAME builds the commands alone, as a static binary.
build_commands() {
	CGO_ENABLED=0 GOOS=$1 go build -trimpath -ldflags='-s -w' -o "$dist/$2" .
}

# Every window needs this file beside it, to write task packages.
(export GOARCH="${JUDGE_ARCH:-amd64}" && build_commands linux puzzlebench-commands)

# repack_tarball FILE adds the commands and the notices to what Fyne's packager made for Unix.
repack_tarball() {
	mkdir unpacked
	tar -xf Puzzlebench.tar.xz -C unpacked
	cp "$dist/NOTICES.txt" unpacked/puzzlebench
	program=$(find unpacked -type f -path '*/bin/puzzlebench')
	cp "$dist/puzzlebench-commands" "$program-commands"
	# Each line that installs or removes the program gets a twin for the commands.
	awk '{ print } /^\t(install|-rm) / && gsub(/bin\/\$\(Exec\)/, "&-commands") { print }' unpacked/puzzlebench/Makefile > Makefile.new
	mv Makefile.new unpacked/puzzlebench/Makefile
	tar -cJf "$1" -C unpacked puzzlebench
}
