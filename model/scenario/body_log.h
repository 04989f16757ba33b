#pragma once

#include "model/scenario/water_cast.h"

namespace imprint {

/// The poses of a take's bodies, step by step, as CSV.
class BodyLog {
public:
    void add(double time, const WaterCast& cast);

    const Bytes& text() const { return m_text; }

private:
    Bytes m_text = "time,name,x,y,z,qx,qy,qz,qw\n";
};

} // namespace imprint
