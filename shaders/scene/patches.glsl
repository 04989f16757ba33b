// One vertex of a square patch. Toward the end of the patch's range every other vertex slides onto its
// neighbour, so the patch meets the next coarser one exactly.

layout(location = 0) in vec4 square; // corner x and y and vertex spacing, in samples; then its range in m

// In samples from the one near the eye, which lies `eyeOffset` m from that and `clearance` m from the
// surface. Distance is free of heights, so that steep ground cannot put patches more than one level apart.
vec2 patchVertex(vec2 cellSize, vec2 eyeOffset, float clearance, vec2 last)
{
    ivec2 vertex = ivec2(gl_VertexIndex % (frame.patchQuads + 1), gl_VertexIndex / (frame.patchQuads + 1));
    precise vec2 grid = square.xy + vec2(vertex) * square.z;
    float morph =
        clamp((length(vec3(grid * cellSize - eyeOffset, clearance)) / square.w - 0.81) / 0.18, 0.0, 1.0);
    return min(grid - vec2(vertex & 1) * square.z * morph, last);
}
