package samples

import (
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
)

// installedFonts are where Debian puts fonts that the classifier is not trained on.
var installedFonts = []string{
	"/usr/share/fonts/opentype/urw-base35/Nimbus*-Regular.otf",
	"/usr/share/fonts/opentype/urw-base35/NimbusSans-Italic.otf",
	"/usr/share/fonts/opentype/urw-base35/*-Bold.otf",
	"/usr/share/fonts/opentype/urw-base35/*-Roman.otf",
	"/usr/share/fonts/opentype/urw-base35/*-Demi.otf",
	"/usr/share/fonts/opentype/urw-base35/*-Light.otf",
	"/usr/share/fonts/opentype/urw-base35/*-Book.otf",
	"/usr/share/fonts/opentype/cantarell/Cantarell-[BLR]*.otf",
	"/usr/share/fonts/truetype/oxygen/*.ttf",
}

// A typeface is a font and its name.
type typeface struct {
	*sfnt.Font
	name string
}

var loadFonts = sync.OnceValues(func() ([]typeface, error) {
	files := [][]byte{goregular.TTF, gomedium.TTF, gobold.TTF, gomono.TTF}
	for _, pattern := range installedFonts {
		paths, err := filepath.Glob(pattern)
		if err != nil {
			return nil, err
		}
		for _, path := range paths {
			file, err := os.ReadFile(path)
			if err != nil {
				return nil, err
			}
			files = append(files, file)
		}
	}
	return parseFonts(files)
})

func parseFonts(files [][]byte) (fonts []typeface, err error) {
	for _, file := range files {
		parsed, err := sfnt.Parse(file)
		if err != nil {
			return nil, fmt.Errorf("reading a font: %w", err)
		}
		name, err := parsed.Name(nil, sfnt.NameIDPostScript)
		if err != nil {
			return nil, fmt.Errorf("reading a font's name: %w", err)
		}
		fonts = append(fonts, typeface{parsed, name})
	}
	return fonts, nil
}
