// Package mutation has only tests. They plant slips in a contestant's solution of
// Slink, and show that the suite catches each and that shrinking ends small.
package mutation
