/*
 * Estimating the 50/50s ahead. Most have one of two shapes:
 *
 *     a pair    * . . *        a box    * . . *
 *               * a b *                 . a b .
 *               * . . *                 . b a .
 *                                       * . . *
 *
 * The mines are either on the a's or on the b's. A cell marked . is beside as many of each, so its
 * number cannot tell which. Only the cells marked * could, and they are the walls. If every wall is
 * a mine or off the board, the shape is a 50/50.
 *
 * Each listed doubtful cell is tried as the top left a. The probability of a shape is first taken
 * to be the product of those of its cells, and doubled because the a's and b's can swap. Where that
 * is large enough to matter, it is worked out again with the clues taken into account.
 */
#include "solver/guess/future_fifty_fifties.h"

/* Up to these probabilities, the plain product will do. */
#define UNLIKELY_PAIR 0.02F
#define UNLIKELY_BOX (UNLIKELY_PAIR / 2)

/*
 * The probability that the first of some cells is safe and the others are mines. They are supposed
 * one by one, with propagation. A cell that the earlier ones force adds no factor of its own, and
 * one that they rule out makes it 0.
 */
static float probability_of_shape(MsPosition *position, const float *risks, int place,
                                  const int *offsets, int count) {
  const MsCheckpoint before = ms_checkpoint(position);
  float probability = 1;
  for (int i = 0; i < count && probability > 0; i++) {
    const int cell = place + offsets[i];
    const bool should_be_safe = i == 0;
    const float chance = should_be_safe ? 1 - risks[cell] : risks[cell];
    if (chance == 1) continue;
    if (ms_is_unknown(position, cell)) {
      probability *= chance;
      ms_decide(position, cell, should_be_safe ? MS_SAFE : MS_MINE);
      ms_propagate(position);
    }
    if (position->impossible || (position->spots[cell].state == MS_SAFE) != should_be_safe)
      probability = 0;
  }
  ms_restore(position, before);
  return probability;
}

/* along is the distance in places from a to b, and across is a step at right angles to that. */
MS_INLINE float probability_of_pair(MsPosition *position, const float *risks, int place, int along,
                                    int across) {
  const float *risk = risks + place;
  const float walled = risk[-along - across] * risk[-along] * risk[-along + across] *
                       risk[2 * along - across] * risk[2 * along] * risk[2 * along + across];
  /* The last factor rules out a b that is a certain mine or off the board. */
  const float product = 2 * walled * (1 - risk[0]) * risk[along] * (float)(risk[along] < 1);
  if (product <= UNLIKELY_PAIR) return product;
  const int cells[] = {0,     /* a */
                       along, /* b, and then the walls */
                       -along - across,
                       -along,
                       -along + across,
                       2 * along - across,
                       2 * along,
                       2 * along + across};
  const float probability =
      2 * probability_of_shape(position, risks, place, cells, MS_LENGTH(cells));
  return probability < 1 ? probability : 1;
}

MS_INLINE float probability_of_box(MsPosition *position, const float *risks, int place,
                                   int stride) {
  const float *risk = risks + place;
  const float walled =
      risk[-stride - 1] * risk[-stride + 2] * risk[2 * stride - 1] * risk[2 * stride + 2];
  if (walled == 0 ||
      !(ms_is_doubtful(risk[1]) & ms_is_doubtful(risk[stride]) & ms_is_doubtful(risk[stride + 1])))
    return 0;
  const float product =
      2 * walled * (1 - risk[0]) * risk[1] * risk[stride] * (1 - risk[stride + 1]);
  if (product <= UNLIKELY_BOX) return product;
  /* The first a, the two b's and the walls. The second a is left to the clues. */
  const int cells[] = {0, 1, stride, -stride - 1, -stride + 2, 2 * stride - 1, 2 * stride + 2};
  const float probability =
      2 * probability_of_shape(position, risks, place, cells, MS_LENGTH(cells));
  return probability < 1 ? probability : 1;
}

/* Each unlisted edge cell may begin a pair along its edge: a safe cell, a mine and four walls. */
static float expect_unlisted_pairs(const MsRiskMap *map) {
  if (map->unlisted_edge_cells == 0) return 0;
  const float risk = map->interior_risk;
  return (float)map->unlisted_edge_cells * 2 * (1 - risk) * risk * risk * risk * risk * risk;
}

MS_PRIVATE MsFutureFiftyFifties ms_expect_fifty_fifties(MsPosition *position,
                                                        const MsRiskMap *map) {
  const int stride = position->stride;
  const float *risks = map->risks;
  MsFutureFiftyFifties expected = {expect_unlisted_pairs(map), 0};
  const MsPlaceList doubtful = map->doubtful;
  for (int i = 0; i < doubtful.count; i++) {
    const int place = doubtful.places[i];
    expected.pairs += probability_of_pair(position, risks, place, 1, stride);
    expected.pairs += probability_of_pair(position, risks, place, stride, 1);
    expected.boxes += probability_of_box(position, risks, place, stride);
  }
  return expected;
}
