package main

import (
	"fmt"
	"os"
	"path/filepath"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// otherSigns leaves out the letters that could be taken for a clue, such as O, l and Z.
const otherSigns = "ABCEFGHKMNPRSTUVWXYabcdefghkmnpqrstuvwxy#%&*+=?@<>"

// A typeface holds the outlines of one font.
type typeface map[rune]sfnt.Segments

// A family is the typefaces of one folder. Each family is used equally often.
type family []typeface

func loadFamilies(folders []string) ([]family, error) {
	files := [][][]byte{{goregular.TTF, gobold.TTF, gomono.TTF, gomonobold.TTF}}
	for _, folder := range folders {
		fonts, err := readFonts(folder)
		if err != nil {
			return nil, err
		}
		files = append(files, fonts)
	}
	families := make([]family, len(files))
	for i, fonts := range files {
		for _, data := range fonts {
			font, err := sfnt.Parse(data)
			if err != nil {
				return nil, err
			}
			if face, ok := outlines(font); ok {
				families[i] = append(families[i], face)
			}
		}
	}
	return families, nil
}

func readFonts(folder string) ([][]byte, error) {
	paths, err := filepath.Glob(filepath.Join(folder, "*.[ot]tf"))
	if err != nil {
		return nil, err
	}
	if len(paths) == 0 {
		return nil, fmt.Errorf("%s holds no fonts", folder)
	}
	fonts := make([][]byte, len(paths))
	for i, path := range paths {
		fonts[i], err = os.ReadFile(path)
		if err != nil {
			return nil, err
		}
	}
	return fonts, nil
}

// outlines fails for a font that lacks a sign.
func outlines(font *sfnt.Font) (typeface, bool) {
	const size = 256
	face := typeface{}
	for _, sign := range "0123456789" + otherSigns {
		index, err := font.GlyphIndex(nil, sign)
		if err != nil || index == 0 {
			return nil, false
		}
		face[sign], err = font.LoadGlyph(nil, index, fixed.I(size), nil)
		if err != nil || len(face[sign]) == 0 {
			return nil, false
		}
	}
	return face, true
}
