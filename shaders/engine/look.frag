#version 450
// Never run. It calls each function that engines get, so that the cross-compiler keeps them.
#include "common/look.glsl"

void main()
{
    const vec3 any = vec3(1.0);
    printedNormal(any, any.xy, any, 0.0);
    printedAlbedo(any, any);
    printedGloss(any, any, 0.0);
    printedLight(any, 0.0, any, any);
    absorbed(any, 0.0, any, any);
    mirroredShare(any, any);
    sunGlint(any, any);
    foamCover(0.0, 0.0);
}
