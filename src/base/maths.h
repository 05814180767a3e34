/* The little that is needed of libm, which the extension does not link. */
#ifndef MS_MATHS_H
#define MS_MATHS_H

#include "base/base.h"

/* These two are for a finite x of 0 or more, and the exponent is above 0. */
MS_PRIVATE double ms_square_root(double x);
MS_PRIVATE double ms_power(double x, double exponent);

MS_PRIVATE double ms_exponential(double x);
MS_PRIVATE double ms_logarithm(double x); /* x is above 0 */

/* These two are for angles from 0 to a million radians. */
MS_PRIVATE double ms_sine(double angle);
MS_PRIVATE double ms_cosine(double angle);

#endif
