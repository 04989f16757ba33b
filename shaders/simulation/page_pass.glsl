// For passes over whole pages.
#include "simulation/field.glsl"

struct PageJob {
    ivec4 members; // slots: its own, then those to the east, south and south-east; -1 for one that takes no
                   // part
    ivec2 position;
};

layout(binding = 2, std430) readonly buffer Jobs
{
    PageJob jobs[];
};

layout(push_constant) uniform Constants
{
    FieldState field;
    ivec2 shift;
};
