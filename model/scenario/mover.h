#pragma once

#include "model/params/param.h"

namespace imprint {

/// How a plate, a person or a wheel loads the ground and moves over it. Each kind takes some of the members.
struct Mover {
    double mass = 80;
    double speed = 1.4;
    double time = 0;
    double hold = 0.5;
    double stride = 0.75;
    double stance = 0.2;
    std::string brush = "boot";
};

ParamTable<Mover> pressParams();
ParamTable<Mover> wheelParams();
ParamTable<Mover> walkerParams();

/// For the editor's tool, where the hand sets the pace.
ParamTable<Mover> pointerParams();

} // namespace imprint
