/*
 * fit                          prints src/solver/guess/model.c
 * compare LEVEL GAMES TRIAL... measures each trial, such as rating=0.97,margin=0.01, against the
 *                              usual strategy
 */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/maths.h"
#include "fit/regression.h"
#include "support/boards.h"

/* The benchmark reports on seeds from 10,000,001 on. */
enum {
  FIRST_FITTING_SEED = 1000001,
  FITTING_GAMES = 240000,
  FIRST_COMPARING_SEED = 1,
  THREADS = 2
};

/* Some games for one thread: to measure a strategy on a level, or else to learn from. */
typedef struct Share {
  int first_seed, games;
  const Level *level;
  const MsStrategy *strategy;
  double *worths; /* by seed */
  Sums sums;
} Share;

static void *play_share(void *argument) {
  static const int mixture[] = {EXPERT,       EXPERT, OPENING, EXPERT,  EXPERT,
                                INTERMEDIATE, EXPERT, OPENING, BEGINNER};
  Share *share = argument;
  for (int seed = share->first_seed; seed < share->first_seed + share->games; seed++) {
    if (share->level) {
      share->worths[seed - FIRST_COMPARING_SEED] =
          worth_of_game(share->level, seed, share->strategy);
    } else {
      study_game(&LEVELS[mixture[seed % MS_LENGTH(mixture)]], seed, add_lesson, &share->sums);
    }
  }
  return NULL;
}

/* Plays all of a share, split among the threads. */
static void play_all(Share *all) {
  pthread_t threads[THREADS];
  Share shares[THREADS];
  for (int i = 0; i < THREADS; i++) {
    shares[i] = *all;
    shares[i].games /= THREADS;
    shares[i].first_seed += i * shares[i].games;
    if (pthread_create(&threads[i], NULL, play_share, &shares[i]) != 0) abort();
  }
  for (int i = 0; i < THREADS; i++) {
    pthread_join(threads[i], NULL);
    add_sums(&all->sums, &shares[i].sums);
  }
}

/* Sets one of a trial's settings, and returns the end of its text, or NULL if that is wrong. */
static const char *read_setting(const char *text, MsStrategy *strategy) {
  const struct {
    const char *name;
    double *share;
  } settings[] = {{"safety=", &strategy->breadth.safety},
                  {"rating=", &strategy->breadth.rating},
                  {"margin=", &strategy->margin}};
  for (int i = 0; i < MS_LENGTH(settings); i++) {
    const size_t length = strlen(settings[i].name);
    if (strncmp(text, settings[i].name, length) != 0) continue;
    char *end;
    const double share = *settings[i].share = strtod(text + length, &end);
    return end > text + length && share >= 0 && share <= 1 ? end : NULL;
  }
  return NULL;
}

static MsStrategy read_trial(const char *trial) {
  MsStrategy strategy = ms_usual_strategy();
  const char *end = read_setting(trial, &strategy);
  while (end && *end == ',') end = read_setting(end + 1, &strategy);
  if (end && !*end) return strategy;
  fprintf(stderr,
          "SETTINGS has '%s', but must set safety, rating or margin to a number from 0 to 1, "
          "as in rating=0.97,margin=0.01\n",
          trial);
  exit(1);
}

static void compare(const Level *level, int games, int count, char **trials) {
  for (int i = 0; i < count; i++) read_trial(trials[i]); /* refuse a wrong one before the wait */
  double *usual = must_allocate(sizeof *usual * games),
         *other = must_allocate(sizeof *other * games);
  for (int i = -1; i < count; i++) {
    printf("%-40s", i < 0 ? level->name : trials[i]);
    const MsStrategy strategy = i < 0 ? ms_usual_strategy() : read_trial(trials[i]);
    const clock_t began = clock();
    play_all(
        &(Share){FIRST_COMPARING_SEED, games, level, &strategy, .worths = i < 0 ? usual : other});
    double sum = 0, squares = 0;
    for (int game = 0; game < games; game++) {
      const double points = 100 * (i < 0 ? usual[game] : other[game] - usual[game]);
      sum += points;
      squares += points * points;
    }
    printf(i < 0 ? "%7.3f%% won" : "%+7.3f points", sum / games);
    printf(" (within %.3f), %.2f ms a game\n",
           1.96 * ms_square_root(squares - sum * sum / games) / games,
           1e3 * (double)(clock() - began) / CLOCKS_PER_SEC / games);
    fflush(stdout);
  }
  free(usual);
  free(other);
}

int main(int argc, char **argv) {
  if (argc >= 2 && strcmp(argv[1], "fit") == 0) {
    Share all = {.first_seed = FIRST_FITTING_SEED, .games = FITTING_GAMES};
    play_all(&all);
    print_model(&all.sums);
    return 0;
  }
  if (argc < 4) return fputs("usage: fit | compare LEVEL GAMES TRIAL...\n", stderr) >= 0;
  const int games =
      whole_argument("GAMES", argv[3], THREADS, FIRST_FITTING_SEED - FIRST_COMPARING_SEED);
  compare(level_named(argv[2]), games / THREADS * THREADS, argc - 4, argv + 4);
  return 0;
}
