#include "model/calibration.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define WIDEST_MISS 0.035
#define LARGEST_FACTOR 100.0

static bool is_usable(Calibration calibration)
{
    for (int i = 0; i < 3; i++) {
        if (!(fabs(calibration.x[i]) <= LARGEST_FACTOR && fabs(calibration.y[i]) <= LARGEST_FACTOR))
            return false;
    }
    double area = calibration.x[0] * calibration.y[1] - calibration.x[1] * calibration.y[0];
    return fabs(area) >= 1 / LARGEST_FACTOR;
}

static bool parse(const char *text, Calibration *calibration)
{
    *calibration = NO_CALIBRATION;
    if (strcasecmp(text, "none") == 0)
        return true;
    for (int i = 0; i < 6; i++) {
        char *end = NULL;
        (i < 3 ? calibration->x : calibration->y)[i % 3] = strtod(text, &end);
        if (end == text || (*end && *end != ' '))
            return false;
        text = end;
    }
    return !*text && is_usable(*calibration);
}

Calibration calibration_of(const char *text)
{
    Calibration calibration;
    return parse(text, &calibration) ? calibration : NO_CALIBRATION;
}

bool calibration_is_valid(const char *text)
{
    Calibration calibration;
    return parse(text, &calibration);
}

CalibrationText calibration_text(Calibration calibration)
{
    const double *x = calibration.x;
    const double *y = calibration.y;
    CalibrationText text;
    snprintf(text.text, sizeof text.text, "%.4f %.4f %.4f %.4f %.4f %.4f", x[0], x[1], x[2], y[0],
             y[1], y[2]);
    return text;
}

Spot calibration_apply(Calibration calibration, Spot touched)
{
    const double *x = calibration.x;
    const double *y = calibration.y;
    return (Spot){x[0] * touched.x + x[1] * touched.y + x[2],
                  y[0] * touched.x + y[1] * touched.y + y[2]};
}

static Spot mean_of(const Spot *spots, int count)
{
    Spot mean = {0};
    for (int i = 0; i < count; i++)
        mean = (Spot){mean.x + spots[i].x / count, mean.y + spots[i].y / count};
    return mean;
}

typedef struct {
    double xx, xy, yx, yy;
} Covariance;

static Covariance covariance(const Spot *a, const Spot *b, int count)
{
    Spot mean_a = mean_of(a, count);
    Spot mean_b = mean_of(b, count);
    Covariance sum = {0};
    for (int i = 0; i < count; i++) {
        Spot p = {a[i].x - mean_a.x, a[i].y - mean_a.y};
        Spot q = {b[i].x - mean_b.x, b[i].y - mean_b.y};
        sum = (Covariance){sum.xx + p.x * q.x, sum.xy + p.x * q.y, sum.yx + p.y * q.x,
                           sum.yy + p.y * q.y};
    }
    return sum;
}

// Least squares: the factors are cov(targets, touched) times the inverse of cov(touched, touched).
bool calibration_fit(const Spot *touched, const Spot *targets, int count, Calibration *fit)
{
    Covariance own = covariance(touched, touched, count);
    Covariance cross = covariance(targets, touched, count);
    double spread = own.xx * own.yy - own.xy * own.yx;
    if (!(spread > 1e-9))
        return false;
    *fit = (Calibration){
        {(cross.xx * own.yy - cross.xy * own.yx) / spread,
         (cross.xy * own.xx - cross.xx * own.xy) / spread},
        {(cross.yx * own.yy - cross.yy * own.yx) / spread,
         (cross.yy * own.xx - cross.yx * own.xy) / spread},
    };
    Spot centre = calibration_apply(*fit, mean_of(touched, count));
    fit->x[2] = mean_of(targets, count).x - centre.x;
    fit->y[2] = mean_of(targets, count).y - centre.y;

    for (int i = 0; i < count; i++) {
        Spot hit = calibration_apply(*fit, touched[i]);
        if (hypot(hit.x - targets[i].x, hit.y - targets[i].y) > WIDEST_MISS)
            return false;
    }
    return is_usable(*fit);
}

Spot spot_turned(Spot spot, int quarter_turns)
{
    for (int i = 0; i < quarter_turns; i++)
        spot = (Spot){1 - spot.y, spot.x};
    return spot;
}
