// Package endtoend has only tests. They build the real program, and drive its
// window under Xvfb with xdotool.
package endtoend
