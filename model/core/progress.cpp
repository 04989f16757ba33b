#include "model/core/progress.h"

#include "model/core/error.h"

namespace imprint {

Progress Progress::slice(double from, double to) const
{
    Progress part = *this;
    part.m_start = m_start + m_span * from;
    part.m_span = m_span * (to - from);
    return part;
}

void Progress::report(double fraction) const
{
    if (m_state->cancelled) {
        throw Cancelled();
    }
    m_state->fraction = m_start + m_span * fraction;
}

} // namespace imprint
