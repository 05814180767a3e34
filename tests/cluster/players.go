package main

import (
	"context"
	"database/sql"
	"fmt"
	"strings"
	"sync/atomic"
	"time"
)

// What all players have done so far.
var acknowledged, interrupted, landedUnanswered atomic.Int64

// A player keeps the moves that were acknowledged, by game.
type player struct {
	db    *sql.DB
	moves map[int][]string
}

// retry calls try until it succeeds. The test's own deadline ends a hopeless case.
func retry(try func(ctx context.Context) error) {
	for {
		ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
		err := try(ctx)
		cancel()
		if err == nil {
			return
		}
		lastError.Store(err.Error())
		time.Sleep(time.Millisecond)
	}
}

// write sends an insert until it is acknowledged, or a query finds that it has landed.
func (p *player) write(insert, find string, values ...any) {
	retry(func(ctx context.Context) error {
		_, err := p.db.ExecContext(ctx, insert, values...)
		if err == nil {
			return nil
		}
		if !strings.Contains(err.Error(), "database is locked") {
			interrupted.Add(1)
		}
		var found int
		if p.db.QueryRowContext(ctx, find, values...).Scan(&found) != nil {
			return err
		}
		landedUnanswered.Add(1)
		return nil
	})
}

// play opens the solver's hints, and sets and lifts a flag before every fourth.
func (p *player) play(game int, stop *atomic.Bool) {
	p.write("INSERT INTO ms_games(id, height, width, mines) VALUES (?, 16, 16, 40)",
		"SELECT 1 FROM ms_games WHERE id = ?", game)
	for turn := 1; !stop.Load(); turn++ {
		var row, col sql.NullInt64
		retry(func(ctx context.Context) error {
			return p.db.QueryRowContext(ctx,
				"SELECT row, col FROM ms_game_state LEFT JOIN ms_hint(view, 40) WHERE id = ?", game).Scan(&row, &col)
		})
		if !row.Valid {
			return
		}
		actions := []string{"open"}
		if turn%4 == 0 {
			actions = []string{"flag", "flag", "open"}
		}
		for _, action := range actions {
			seq := len(p.moves[game]) + 1
			p.write("INSERT INTO ms_moves(game_id, seq, action, row, col) VALUES (?, ?, ?, ?, ?)",
				"SELECT 1 FROM ms_moves WHERE (game_id, seq, action, row, col) = (?, ?, ?, ?, ?)",
				game, seq, action, row.Int64, col.Int64)
			p.moves[game] = append(p.moves[game], fmt.Sprintf("%d %s %d %d", seq, action, row.Int64, col.Int64))
			acknowledged.Add(1)
		}
	}
}
