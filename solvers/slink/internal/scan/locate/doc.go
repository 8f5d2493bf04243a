// Package locate finds a square grid in a picture, and straightens it.
package locate
