/*
 * From the numbers to chord to a game. A number that is open is chorded, after the flags that it
 * needs. When none is, the next one is clicked, which starts its chain. What is left at the end is
 * clicked, the openings first.
 */
#include "base/cell.h"
#include "stats/fewest/fewest.h"
#include "stats/zini.h"

typedef struct Player {
  MsCall *call;
  MsBoard board;
  MsShortestGame game;
} Player;

static bool add_move(Player *player, MsAction action, int place) {
  MsCall *call = player->call;
  const MsMark mark = call->mark;
  MsChange change;
  player->game.moves[player->game.count++] = (MsGameMove){action, place};
  if (!ms_move(call, &player->board, action, place, ms_adjacent_mines(&player->board, place),
               &change))
    return false;
  ms_rewind(call, mark);
  return ms_work(call, player->board.words);
}

static bool is_hidden_safe(const MsBoard *board, int place) {
  return place >= 0 && place < ms_end_place(board) &&
         ms_hidden_safe(board, place >> 6) & ms_bit(place);
}

/* A chord that would open nothing is left out. A shortest game has none. */
static bool flag_and_chord(Player *player, int place) {
  const MsBoard *board = &player->board;
  bool opens = false;
  for (int direction = 0; direction < 8; direction++)
    opens |= is_hidden_safe(board, place + ms_neighbour(board->stride, direction));
  if (!opens) return true;
  for (int direction = 0; direction < 8; direction++) {
    const int beside = place + ms_neighbour(board->stride, direction);
    if (ms_test(board->mine, beside) && !ms_test(board->flag, beside) &&
        !add_move(player, MS_FLAG, beside))
      return false;
  }
  return add_move(player, MS_CHORD, place);
}

/* The first of the numbers that is open, or else the first of all, or -1. */
static int find_next_chord(const MsBoard *board, const uint64_t *chords) {
  int first = -1;
  for (int word = 0; word < board->words; word++) {
    const uint64_t open = chords[word] & board->open[word];
    if (open) return 64 * word + ms_lowest_bit(open);
    if (first < 0 && chords[word]) first = 64 * word + ms_lowest_bit(chords[word]);
  }
  return first;
}

/* Uses up the plane of chords, and keeps the game if it is the first or the shortest. */
static bool play_chords(MsCall *call, const MsBoard *layout, uint64_t *chords,
                        MsShortestGame *best) {
  /* No cell has more than a click and a chord. */
  Player player = {call,
                   .game.moves = ms_allocate(call, 2 * ms_end_place(layout), sizeof(MsGameMove))};
  MsBoard *board = &player.board;
  if (!player.game.moves || !ms_board_empty(call, board, layout->height, layout->width))
    return false;
  board->mine = layout->mine;
  for (int place; (place = find_next_chord(board, chords)) >= 0; ms_flip(chords, place)) {
    if ((is_hidden_safe(board, place) && !add_move(&player, MS_OPEN, place)) ||
        !flag_and_chord(&player, place))
      return false;
  }
  for (int most_mines = 0; most_mines <= 8; most_mines += 8) {
    for (int place = 0; place < ms_end_place(board); place++) {
      if (is_hidden_safe(board, place) && ms_adjacent_mines(board, place) <= most_mines &&
          !add_move(&player, MS_OPEN, place))
        return false;
    }
  }
  if (!best->moves || player.game.count < best->count) *best = player.game;
  return true;
}

MS_PRIVATE bool ms_shortest_game(MsCall *call, const MsBoard *board, int64_t budget,
                                 MsShortestGame *game) {
  MsChords chords;
  *game = (MsShortestGame){NULL, 0, false};
  if (!ms_find_best_chords(call, board, budget, true, &chords) ||
      (chords.cells && !play_chords(call, board, chords.cells, game)))
    return false;
  MS_ASSERT(!chords.is_exact || game->count == chords.clicks);
  for (int method = MS_GREEDY_ZINI; !chords.is_exact && method <= MS_HUMAN_ZINI; method++) {
    uint64_t *chorded = ms_zeroed_plane(call, board);
    int clicks;
    if (!chorded || !ms_zini(call, board, (MsZiniMethod)method, chorded, &clicks) ||
        !play_chords(call, board, chorded, game))
      return false;
  }
  game->is_exact = chords.is_exact;
  return true;
}
