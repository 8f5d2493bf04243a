package store

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"puzzlebench/app/internal/core/files"
	"puzzlebench/solvers/words"
)

// A gamesFile is shared by all copies of the program.
type gamesFile struct {
	Version int        `json:"version"`
	Games   []KeptGame `json:"games"`
}

func (s *Store) gamesPath() string { return filepath.Join(s.folder, "games.json") }

func decodeGames(text []byte) (gameSet, error) {
	if _, err := versionOf(text, gamesVersion); err != nil {
		return nil, err
	}
	var file gamesFile
	if json.Unmarshal(text, &file) != nil {
		return nil, errDamaged
	}
	games := gameSet{}
	for _, game := range file.Games {
		games[game.GameKey] = game
	}
	return games, nil
}

func readGames(path string) (gameSet, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return decodeGames(text)
}

// saveGames makes this copy's changes to the games that are stored now, so that those of
// other copies stay, and returns them all. If the file is gone or damaged, it starts from own.
func (s *Store) saveGames(own, changes gameSet) (gameSet, error) {
	if err := s.makeFolder(); err != nil {
		return nil, err
	}
	unlock, locked := s.lock("games.lock")
	defer unlock()
	if !locked {
		return nil, words.Say("the kept games cannot be locked for saving")
	}
	games, err := readGames(s.gamesPath())
	switch {
	case errors.Is(err, fs.ErrNotExist):
		games, err = own, nil
	case errors.Is(err, errDamaged):
		games, err = own, s.setAside(s.gamesPath(), false)
	case errors.Is(err, errNewer):
		return nil, words.Say("a newer version of Puzzlebench is using the kept games")
	}
	if err != nil {
		return nil, files.Explain(err)
	}
	games.apply(changes)
	games.trim()
	return games, save(s.gamesPath(), gamesFile{Version: gamesVersion, Games: games.latestFirst()})
}
