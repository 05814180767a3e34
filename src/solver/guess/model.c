/* The fitted weights. "make fit" writes this file. */
#include "solver/guess/model.h"

MS_PRIVATE const MsModel *ms_fitted_model(void) {
  static const MsModel model = {{
      [MS_GLANCE] =
          {
              [MS_FEATURE_RATING] = 0.3346,
              [MS_FEATURE_SAFETY] = 0.4993,
              [MS_FEATURE_UNAVOIDABLE] = 0.2284,
              [MS_FEATURE_LATER_SAFETY] = 0.0000,
              [MS_FEATURE_LATER_UNAVOIDABLE] = 0.0000,
              [MS_FEATURE_LAYOUTS] = -0.0017,
              [MS_FEATURE_DENSITY] = -0.1441,
              [MS_FEATURE_PAIRS] = -0.1465,
              [MS_FEATURE_BOXES] = -0.2083,
              [MS_FEATURE_SAFE_CELLS] = -0.0115,
              [MS_FEATURE_GROUPS] = -0.0814,
              [MS_FEATURE_NEARLY_SAFE] = 0.0312,
              [MS_FEATURE_NEXT_RISK] = 0.0284,
              [MS_FEATURE_LOSS] = 0.1899,
              [MS_FEATURE_SECOND_LOSS] = -0.1202,
              [MS_FEATURE_LOSS_IF_STUCK] = 0.0972,
              [MS_FEATURE_LOSS_IF_FEW] = -0.4152,
              [MS_FEATURE_LOSS_IF_STALLED] = -0.2957,
          },
      [MS_SEARCH] =
          {
              [MS_FEATURE_RATING] = 0.2439,
              [MS_FEATURE_SAFETY] = 0.6651,
              [MS_FEATURE_UNAVOIDABLE] = 0.3089,
              [MS_FEATURE_LATER_SAFETY] = 0.6221,
              [MS_FEATURE_LATER_UNAVOIDABLE] = 0.6657,
              [MS_FEATURE_LAYOUTS] = -0.0052,
              [MS_FEATURE_DENSITY] = -0.2282,
              [MS_FEATURE_PAIRS] = -0.1789,
              [MS_FEATURE_BOXES] = -0.3033,
              [MS_FEATURE_SAFE_CELLS] = 0.0567,
              [MS_FEATURE_GROUPS] = -0.0431,
              [MS_FEATURE_NEARLY_SAFE] = 0.0355,
              [MS_FEATURE_NEXT_RISK] = -0.0410,
              [MS_FEATURE_LOSS] = 0.1900,
              [MS_FEATURE_SECOND_LOSS] = -0.0785,
              [MS_FEATURE_LOSS_IF_STUCK] = 0.2761,
              [MS_FEATURE_LOSS_IF_FEW] = -0.5392,
              [MS_FEATURE_LOSS_IF_STALLED] = -0.4704,
          },
  }};
  return &model;
}
