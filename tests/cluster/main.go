// Clients play on three dqlite nodes while the leader is killed and brought back.
// Arguments: the program of a node, and an empty folder.
package main

import (
	"context"
	"database/sql"
	"fmt"
	"log"
	"os"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/canonical/go-dqlite/driver"
)

const (
	playerCount = 4
	timeLimit   = 150 * time.Second
)

var lastError atomic.Value

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func ask(db *sql.DB, query string, values ...any) (answer string) {
	retry(func(ctx context.Context) error { return db.QueryRowContext(ctx, query, values...).Scan(&answer) })
	return answer
}

func expect(what, got, wanted string) {
	if got != wanted {
		log.Fatalf("%s: got %q instead of %q", what, got, wanted)
	}
}

func awaitMoves(count int64) time.Duration {
	start := time.Now()
	for goal := acknowledged.Load() + count; acknowledged.Load() < goal; {
		time.Sleep(time.Millisecond)
	}
	return time.Since(start)
}

// The second round has a majority only if the node that was killed in the first has caught up.
func disturb(c cluster) {
	const measured = 2000
	fmt.Printf("measured: %.0f moves a second\n", measured/awaitMoves(measured).Seconds())
	for round := 0; round < 2; round++ {
		leader, _, _ := c.state()
		leader.kill()
		// Answers that were on their way prove nothing, so more are awaited than there are players.
		fmt.Printf("measured: %.1f s to recover\n", awaitMoves(playerCount+1).Seconds())
		leader.start()
		awaitMoves(measured / 2)
	}
}

func check(db *sql.DB, players []*player) {
	expect("moves in all", ask(db, "SELECT count(*) FROM ms_moves"), fmt.Sprint(acknowledged.Load()))
	for _, p := range players {
		for game, moves := range p.moves {
			expect("a game's moves", ask(db, `SELECT group_concat(printf('%d %s %d %d', seq, action, row, col))
				FROM (SELECT * FROM ms_moves WHERE game_id = ? ORDER BY seq)`, game), strings.Join(moves, ","))
			expect("a game against its moves, played afresh",
				ask(db, `SELECT view || status || (id IN (SELECT game_id FROM ms_results)) FROM ms_game_state WHERE id = ?`, game),
				ask(db, `SELECT ms_view(played) || ms_status(played) || (ms_status(played) <> 'playing') FROM (
					SELECT ms_play(ms_new(16, 16, 40, seed, row, col), seq, action, row, col) AS played
					FROM ms_games JOIN ms_moves ON game_id = id WHERE id = ?)`, game))
		}
	}
	expect("the database", ask(db, "SELECT * FROM pragma_integrity_check"), "ok")
	fmt.Printf("measured: %d moves, %d writes that failed, %d that landed unanswered\n",
		acknowledged.Load(), interrupted.Load(), landedUnanswered.Load())
}

func main() {
	runtime.LockOSThread() // the nodes' lives are tied to the thread that starts them
	time.AfterFunc(timeLimit, func() { log.Fatal("out of time; the last error was: ", lastError.Load()) })
	c := startCluster(os.Args[1], os.Args[2])
	dqlite, err := driver.New(c.store)
	must(err)
	sql.Register("dqlite", dqlite)
	db, err := sql.Open("dqlite", "games")
	must(err)
	db.SetMaxIdleConns(playerCount)
	_, err = db.Exec("BEGIN IMMEDIATE; SELECT 1 WHERE ms_setup() = 0; COMMIT")
	must(err)

	var players []*player
	var stop atomic.Bool
	var playing sync.WaitGroup
	for i := 1; i <= playerCount; i++ {
		p := &player{db, map[int][]string{}}
		players = append(players, p)
		playing.Add(1)
		go func(game int) {
			defer playing.Done()
			for ; !stop.Load(); game += playerCount {
				p.play(game, &stop)
			}
		}(i)
	}
	disturb(c)
	stop.Store(true)
	playing.Wait()
	check(db, players)
	for _, n := range c.nodes {
		n.kill()
	}
}
