// Package endtoend has only tests. They build the real program, and drive its
// window under Xvfb with xdotool. They use keys where they can, and find what
// they click in a screenshot. With -short none of them runs.
package endtoend
