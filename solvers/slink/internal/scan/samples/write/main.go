// Write saves a set of samples as SORT-SEED.png or .jpg, each with its grid in
// SORT-SEED.in, unless it has none, and its style and corners in SORT-SEED.txt.
//
//	write [-seed FIRST] [-count N] [-sorts A,B] FOLDER
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"puzzlebench/solvers/slink/internal/scan/samples"
)

func main() {
	first := flag.Uint64("seed", 0, fmt.Sprintf("the first seed; tune only on those below %d", samples.FirstHeldBack))
	count := flag.Uint64("count", 24, "pictures of each sort")
	sorts := flag.String("sorts", "render,screenshot,scan,photo,nogrid", "the sorts; there is also largephoto")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("name one folder to write to")
	}
	for sort := range strings.SplitSeq(*sorts, ",") {
		for seed := *first; seed < *first+*count; seed++ {
			if err := write(flag.Arg(0), samples.Sort(sort), seed); err != nil {
				log.Fatal(err)
			}
		}
	}
}

func write(folder string, sort samples.Sort, seed uint64) error {
	sample, err := samples.Make(context.Background(), sort, seed)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	save := func(extension string, content []byte) error {
		return os.WriteFile(filepath.Join(folder, fmt.Sprintf("%s-%04d%s", sort, seed, extension)), content, 0o666)
	}
	notes := fmt.Appendf(nil, "%s\n%.1f\n", sample.Style, sample.Corners)
	err = errors.Join(save(sample.Extension, sample.File), save(".txt", notes))
	if err != nil || sort == samples.NoGrid {
		return err
	}
	return save(".in", []byte(sample.Input()))
}
