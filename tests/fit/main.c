/*
 * fit                            prints src/solver/guess/network.c
 * compare LEVEL GAMES SETTING... measures the usual strategy with each setting, such as
 *                                value_share=0,progress_bonus=0.1, against that strategy as it is
 */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/maths.h"
#include "base/random.h"
#include "fit/games.h"
#include "support/boards.h"

/* The benchmark reports on seeds from 10,000,001 on. */
enum { FIRST_FITTING_SEED = 1000001, FIRST_COMPARING_SEED = 1, THREADS = 2 };

static const Level LEVELS[] = {{"expert", 16, 30, 99, 0},       {"opening", 16, 30, 99, 3},
                               {"intermediate", 16, 16, 40, 0}, {"beginner", 9, 9, 10, 0},
                               {"dense", 24, 30, 200, 0},       {"large", 50, 50, 500, 0}};

/* Some games for one thread. Without a level, they are a mixture to learn from. */
typedef struct Share {
  const Level *level;
  const MsStrategy *strategy;
  int first_seed, games;
  double *worths;
  Example *examples;
  int example_count;
} Share;

enum { EXAMPLES_A_GAME = 8 };

static void *play_share(void *argument) {
  static const int mixture[] = {0, 1, 0, 1, 0, 2, 3, 0, 1, 0, 2, 3};
  Share *share = argument;
  Played *played = must_allocate(sizeof *played);
  for (int i = 0; i < share->games; i++) {
    const Level *level = share->level ? share->level : &LEVELS[mixture[i % MS_LENGTH(mixture)]];
    play_game(level, share->first_seed + i, share->strategy, !share->level, played);
    if (share->level) share->worths[i] = played->worth;
    for (int k = 0; !share->level && k < played->example_count; k++) {
      if (share->example_count < share->games * EXAMPLES_A_GAME)
        share->examples[share->example_count++] = played->examples[k];
    }
  }
  free(played);
  return NULL;
}

/* Plays all of a share, split among the threads, and returns how many examples that gave. */
static int play_all(Share all) {
  pthread_t threads[THREADS];
  Share shares[THREADS];
  for (int i = 0; i < THREADS; i++) {
    const int first = all.games / THREADS * i;
    shares[i] = (Share){all.level,
                        all.strategy,
                        all.first_seed + first,
                        all.games / THREADS,
                        all.level ? all.worths + first : NULL,
                        all.level ? NULL : all.examples + (size_t)first * EXAMPLES_A_GAME,
                        0};
    pthread_create(&threads[i], NULL, play_share, &shares[i]);
  }
  for (int i = 0; i < THREADS; i++) {
    pthread_join(threads[i], NULL);
    for (int k = 0; !all.level && k < shares[i].example_count; k++)
      all.examples[all.example_count++] = shares[i].examples[k];
  }
  return all.example_count;
}

static void print_row(const float *weights, int count) {
  printf("{");
  for (int i = 0; i < count; i++) printf("%s%d", i ? ", " : "", (int)weights[i]);
  printf("},\n");
}

static void print_network(const MsNetwork *network) {
  printf("/* The weights of the network. \"make fit\" writes this file. */\n"
         "#include \"solver/guess/value.h\"\n\n/* clang-format off */\n"
         "static const MsNetwork fitted_network = {\n{\n");
  for (int i = 0; i <= MS_FEATURES; i++) print_row(network->first[i], MS_FIRST_UNITS);
  printf("},\n{\n");
  for (int i = 0; i <= MS_FIRST_UNITS; i++) print_row(network->second[i], MS_SECOND_UNITS);
  printf("},\n");
  print_row(network->last, MS_SECOND_UNITS + 1);
  printf("};\n/* clang-format on */\n\nMS_PRIVATE const MsNetwork *ms_fitted_network(void) {\n"
         "  return &fitted_network;\n}\n");
}

/* Each round plays with the network so far, and fits it to the games of all rounds but the first.
 */
static void fit(void) {
  static const int rounds[] = {20000, 30000, 100000, 350000};
  static MsNetwork network;
  MsRandom random = ms_random(1);
  for (size_t i = 0; i < sizeof network / sizeof(float); i++)
    ((float *)&network)[i] = (float)ms_random_below(&random, 513) - 256;
  memset(network.last, 0, sizeof network.last);
  Example *examples = must_allocate(sizeof *examples * EXAMPLES_A_GAME * 500000);
  int seed = FIRST_FITTING_SEED, count = 0;
  for (int round = 0; round < MS_LENGTH(rounds); seed += rounds[round++]) {
    /* Its own settings, so that tuning the usual ones does not change the weights. */
    const MsStrategy strategy = {&network, round == 0 ? 0 : 0.4, 0.88, 0.97, 0.05, 0.4, 0.08};
    if (round == 1) count = 0;
    count += play_all((Share){NULL, &strategy, seed, rounds[round], NULL, examples + count, 0});
    fit_network(&network, examples, count, 20);
  }
  print_network(&network);
  free(examples);
}

static MsStrategy read_strategy(char *settings) {
  MsStrategy strategy = ms_usual_strategy();
  const struct {
    const char *name;
    double *number;
  } fields[] = {{"value_share", &strategy.value_share},
                {"nearly_safest", &strategy.nearly_safest},
                {"nearly_best", &strategy.nearly_best},
                {"progress_bonus", &strategy.progress_bonus},
                {"runner_up_share", &strategy.runner_up_share},
                {"stall_probability", &strategy.stall_probability}};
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
        (Share){level, &strategy, FIRST_COMPARING_SEED, games, i < 0 ? usual : other, NULL, 0});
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
    fit();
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
