// What the two passes of a contact share: one workgroup for each block of cells that a contact is near.
#include "simulation/field.glsl"

layout(local_size_x = blockSide, local_size_y = blockSide) in;

struct Contact {
    ivec2 cell;
    vec2 inCell; // m from that cell's corner
    vec2 across; // these two turn an offset seen from above into metres along the sloping tool
    vec2 along;
    vec2 halfPatch; // m
    vec2 perMetre;  // of the tool's image; x is negative for a mirrored tool
    ivec2 texels;
    int firstTexel;
    int treadTool;
    int mode;
    int material;
    float heading;   // in turns
    float rolled;    // m
    float sinkage;   // m, vertical
    float thickness; // m, vertical
    float upright;   // turns a distance across the slope into a vertical one
    float pitch;
    float push;
    float bermWidth;   // m
    float volumeScale; // sums are whole numbers, so that their order does not matter
    float weightScale;
    uint pressedVolume; // these two start at zero, and the first pass adds to them
    uint bermWeights;
};

const int stamps = 0;
const int rolls = 1;
const int restores = 2;

struct Block {
    ivec2 cell;
    ivec2 texel;
    uint contacts; // a bit for each that is near
    uint isNew;
};

layout(binding = 2, std430) buffer Contacts
{
    Contact at[contactsPerPass];
}
contacts;
layout(binding = 4, std430) readonly buffer Profiles
{
    float at[];
}
profiles;

#ifdef PLAIN
Block ownBlock()
{
    ivec2 cell = firstCell + ivec2(gl_WorkGroupID.xy) * blockSide;
    return Block(cell, texelOf(cell), pressing, wipes);
}
#else
layout(binding = 3, std430) readonly buffer Blocks
{
    Block blocks[];
};

CONSTANTS Constants
{
    FieldState field;
    int firstBlock;
};

Block ownBlock()
{
    return blocks[firstBlock + gl_WorkGroupID.x];
}
#endif

// Metres to the right of and ahead of the contact, for a point `nudge` cells from the centre of a cell.
vec2 onTool(Contact contact, ivec2 position, vec2 nudge)
{
    vec2 offset = (vec2(position - contact.cell) + 0.5 + nudge) * field.cellSize - contact.inCell;
    return vec2(dot(offset, contact.across), dot(offset, contact.along));
}

vec2 toolUv(Contact contact, vec2 local)
{
    vec2 uv = vec2(local.x, -local.y - contact.rolled) * contact.perMetre + 0.5;
    return vec2(uv.x, contact.mode == rolls ? fract(uv.y) : uv.y);
}

// Under the tool, its underside's height above its lowest point; around it, minus the distance to it.
float profileAt(Contact contact, vec2 local)
{
    ivec2 texel = clamp(ivec2(toolUv(contact, local) * vec2(contact.texels)), ivec2(0), contact.texels - 1);
    float profile = profiles.at[contact.firstTexel + texel.y * contact.texels.x + texel.x];
    vec2 beyond = max(abs(local) - contact.halfPatch, 0.0);
    beyond.y *= contact.mode == rolls ? 1e6 : 1.0; // a wheel's berms lie beside it only
    return beyond == vec2(0.0) ? profile : min(profile, 0.0) - length(beyond);
}

uint bermClaim(Contact contact, ivec2 position, Cell cell)
{
    vec2 local = onTool(contact, position, vec2(0.0));
    float gap = -profileAt(contact, local) - 0.71 * field.cellSize * contact.upright;
    float lead = contact.push * local.y / (length(local) + 1e-6);
    float weight =
        bermWeight(gap / contact.bermWidth, lead, cell.height, position, materials[contact.material].noise);
    return cell.held ? 0 : uint(weight * contact.weightScale);
}
