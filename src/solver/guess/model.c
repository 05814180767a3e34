/* The fitted coefficients. "make fit" writes this file. */
#include "solver/guess/model.h"

MS_PRIVATE const MsModel *ms_fitted_model(void) {
  static const MsModel model = {{
      [MS_GLANCE] =
          {
              [MS_FEATURE_RATING] = 0.3347,
              [MS_FEATURE_SAFETY] = 0.4993,
              [MS_FEATURE_UNAVOIDABLE] = 0.2270,
              [MS_FEATURE_LATER_SAFETY] = 0.0000,
              [MS_FEATURE_LATER_UNAVOIDABLE] = 0.0000,
              [MS_FEATURE_LAYOUTS] = -0.0017,
              [MS_FEATURE_DENSITY] = -0.1436,
              [MS_FEATURE_PAIRS] = -0.1464,
              [MS_FEATURE_BOXES] = -0.2082,
              [MS_FEATURE_SAFE_CELLS] = -0.0115,
              [MS_FEATURE_GROUPS] = -0.0814,
              [MS_FEATURE_NEARLY_SAFE] = 0.0314,
              [MS_FEATURE_NEXT_RISK] = 0.0286,
              [MS_FEATURE_LOSS] = 0.1895,
              [MS_FEATURE_SECOND_LOSS] = -0.1202,
              [MS_FEATURE_LOSS_IF_STUCK] = 0.0970,
              [MS_FEATURE_LOSS_IF_FEW] = -0.4147,
              [MS_FEATURE_LOSS_IF_STALLED] = -0.2958,
          },
      [MS_SEARCH] =
          {
              [MS_FEATURE_RATING] = 0.2440,
              [MS_FEATURE_SAFETY] = 0.6650,
              [MS_FEATURE_UNAVOIDABLE] = 0.3074,
              [MS_FEATURE_LATER_SAFETY] = 0.6221,
              [MS_FEATURE_LATER_UNAVOIDABLE] = 0.6656,
              [MS_FEATURE_LAYOUTS] = -0.0052,
              [MS_FEATURE_DENSITY] = -0.2279,
              [MS_FEATURE_PAIRS] = -0.1788,
              [MS_FEATURE_BOXES] = -0.3033,
              [MS_FEATURE_SAFE_CELLS] = 0.0568,
              [MS_FEATURE_GROUPS] = -0.0431,
              [MS_FEATURE_NEARLY_SAFE] = 0.0355,
              [MS_FEATURE_NEXT_RISK] = -0.0410,
              [MS_FEATURE_LOSS] = 0.1900,
              [MS_FEATURE_SECOND_LOSS] = -0.0787,
              [MS_FEATURE_LOSS_IF_STUCK] = 0.2762,
              [MS_FEATURE_LOSS_IF_FEW] = -0.5388,
              [MS_FEATURE_LOSS_IF_STALLED] = -0.4706,
          },
  }};
  return &model;
}
