/*
 * fit                            prints src/solver/guess/model.c
 * compare LEVEL GAMES SETTING... measures the usual strategy with each setting, such as
 *                                rating=0.97,margin=0.01, against that strategy as it is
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

static const Level LEVELS[] = {{"expert", 16, 30, 99, 0},       {"opening", 16, 30, 99, 3},
                               {"intermediate", 16, 16, 40, 0}, {"beginner", 9, 9, 10, 0},
                               {"dense", 24, 30, 200, 0},       {"large", 50, 50, 500, 0}};

/* Some games for one thread: to measure a strategy on a level, or else to learn from. */
typedef struct Share {
  int first_seed, games;
  const Level *level;
  const MsStrategy *strategy;
  double *worths; /* by seed */
  Sums sums;
} Share;

static void *play_share(void *argument) {
  static const int mixture[] = {0, 0, 1, 0, 0, 2, 0, 1, 3};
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

static MsStrategy read_strategy(char *settings) {
  MsStrategy strategy = ms_usual_strategy();
  const struct {
    const char *name;
    double *number;
  } fields[] = {{"safety", &strategy.breadth.safety},
                {"rating", &strategy.breadth.rating},
                {"margin", &strategy.margin}};
  for (const char *name = strtok(settings, "="); name; name = strtok(NULL, "=")) {
    const char *number = strtok(NULL, ",");
    int i = 0;
    while (i < MS_LENGTH(fields) && strcmp(fields[i].name, name) != 0) i++;
    if (i == MS_LENGTH(fields) || !number) exit(fprintf(stderr, "bad setting: %s\n", name) > 0);
    *fields[i].number = strtod(number, NULL);
  }
  return strategy;
}

static void compare(const Level *level, int games, int count, char **settings) {
  double *usual = must_allocate(sizeof *usual * games),
         *other = must_allocate(sizeof *other * games);
  for (int i = -1; i < count; i++) {
    printf("%-64s", i < 0 ? level->name : settings[i]);
    const MsStrategy strategy = i < 0 ? ms_usual_strategy() : read_strategy(settings[i]);
    const clock_t began = clock();
    play_all(
        &(Share){FIRST_COMPARING_SEED, games, level, &strategy, .worths = i < 0 ? usual : other});
    double sum = 0, squares = 0;
    for (int game = 0; game < games; game++) {
      const double points = 100 * (i < 0 ? usual[game] : other[game] - usual[game]);
      sum += points;
      squares += points * points;
    }
    printf("%+7.3f points, within %.3f; %.2f ms a game\n", sum / games,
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
  const int games = argc >= 4 ? (int)strtol(argv[3], NULL, 10) / THREADS * THREADS : 0;
  for (int i = 0; games > 0 && i < MS_LENGTH(LEVELS); i++) {
    if (strcmp(argv[2], LEVELS[i].name) != 0) continue;
    compare(&LEVELS[i], games, argc - 4, argv + 4);
    return 0;
  }
  return fputs("usage: fit | compare LEVEL GAMES SETTING...\n", stderr) >= 0;
}
