#version 450
// Apart from terrain.frag, because a shader that can discard loses the early depth test.
#include "scene/terrain_shading.glsl"

void main()
{
    if (shadeTerrain() < 0.5) {
        discard;
    }
}
