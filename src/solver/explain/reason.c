/* A step in words. A cell is named as row,col, and small numbers of things are spelled out. */
#include <stdarg.h>
#include <stdio.h>

#include "solver/explain/explain.h"

enum { MOST_NAMED_CLUES = 4 };

typedef struct Speaker {
  const MsExplanation *explanation;
  const MsPosition *position;
  const MsStep *step;
  MsReason *reason;
  size_t size;
} Speaker;

static void say(Speaker *speaker, const char *format, ...) MS_PRINTF(2);

static void say(Speaker *speaker, const char *format, ...) {
  char *text = speaker->reason->text;
  va_list arguments;
  va_start(arguments, format);
  (void)vsnprintf(text + speaker->size, sizeof speaker->reason->text - speaker->size, format,
                  arguments);
  va_end(arguments);
  speaker->size += strlen(text + speaker->size);
}

static const char *spelled(int count) {
  static const char *const words[] = {"no",   "one", "two",   "three", "four",
                                      "five", "six", "seven", "eight"};
  MS_ASSERT(count >= 0 && count <= 8);
  return words[count];
}

static const char *plural(int count) {
  return count == 1 ? "" : "s";
}

/* "the 2 at 3,4", after some words that include the article. */
static void say_clue(Speaker *speaker, const char *before, int place) {
  const int stride = speaker->position->stride, number = speaker->position->spots[place].state;
  const char digit[] = {(char)('0' + number), 0};
  say(speaker, "%s %s at %d,%d", before, number ? digit : "blank", place / stride, place % stride);
}

/* "needs two mines", or "needs one more mine" if it has some. */
static void say_need(Speaker *speaker, int index) {
  const int need = speaker->step->needs[index];
  const bool has_some = need < speaker->position->spots[speaker->step->clues[index]].state;
  say(speaker, " needs %s %smine%s", spelled(need), has_some ? "more " : "", plural(need));
}

static int count_decided(const Speaker *speaker, int state) {
  int count = 0;
  for (int i = speaker->step->first; i < speaker->step->end; i++)
    count += speaker->position->spots[speaker->position->trail[i]].state == state;
  return count;
}

/* "1,2", "1,2 and 1,3" or "1,2; 1,3 and 1,4". */
static void say_places(Speaker *speaker, const int *places, int count) {
  const int stride = speaker->position->stride;
  for (int i = 0; i < count; i++)
    say(speaker, "%s%d,%d",
        i == 0           ? ""
        : i == count - 1 ? " and "
                         : "; ",
        places[i] / stride, places[i] % stride);
}

/* ", so 1,2 and 1,3 are safe", for a step of two numbers. */
static void say_conclusion(Speaker *speaker, int state) {
  int places[8] = {0}, count = 0;
  for (int i = speaker->step->first; i < speaker->step->end; i++) {
    const int place = speaker->position->trail[i];
    if (speaker->position->spots[place].state == state) places[count++] = place;
  }
  say(speaker, ", so ");
  say_places(speaker, places, count);
  say(speaker, "%s",
      state == MS_SAFE ? (count == 1 ? " is safe" : " are safe")
      : count == 1     ? " is a mine"
                       : " are mines");
}

/* The player may not have flagged the mines, so they are named. */
static void explain_satisfied_clue(Speaker *speaker) {
  const MsPosition *position = speaker->position;
  const int clue = speaker->step->clues[0];
  int mines[8], count = 0;
  for (int i = 0; i < 8; i++) {
    if (position->spots[clue + position->around[i]].state == MS_MINE)
      mines[count++] = clue + position->around[i];
  }
  say_clue(speaker, "The", clue);
  if (count > 0) {
    say(speaker, " already touches %s mine%s, at ", spelled(count), plural(count));
    say_places(speaker, mines, count);
  } else {
    say(speaker, " touches no mines");
  }
  say(speaker, ", so its %shidden neighbour%s safe", count ? "other " : "",
      count_decided(speaker, MS_SAFE) == 1 ? " is" : "s are");
}

static void explain_full_clue(Speaker *speaker) {
  const MsPosition *position = speaker->position;
  const int clue = speaker->step->clues[0], number = position->spots[clue].state;
  say_clue(speaker, "The", clue);
  bool has_safe = false, has_exploded = false;
  for (int i = 0; i < 8; i++) {
    const int place = clue + position->around[i], beside = position->spots[place].state;
    has_safe |= beside == MS_SAFE;
    has_exploded |=
        beside == MS_MINE && speaker->explanation->view.cells[place] == MS_CELL_EXPLODED;
  }
  say(speaker, " has only %s hidden %sneighbour%s%s, so ", spelled(number),
      has_exploded ? "or exploded " : "", plural(number),
      !has_safe     ? ""
      : number == 1 ? " that is not known to be safe"
                    : " that are not known to be safe");
  if (number > 2) {
    say(speaker, "all %s are mines", spelled(number));
  } else {
    say(speaker, "%s", number == 1 ? "that is a mine" : "both are mines");
  }
}

static void explain_two_clues(Speaker *speaker) {
  const int *clues = speaker->step->clues, shared = speaker->step->needs[1];
  say_clue(speaker, "The", clues[0]);
  say_need(speaker, 0);
  if (count_decided(speaker, MS_MINE) == 0) {
    say(speaker, ", and wherever %s", shared == 1 ? "it is," : "they are,");
    say_clue(speaker, " the", clues[1]);
    say(speaker, " touches %s too and needs no more", shared == 1 ? "it" : "them");
    say_conclusion(speaker, MS_SAFE);
    return;
  }
  say_clue(speaker, ", but the cells it shares with the", clues[1]);
  say(speaker, " can hold only %s%s", spelled(shared),
      shared < speaker->position->spots[clues[1]].state ? " more" : "");
  say_conclusion(speaker, MS_MINE);
  if (count_decided(speaker, MS_SAFE) == 0) return;
  say_clue(speaker, ". The shared cells then satisfy the", clues[1]);
  say_conclusion(speaker, MS_SAFE);
}

static void explain_total(Speaker *speaker, int state) {
  const MsStep *step = speaker->step;
  const int total = speaker->explanation->view.mines, cells = step->end - step->first;
  if (step->clue_count == 0 && state == MS_SAFE) {
    say(speaker,
        total ? "Every mine has been found (%d in all), so the remaining cells are safe"
              : "The board has %d mines, so every cell is safe",
        total);
  } else if (step->clue_count == 0) {
    say(speaker, "The board has %d mine%s, and only %d cell%s not known to be safe, so %s", total,
        plural(total), total, total == 1 ? " is" : "s are",
        total == 1 ? "that is the mine" : "each is a mine");
  } else {
    const int left = step->needs[0] + (state == MS_MINE ? cells : 0);
    say(speaker, "There %s %d mine%s left to find", left == 1 ? "is" : "are", left, plural(left));
    say_clue(speaker, ", and the", step->clues[0]);
    if (state == MS_SAFE) {
      say(speaker, " needs %s, so the remaining cells away from it are safe",
          left == 1   ? "it"
          : left == 2 ? "both"
                      : "them all");
    } else {
      say(speaker, " takes only %s. The rest must fill the %d remaining cell%s away from it",
          spelled(step->needs[0]), cells, plural(cells));
    }
  }
}

static void explain_many_clues(Speaker *speaker, int place, int state) {
  const MsStep *step = speaker->step;
  const int stride = speaker->position->stride, count = step->clue_count;
  say(speaker, "If %d,%d were %s,", place / stride, place % stride,
      state == MS_SAFE ? "a mine" : "safe");
  const int named = count > MOST_NAMED_CLUES ? MOST_NAMED_CLUES - 1 : count;
  const int parts = named + (named < count) + step->uses_total;
  for (int i = 0; i < named; i++)
    say_clue(speaker, i == 0 ? " the" : i == parts - 1 ? " and the" : ", the", step->clues[i]);
  if (named < count)
    say(speaker, "%s other numbers (%d of them)", step->uses_total ? "," : " and", count - named);
  if (step->uses_total)
    say(speaker, " and the total of %d mines", speaker->explanation->view.mines);
  say(speaker, " could not all be right, so it is %s", state == MS_SAFE ? "safe" : "a mine");
}

MS_PRIVATE void ms_give_reason(const MsExplanation *explanation, int place, MsReason *reason) {
  const MsStep *step = &explanation->step;
  const int state = explanation->position.spots[place].state;
  Speaker speaker = {explanation, &explanation->position, step, reason, 0};
  if (step->level == MS_HARD) {
    explain_many_clues(&speaker, place, state);
  } else if (step->uses_total) {
    explain_total(&speaker, state);
  } else if (step->level == MS_MEDIUM) {
    explain_two_clues(&speaker);
  } else if (state == MS_SAFE) {
    explain_satisfied_clue(&speaker);
  } else {
    explain_full_clue(&speaker);
  }
  say(&speaker, ".");
}
