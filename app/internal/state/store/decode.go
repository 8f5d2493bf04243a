package store

import (
	"encoding/json"
	"errors"
)

var (
	errDamaged = errors.New("the file is damaged")
	errNewer   = errors.New("the file is from a newer version")
)

// versionOf fails unless a stored file has a version that this program reads.
func versionOf(text []byte, latest int) (int, error) {
	var head struct{ Version int }
	err := json.Unmarshal(text, &head)
	switch {
	case head.Version > latest:
		return 0, errNewer
	case err != nil || head.Version < firstVersion:
		return 0, errDamaged
	}
	return head.Version, nil
}

func decodeWork(text []byte) (Work, error) {
	version, err := versionOf(text, workVersion)
	if err != nil {
		return Work{}, err
	}
	if version < workVersion {
		return migrate(text)
	}
	var work Work
	err = json.Unmarshal(text, &work)
	return work.withPaths(unescapePath), err
}

func decodeSettings(text []byte) (Settings, error) {
	if _, err := versionOf(text, settingsVersion); err != nil {
		return Settings{}, err
	}
	var settings Settings
	err := json.Unmarshal(text, &settings)
	return settings.withPaths(unescapePath), err
}
