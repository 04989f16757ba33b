#version 450
#include "scene/terrain_shading.glsl"

void main()
{
    shadeTerrain();
}
