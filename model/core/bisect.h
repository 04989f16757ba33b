#pragma once

namespace imprint {

/// Narrows in on the value between `low` and `high` at which `isPast` turns true, until it is known within
/// `tolerance` plus the share `relative` of itself. Returns a value that is past, or else `high`.
template <class IsPast>
double bisect(double low, double high, double tolerance, const IsPast& isPast, double relative = 0)
{
    while (high - low > tolerance + relative * high) {
        const double middle = (low + high) / 2;
        (isPast(middle) ? high : low) = middle;
    }
    return high;
}

} // namespace imprint
